import { blocks, type Document } from "@ontopic/corpus";
import type { Lexicon } from "@ontopic/lexicon";
import type { Cell, Table } from "@ontopic/statistics";
import { mean, pairedBootstrap } from "@ontopic/statistics";
import { textFocus } from "@ontopic/topics";
import { createDisambiguator, createRanker, FIXED_SCOPES, judge, type RankerName, type Scopes } from "@ontopic/wsd";
import type { Context } from "../context.js";
import { WSD_SETS } from "../data/data-folder.js";
import type { Experiment } from "../experiment.js";

/** The median homogeneity of SemCor's blocks, at which nothing changes. */
const USUAL = 0.73;
/** How fast the log of the width and of the topical weight grow with homogeneity: the better signs on held-out SemCor. */
const SLOPE = { width: 1.5, topicWeight: 0.6 };
const SEMCOR_TEXTS = 24;

/** What each variant takes from the adaptive scopes. The first is what the product does. */
const VARIANTS: Record<string, (adaptive: Scopes) => Partial<Scopes>> = {
  "fixed context": () => ({}),
  "homogeneity sets the width": ({ width }) => ({ width }),
  "homogeneity sets the topical weight": ({ topicWeight }) => ({ topicWeight }),
  "context stays in the topic area": ({ boundaries }) => ({ boundaries }),
  "all three": (adaptive) => adaptive,
};

/** The more focused a sentence's block, the wider its window and the more the topic counts. */
function adaptiveScopes(lexicon: Lexicon, document: Document): Scopes {
  const focus = textFocus(lexicon, document);
  const excess = blocks(document).flatMap((block) =>
    new Array<number>(block.end - block.first).fill((focus.homogeneity(block) ?? USUAL) - USUAL),
  );
  const areas = focus.segments();
  return {
    boundaries: areas.slice(1).map(({ first }) => document.sentences[first]!),
    width: (sentence) => FIXED_SCOPES.width(sentence) * Math.exp(SLOPE.width * excess[sentence]!),
    topicWeight: (sentence) => Math.exp(SLOPE.topicWeight * excess[sentence]!),
  };
}

/** For each variant, the number of right answers in each block that has gold senses; and how many it has. */
function tally(lexicon: Lexicon, ranker: RankerName, documents: Document[], fromSemcor: boolean) {
  let scopes = FIXED_SCOPES;
  const disambiguate = createDisambiguator(lexicon, {
    description: "adaptive",
    create: () => createRanker(lexicon, ranker, () => scopes),
  });
  return documents.flatMap((document) => {
    const adaptive = adaptiveScopes(lexicon, document);
    const runs = Object.values(VARIANTS).map((variant) => {
      scopes = { ...FIXED_SCOPES, ...variant(adaptive) };
      return judge(document, disambiguate(document, fromSemcor ? { leaveOut: document } : {}));
    });
    return blocks(document).flatMap(({ first, end }) => {
      const [from, to] = [document.sentences[first]!, document.sentences[end]!];
      const inBlock = runs.map((verdicts) => verdicts.filter(({ token }) => token >= from && token < to));
      const right = inBlock.map((verdicts) => verdicts.filter(({ correct }) => correct).length);
      return inBlock[0]!.length === 0 ? [] : { total: inBlock[0]!.length, right };
    });
  });
}

function comparison(context: Context, title: string, tallies: ReturnType<typeof tally>): Table {
  type Sample = readonly (typeof tallies)[number][];
  const recall = (sample: Sample, variant: number) =>
    (100 * mean(sample.map(({ right }) => right[variant]!))) / mean(sample.map(({ total }) => total));
  const gain = (variant: number) =>
    pairedBootstrap(tallies, (sample) => recall(sample, variant) - recall(sample, 0), context.random(variant));
  return {
    kind: "table",
    title,
    columns: ["Variant", "Recall", "Gain"],
    rows: Object.keys(VARIANTS).map((name, variant): Cell[] => [
      name,
      { value: recall(tallies, variant) },
      variant === 0 ? null : gain(variant),
    ]),
    caption: "In percent. The interval is from a paired bootstrap over blocks.",
  };
}

export const adaptiveWsd: Experiment = {
  title: "Homogeneity as a guide to word senses",
  description: "Does it help to let homogeneity and topic areas set the context? The homogeneity paper's proposal.",
  needs: ["wsd", "wordnet"],
  uses: ["semcor"],
  async run(context) {
    const lexicon = await context.data.goldLexicon();
    const senseval = (await Promise.all(WSD_SETS.map((name) => context.data.wsdSet(name)))).flat();
    const tables = [comparison(context, "`default` on the three WSD sets", tally(lexicon, "default", senseval, false))];
    if (!context.data.has("semcor")) return tables;
    const texts = context.random().sample(await context.data.semcor(), SEMCOR_TEXTS);
    const title = `\`dictionary\` on ${SEMCOR_TEXTS} SemCor texts, each left out of the tag counts`;
    return [...tables, comparison(context, title, tally(lexicon, "dictionary", texts, true))];
  },
};

import { writePackedFile } from "@ontopic/core";
import { type Document, isContent, Tag } from "@ontopic/corpus";
import { type Lexicon, openLexicon } from "@ontopic/lexicon";
import { createTagger, posOfTag } from "@ontopic/text";
import { FIXED_SCOPES, type RankerName, type Scopes } from "@ontopic/wsd";
import {
  ClueGatherer,
  dictionaryKnowledge,
  goldCounts,
  type Knowledge,
  type RankerFit,
  SENSE_TABLE_FORMAT,
  type SenseTableFile,
  taughtKnowledge,
} from "@ontopic/wsd/training";
import type { Recipe, Workshop } from "../recipe.js";
import { Teacher } from "../teacher.js";
import { glossText } from "../words/readings.js";
import { writeModel } from "../write-model.js";
import { fitBlend, fitNewerUse, sentenceBySentence, solvedCases, testBlend } from "./blend-trainer.js";
import { everydayCases } from "./everyday.js";
import { rekeyed, renamedSenses } from "./gold-keys.js";
import { type MadeTable, TableMaker } from "./table-maker.js";
import { taughtTraits, usageLearner } from "./usage.js";

/**
 * The blend is fitted on kinds of text that the table and the tag counts have not seen, as a user's will be: the Brown
 * corpus's religion, popular lore, government and crime fiction.
 */
const HELD_OUT = /br-[dfhl]/;
/** How many of SemCor's words an everyday sentence counts for. */
const EVERYDAY_WEIGHT = 20;

/** Of the gold-tagged words that the tagger takes for content words, the share that it reads as the corpus does. */
function taggerAccuracy(lexicon: Lexicon, documents: Document[]): number {
  const tag = createTagger(lexicon);
  const reading = ({ tags, lemmas, vocabulary }: Document, token: number) =>
    `${posOfTag(tags[token]!)} ${vocabulary[lemmas[token]!]}`;
  const agreed = documents.flatMap((document) => {
    const tagged = tag(document, { sentencePerLine: true });
    const tokens = new Map(Array.from(tagged.starts, (start, token) => [start, token]));
    return [...document.gold!.keys()].flatMap((given) => {
      const found = tokens.get(document.starts[given]!);
      if (found === undefined || !isContent(tagged.tags[found]!) || document.tags[given] === Tag.properNoun) return [];
      return reading(tagged, found) === reading(document, given);
    });
  });
  return Number((agreed.filter(Boolean).length / agreed.length).toFixed(2));
}

/** One document with the gold senses of all. */
const pooled = (texts: Document[]): Document => ({
  ...texts[0]!,
  gold: new Map(texts.flatMap(({ gold }) => [...gold!.values()]).entries()),
});

const inMemory = ({ meta, sections }: MadeTable): SenseTableFile => ({
  meta,
  checksum: "",
  section: (name) => sections[name] as never,
});

/** Fits a ranker's weights on texts that `unspoiled` has not learned from, for use with `shipped`. */
async function writeFit(
  { output, log }: Workshop,
  lexicon: Lexicon,
  name: RankerName,
  { heldOut, leaveOut }: { heldOut: Document[]; leaveOut: Document },
  shipped: Knowledge,
  unspoiled: Knowledge,
): Promise<void> {
  const evidence = new ClueGatherer(lexicon, unspoiled);
  const casesOf = (scopesOf: (text: Document) => Scopes) =>
    heldOut.flatMap((text) => solvedCases(lexicon.wordnet, evidence, text, scopesOf(text), leaveOut));
  const [inText, alone] = [casesOf(() => FIXED_SCOPES), casesOf(sentenceBySentence)];
  const written = everydayCases(lexicon, new ClueGatherer(lexicon, shipped));
  const everyday = written.filter(({ right }) => right.length > 0);
  const repeated = (cases: typeof written) => cases.flatMap((found) => Array(EVERYDAY_WEIGHT).fill(found));
  const fit: RankerFit = {
    weights: fitBlend([...inText, ...alone, ...repeated(everyday)]),
    ...(shipped.newerUse && { newerUse: fitNewerUse([...inText, ...repeated(written)]) }),
    taggerAccuracy: taggerAccuracy(lexicon, heldOut),
  };
  await writeModel(output("wsd", `${name}-blend.json`), fit, ...shipped.sources);
  const settings = { "in their texts": inText, "in lone sentences": alone, "in everyday sentences": everyday };
  for (const [setting, cases] of Object.entries(settings)) {
    const figures = Object.entries(testBlend(fit.weights, cases)).map(([what, value]) => `${what} ${value.toFixed(4)}`);
    log(`${name}: ${cases.length} ambiguous words ${setting}: ${figures.join(", ")}`);
  }
}

/** The table of senses of `default`, and the weights of both rankers. */
export const train: Recipe = async (workshop) => {
  const { data, output, log } = workshop;
  const lexicon = await openLexicon();
  const { wordnet } = lexicon;
  const renamed = renamedSenses((await data.goldLexicon()).wordnet, wordnet);
  const texts = [...(await data.semcor()), ...(await data.semcorVerbs())].map((text) =>
    rekeyed(text, wordnet, renamed),
  );
  const heldOut = texts.slice(0, (await data.semcor()).length).filter(({ id }) => HELD_OUT.test(id));
  const leaveOut = pooled(texts.filter(({ id }) => HELD_OUT.test(id)));

  const glosses = await new Teacher(log).encode(
    Array.from({ length: wordnet.size.synsets }, (_, synset) => glossText(wordnet, synset)),
  );
  const traitsOf = taughtTraits(wordnet, glosses);
  const [learnUsage, maker] = [usageLearner(lexicon, traitsOf), new TableMaker(lexicon, glosses, traitsOf, renamed)];
  const rest = texts.filter(({ id }) => !HELD_OUT.test(id));
  const unspoiled = inMemory(maker.make(rest, learnUsage(rest, goldCounts(wordnet, leaveOut))));
  const { meta, sections } = maker.make(texts, learnUsage(texts));
  await writePackedFile(output("wsd", "senses.bin"), SENSE_TABLE_FORMAT, meta, sections);

  await writeFit(
    workshop,
    lexicon,
    "default",
    { heldOut, leaveOut },
    taughtKnowledge(lexicon),
    taughtKnowledge(lexicon, unspoiled),
  );
  const dictionary = dictionaryKnowledge(lexicon);
  await writeFit(workshop, lexicon, "dictionary", { heldOut, leaveOut }, dictionary, dictionary);
};

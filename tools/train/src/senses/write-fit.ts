import { type Document, isContent, Tag } from "@ontopic/corpus";
import type { Lexicon } from "@ontopic/lexicon";
import { createTagger, posOfTag } from "@ontopic/text";
import { FIXED_SCOPES, type Scopes } from "@ontopic/wsd";
import { addReading, ClueGatherer, type Knowledge, type RankerFit, type SenseReader } from "@ontopic/wsd/training";
import type { Workshop } from "../recipe.js";
import { writeModel } from "../write-model.js";
import { fitBlend, fitNewerUse, type Solved, sentenceBySentence, solvedCases, testBlend } from "./blend-trainer.js";
import { everydayCases } from "./everyday.js";
import type { Study } from "./study.js";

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

/** With `read`, the ranker also hears an encoder. */
interface Knowing extends Knowledge {
  read?: SenseReader;
}

async function addReadings(cases: Solved[], read: SenseReader): Promise<void> {
  const byText = new Map<unknown, Solved[]>();
  for (const found of cases)
    if (!byText.get(found.passage.document.tags)?.push(found)) byText.set(found.passage.document.tags, [found]);
  for (const own of byText.values()) {
    const reading = await read(own[0]!.passage, {}, new Set(own.map(({ token }) => token)));
    for (const found of own) addReading(found, reading);
  }
}

/** Fits a ranker's weights on texts that `unspoiled` has not learned from, for use with `shipped`. */
export async function writeFit(
  { output, log }: Workshop,
  name: string,
  { lexicon, heldOut, leaveOut }: Pick<Study, "lexicon" | "heldOut" | "leaveOut">,
  shipped: Knowing,
  unspoiled: Knowing,
): Promise<void> {
  const evidence = new ClueGatherer(lexicon, unspoiled);
  const casesOf = (scopesOf: (text: Document) => Scopes) =>
    heldOut.flatMap((text) => solvedCases(lexicon.wordnet, evidence, text, scopesOf(text), leaveOut));
  const [inText, alone] = [casesOf(() => FIXED_SCOPES), casesOf(sentenceBySentence)];
  const written = everydayCases(lexicon, new ClueGatherer(lexicon, shipped));
  if (unspoiled.read) await addReadings([...inText, ...alone], unspoiled.read);
  if (shipped.read) await addReadings(written, shipped.read);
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

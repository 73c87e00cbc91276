import { writeFile } from "node:fs/promises";
import { Random, writePackedFile } from "@ontopic/core";
import type { Document } from "@ontopic/corpus";
import type { Lexicon } from "@ontopic/lexicon";
import { createTagger } from "@ontopic/text";
import { FIXED_SCOPES, type RankerName, type Scopes } from "@ontopic/wsd";
import { ClueGatherer, type RankerFit, USAGE_FORMAT, type UsageMeta, type UsageModel } from "@ontopic/wsd/training";
import type { Recipe } from "../recipe.js";
import {
  calibrated,
  fitBlend,
  forEverydaySentences,
  sentenceBySentence,
  solvedCases,
  testBlend,
} from "./blend-trainer.js";
import { Lessons } from "./lessons.js";
import { UNIT, UsageTrainer } from "./usage-trainer.js";

/** Chosen on held-out SemCor. */
const EPOCHS = { glosses: 2, examples: 3, semcor: 3 };
/** One fully tagged text in this many is kept from the usage model that the blend is fitted with. */
const HOLD_OUT = 3;

/** The share of the gold-tagged words that the tagger finds, from their text alone, and lemmatises and tags as given. */
function taggerAccuracy(lexicon: Lexicon, documents: Document[]): number {
  const tag = createTagger(lexicon);
  const reading = ({ starts, tags, lemmas, vocabulary }: Document, token: number) =>
    `${starts[token]} ${tags[token]} ${vocabulary[lemmas[token]!]}`;
  const agreed = documents.flatMap((document) => {
    const tagged = tag(document, { sentencePerLine: true });
    const readings = new Set(Array.from(tagged.tags, (_, token) => reading(tagged, token)));
    return [...document.gold!.keys()].map((token) => readings.has(reading(document, token)));
  });
  return Number((agreed.filter(Boolean).length / agreed.length).toFixed(2));
}

/** The usage models and the blends of `dictionary` and `default`. */
export const train: Recipe = async ({ data, output, log }) => {
  const lexicon = await data.goldLexicon();
  const { wordnet } = lexicon;
  const [semcor, verbsOnly] = [await data.semcor(), await data.semcorVerbs()];
  const heldOut = semcor.filter((_, i) => i % HOLD_OUT === 0);
  const semeval = await data.wsdSet("semeval2007");

  async function write(name: RankerName, shipped: UsageModel<Int8Array>, unspoiled: UsageModel): Promise<void> {
    const evidence = new ClueGatherer(lexicon, unspoiled);
    const casesOf = (scopesOf: (text: Document) => Scopes) =>
      heldOut.flatMap((text) => solvedCases(wordnet, evidence, text, { scopes: scopesOf(text), leaveOut: text }));
    const [inText, alone] = [casesOf(() => FIXED_SCOPES), casesOf(sentenceBySentence)];
    const weights = forEverydaySentences(fitBlend([...inText, ...alone]));
    // Text from outside the Brown corpus is harder, so confidence is set there.
    const shippedEvidence = new ClueGatherer(lexicon, shipped);
    const outside = semeval.flatMap((text) => solvedCases(wordnet, shippedEvidence, text));
    const fit: RankerFit = { weights: calibrated(weights, outside), taggerAccuracy: taggerAccuracy(lexicon, semeval) };
    const meta: UsageMeta = { dimensions: shipped.dimensions, unit: UNIT };
    const sections = { cues: shipped.cues.values, traits: shipped.traits.values };
    await writePackedFile(output("wsd", `${name}-usage.bin`), USAGE_FORMAT, meta, sections);
    await writeFile(output("wsd", `${name}-blend.json`), `${JSON.stringify(fit, null, 2)}\n`);
    for (const [setting, cases] of Object.entries({ "in their texts": inText, "in lone sentences": alone })) {
      const { accuracy, loss } = testBlend(fit.weights, cases);
      log(
        `${name}: ${cases.length} ambiguous words ${setting}: accuracy ${accuracy.toFixed(4)}, loss ${loss.toFixed(4)}`,
      );
    }
  }

  const lessons = new Lessons(lexicon, new Random(1));
  const { examples, guesses } = lessons.fromWordNet();
  const glossReader = new UsageTrainer(wordnet).learn([...examples, ...guesses], EPOCHS.glosses);
  const dictionary = glossReader.fork().learn(examples, EPOCHS.examples).finish();
  await write("dictionary", dictionary, dictionary);

  const taught = (texts: Document[]) =>
    glossReader
      .fork()
      .learn([...examples, ...texts.flatMap((text) => lessons.fromText(text))], EPOCHS.semcor)
      .finish();
  const texts = [...semcor, ...verbsOnly];
  await write("default", taught(texts), taught(texts.filter((text) => !heldOut.includes(text))));
};

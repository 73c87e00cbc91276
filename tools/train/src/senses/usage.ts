import { memoize, Random, writePackedFile } from "@ontopic/core";
import type { Document } from "@ontopic/corpus";
import { type Lexicon, PARTS_OF_SPEECH, type SenseId, type WordNet } from "@ontopic/lexicon";
import { mix, SenseTraits, USAGE_FORMAT, type UsageMeta, type UsageModel } from "@ontopic/wsd/training";
import type { Recipe } from "../recipe.js";
import { clusterPaths } from "./clusters.js";
import { Lessons } from "./lessons.js";
import { UNIT, UsageTrainer } from "./usage-trainer.js";

// Chosen on held-out SemCor.
const DICTIONARY = { traitRows: 2 ** 15, learningRate: 0.07, priorShare: 1, glossEpochs: 2, epochs: 3 };
/** Only the sums of its traits are shipped, so it can have many. */
const DEFAULT = { traitRows: 2 ** 18, learningRate: 0.1, priorShare: 0.7, glossEpochs: 1, epochs: 3 };
const CLUSTER_DEPTHS = [5, 8, 11, 13];
const RELATIVES = 4;
/** Kinds of trait, numbered apart from those of `SenseTraits`. */
const KIND = { sense: 10, cluster: 11 };

/** The usage model of `dictionary`. */
export const train: Recipe = async ({ data, output }) => {
  const lexicon = await data.goldLexicon();
  const traits = new SenseTraits(lexicon.wordnet);
  const traitsOf = memoize(Infinity, (sense: SenseId) => traits.of(sense));
  const { examples, guesses } = new Lessons(lexicon, new Random(1)).fromWordNet();
  const model = new UsageTrainer(lexicon.wordnet, { ...DICTIONARY, traitsOf })
    .learn([...examples, ...guesses], DICTIONARY.glossEpochs)
    .fork()
    .learn(examples, DICTIONARY.epochs)
    .finish();
  const meta: UsageMeta = { dimensions: model.dimensions, unit: UNIT };
  const sections = { cues: model.cues.values, traits: model.traits.values };
  await writePackedFile(output("wsd", "dictionary-usage.bin"), USAGE_FORMAT, meta, sections);
};

/** To WordNet's own traits it adds the sense itself, its relatives, and where its gloss lies in the teacher's view. */
export function taughtTraits(wordnet: WordNet, glosses: Float32Array[]): (sense: SenseId) => number[] {
  const [traits, paths, depth] = [new SenseTraits(wordnet), new Int32Array(glosses.length), CLUSTER_DEPTHS.at(-1)!];
  for (const [kind, pos] of PARTS_OF_SPEECH.entries()) {
    const synsets = [...glosses.keys()].filter((synset) => wordnet.posOf(synset) === pos);
    const vectors = synsets.map((synset) => glosses[synset]!);
    for (const [i, path] of clusterPaths(vectors, depth, new Random(1)).entries())
      paths[synsets[i]!] = (kind << depth) | path;
  }
  return memoize(Infinity, (sense: SenseId) => {
    const synset = wordnet.synsetOf(sense);
    const relatives = wordnet.related(synset).slice(0, RELATIVES);
    return [
      ...traits.of(sense),
      mix(KIND.sense, sense),
      ...relatives.map((relative) => traits.name(relative)),
      ...CLUSTER_DEPTHS.map((level) => mix(mix(KIND.cluster, level), paths[synset]! >> (depth - level))),
    ];
  });
}

/** Reads WordNet, and returns a function that goes on from there to learn the usage model of `default` from texts. */
export function usageLearner(
  lexicon: Lexicon,
  traitsOf: (sense: SenseId) => number[],
): (texts: Document[], leftOut?: Map<SenseId, number>) => UsageModel<Int8Array> {
  const lessons = new Lessons(lexicon, new Random(1));
  const { examples, guesses } = lessons.fromWordNet();
  const reader = new UsageTrainer(lexicon.wordnet, { ...DEFAULT, traitsOf });
  reader.learn([...examples, ...guesses], DEFAULT.glossEpochs);
  return (texts, leftOut) =>
    reader
      .fork({ leftOut })
      .learn([...examples, ...texts.flatMap((text) => lessons.fromText(text))], DEFAULT.epochs)
      .finish();
}

import { Random, StringTable, writePackedFile } from "@ontopic/core";
import { openLexicon, VECTORS_FORMAT } from "@ontopic/lexicon";
import { addScaled, dot, normalise } from "@ontopic/vectors";
import type { Recipe } from "../recipe.js";
import { Walker } from "./walk.js";

const DIMENSIONS = 192;
const WALKS = 3_000_000;
const WALK_LENGTH = 8;
const LEARNING_RATE = 0.05;
/** Words that a walk did not speak, for each one that it did. */
const NEGATIVES = 3;
/** Makes a dot product of 0 mean "unrelated" rather than "even odds". */
const BIAS = 2;

/** Negative sampling (Mikolov and others, 2013) with one table: each word of a walk against a few of the others. */
function learn(walker: Walker, random: Random): Float32Array[] {
  const vectors = walker.vocabulary.map(() =>
    Float32Array.from({ length: DIMENSIONS }, () => (random.next() - 0.5) / 50),
  );
  const noise = Array.from({ length: 300_000 }, () => walker.walk(WALK_LENGTH)).flat();
  const [context, gradient] = [new Float32Array(DIMENSIONS), new Float32Array(DIMENSIONS)];
  for (let step = 0; step < WALKS; step++) {
    const rate = LEARNING_RATE * (1 - step / WALKS);
    const rows = walker.walk(WALK_LENGTH);
    for (const row of rows) {
      const others = [random.pick(rows), random.pick(rows)].filter((other) => other !== row);
      if (others.length === 0) continue;
      context.fill(0);
      gradient.fill(0);
      for (const other of others) addScaled(context, vectors[other]!, 1 / others.length);
      for (let sample = 0; sample <= NEGATIVES; sample++) {
        const target = vectors[sample === 0 ? row : random.pick(noise)]!;
        const error = Number(sample === 0) - 1 / (1 + Math.exp(BIAS - dot(context, target)));
        addScaled(gradient, target, rate * error);
        addScaled(target, context, rate * error);
      }
      for (const other of others) addScaled(vectors[other]!, gradient, 1 / others.length);
    }
  }
  return vectors;
}

export const train: Recipe = async ({ output, log }) => {
  const { wordnet } = await openLexicon();
  const random = new Random(1);
  const walker = new Walker(wordnet, random);
  const vectors = learn(walker, random);
  // A word that keeps all sorts of company ends up with a short vector.
  const lengths = vectors.map((vector) => Math.sqrt(dot(vector, vector)));
  const long = lengths.toSorted((a, b) => a - b)[Math.floor(lengths.length * 0.75)]!;
  const weights = Float32Array.from(walker.vocabulary, (word, row) => {
    const uses = walker.occurrences[word]! + 2 * wordnet.frequency(word);
    return Math.min(1, lengths[row]! / long) * (1500 / (1500 + uses));
  });
  const mean = new Float32Array(DIMENSIONS);
  for (const vector of vectors) addScaled(mean, normalise(vector), 1 / vectors.length);
  const components = new Int8Array(vectors.length * DIMENSIONS);
  vectors.forEach((vector, row) => {
    addScaled(vector, mean, -1);
    // A component is seldom over 0.3, and six bits are enough for it.
    components.set(
      normalise(vector).map((value) => Math.round(value * 100)),
      row * DIMENSIONS,
    );
  });
  const lemmas = StringTable.of(walker.vocabulary.map((word) => wordnet.lemma(word))).sections("lemmas");
  const sections = { ...lemmas, components, weights };
  await writePackedFile(output("lexicon", "vectors.bin"), VECTORS_FORMAT, { dimensions: DIMENSIONS }, sections);
  log(`${vectors.length} words in ${DIMENSIONS} dimensions`);
};

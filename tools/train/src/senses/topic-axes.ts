import { Random, writePackedFile } from "@ontopic/core";
import { openLexicon } from "@ontopic/lexicon";
import { addScaled, dot, normalise } from "@ontopic/vectors";
import { AXES_FORMAT } from "@ontopic/wsd/training";
import type { Recipe } from "../recipe.js";

const AXES = 64;
const ITERATIONS = 60;

/** The leading principal axes of the vectors of the words that WordNet has seen used, by orthogonal iteration. */
export const train: Recipe = async ({ output, log }) => {
  const { wordnet, vectors } = await openLexicon();
  const moments = Array.from({ length: vectors.dimensions }, vectors.zero);
  let count = 0;
  for (let word = 0; word < wordnet.size.words; word++) {
    if (wordnet.frequency(word) === 0 && wordnet.senseCount(word) < 3) continue;
    const vector = vectors.word(word);
    for (const [i, row] of moments.entries()) addScaled(row, vector, vector[i]!);
    count++;
  }
  const timesMoments = (axis: Float32Array) => Float32Array.from(moments, (row) => dot(row, axis));
  const random = new Random(1);
  let axes = Array.from({ length: AXES }, () => Float32Array.from(moments, () => random.next() - 0.5));
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    axes = axes.map(timesMoments);
    axes.forEach((axis, i) => {
      for (const earlier of axes.slice(0, i)) addScaled(axis, earlier, -dot(axis, earlier));
      normalise(axis);
    });
  }
  const sections = { axes: Float32Array.from(axes.flatMap((axis) => [...axis])) };
  await writePackedFile(output("wsd", "topic-axes.bin"), AXES_FORMAT, null, sections);
  const kept = axes.reduce((sum, axis) => sum + dot(axis, timesMoments(axis)), 0) / count;
  log(`${AXES} axes hold ${kept.toFixed(2)} of the variance of ${count} words`);
};

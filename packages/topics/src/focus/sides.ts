import { addScaled, dot } from "@ontopic/vectors";
import type { Sentences } from "../content/sentences.js";

const ROUNDS = 3;

/** Parts some sentences in two along the line on which they differ most, whatever their order. Either side may be empty. */
export function sidesOf(sentences: Sentences, members: readonly number[]): [number[], number[]] {
  const { masses, dimensions } = sentences;
  const [centre, line] = [new Float32Array(dimensions), new Float32Array(dimensions)];
  const mass = members.reduce((sum, sentence) => sum + masses[sentence]!, 0);
  let heaviest = members[0]!;
  for (const sentence of members) {
    addScaled(centre, sentences.vector(sentence), 1 / mass);
    if (masses[sentence]! > masses[heaviest]!) heaviest = sentence;
  }
  let sides: [number[], number[]] = [[heaviest], []];
  for (let round = 0; round < ROUNDS; round++) {
    line.fill(0);
    let weight = 0;
    for (const sentence of sides[0]) {
      addScaled(line, sentences.vector(sentence), 1);
      weight += masses[sentence]!;
    }
    addScaled(line, centre, -weight);
    const middle = dot(centre, line);
    sides = [[], []];
    for (const sentence of members)
      sides[dot(sentences.vector(sentence), line) > masses[sentence]! * middle ? 0 : 1].push(sentence);
  }
  return sides;
}

import { Random } from "@ontopic/core";
import type { Document } from "@ontopic/corpus";
import type { WordNet } from "@ontopic/lexicon";
import { FIXED_SCOPES, type Scopes } from "@ontopic/wsd";
import {
  Blend,
  type BlendWeights,
  type Case,
  CLUE_COUNT,
  Clue,
  type ClueGatherer,
  CONDITIONS,
  chanceOfNewerUse,
  type NewerWeights,
  Passage,
} from "@ontopic/wsd/training";

/** A case with its answer. */
export interface Solved extends Case {
  passage: Passage;
  /** The places of the gold senses among the choice's. */
  right: number[];
}

const EPOCHS = 5;
const LEARNING_RATE = 0.2;
/** Keeps the weights of the narrower conditions near 0 until the data say otherwise. */
const PENALTY = 5e-5;
/** The model of newer uses has few cases and few weights. */
const NEWER_USE = { epochs: 100, learningRate: 1 };

/** The ambiguous gold-tagged words of a text, but for "be". */
export function solvedCases(
  wordnet: WordNet,
  evidence: ClueGatherer,
  document: Document,
  scopes: Scopes,
  leaveOut: Document,
): Solved[] {
  const passage = new Passage(wordnet, document);
  const targets = new Set([...document.gold!.keys()].filter((token) => passage.lemma(token) !== "be"));
  const cases: Solved[] = [];
  evidence.gather(passage, { targets, leaveOut }, scopes, (found) => {
    const golds = document.gold!.get(found.token)!.map((key) => found.choice.senses.indexOf(wordnet.senseByKey(key)!));
    const right = golds.filter((place) => place >= 0);
    if (right.length > 0 && found.choice.senses.length > 1) cases.push({ ...found, passage, right });
  });
  return cases;
}

/** Scopes in which each sentence is a text of its own, as when someone asks about one. */
export const sentenceBySentence = ({ sentences }: Document): Scopes => ({
  ...FIXED_SCOPES,
  boundaries: [...sentences.subarray(1, -1)],
});

/** By clue, how much it differs between the senses of a word, where it does. 0 for one that never does. */
function spreads(cases: Solved[]): number[] {
  return Array.from({ length: CLUE_COUNT }, (_, clue) => {
    let [squares, count] = [0, 0];
    for (const { clues } of cases) {
      const difference = (clues[CLUE_COUNT + clue] ?? clues[clue]!) - clues[clue]!;
      squares += difference ** 2;
      count += Number(difference !== 0);
    }
    return count === 0 ? 0 : Math.sqrt(squares / count);
  });
}

const sumAt = (chances: number[], places: number[]) => places.reduce((sum, place) => sum + chances[place]!, 0);

/** Maximum likelihood, by AdaGrad, with each clue in units of its spread. */
export function fitBlend(cases: Solved[]): BlendWeights {
  const conditions = Object.values(CONDITIONS);
  const table = new Float64Array(conditions.length * CLUE_COUNT);
  const squares = new Float64Array(table.length).fill(3);
  const [blend, random, slope] = [new Blend(table), new Random(1), new Float64Array(CLUE_COUNT)];
  const units = spreads(cases);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const found of random.sample(cases)) {
      slope.fill(0);
      const chances = blend.chances(found);
      const rightChance = sumAt(chances, found.right);
      chances.forEach((chance, i) => {
        const error = (found.right.includes(i) ? chance / rightChance : 0) - chance;
        for (let clue = 0; clue < CLUE_COUNT; clue++) slope[clue]! += error * found.clues[i * CLUE_COUNT + clue]!;
      });
      conditions.forEach((test, condition) => {
        const degree = test(found);
        if (degree === 0) return;
        for (let clue = 0, at = condition * CLUE_COUNT; clue < CLUE_COUNT; clue++, at++) {
          const unit = units[clue]!;
          if (unit === 0) continue;
          const gradient = (degree * slope[clue]!) / unit - (condition > 0 ? PENALTY * table[at]! * unit : 0);
          squares[at]! += gradient * gradient;
          table[at]! += (LEARNING_RATE * (1 - epoch / EPOCHS) * gradient) / Math.sqrt(squares[at]!) / unit;
        }
      });
    }
  }
  const row = (condition: number) =>
    Object.fromEntries(Object.entries(Clue).map(([name, clue]) => [name, table[condition * CLUE_COUNT + clue]!]));
  return Object.fromEntries(Object.keys(CONDITIONS).map((name, condition) => [name, row(condition)])) as BlendWeights;
}

/** Logistic regression, by AdaGrad, on the cases whose word has a newer use. Those with no right sense are in that use. */
export function fitNewerUse(cases: Solved[]): NewerWeights {
  const [known, random] = [cases.filter(({ newer }) => newer), new Random(1)];
  const signs = Object.keys(known[0]!.newer!) as (keyof NewerWeights)[];
  const filled = (value: number) => Object.fromEntries(signs.map((sign) => [sign, value])) as NewerWeights;
  const [weights, squares] = [filled(0), filled(1)];
  for (let epoch = 0; epoch < NEWER_USE.epochs; epoch++) {
    const rate = NEWER_USE.learningRate * (1 - epoch / NEWER_USE.epochs);
    for (const { newer, right } of random.sample(known)) {
      const error = Number(right.length === 0) - chanceOfNewerUse(newer!, weights);
      for (const sign of signs) {
        const gradient = error * newer![sign];
        squares[sign] += gradient * gradient;
        weights[sign] += (rate * gradient) / Math.sqrt(squares[sign]);
      }
    }
  }
  return weights;
}

/** The share of cases in which a gold sense leads, the leader's mean chance, and the mean negative log of the gold's. */
export function testBlend(weights: BlendWeights, cases: Solved[]): Record<"accuracy" | "confidence" | "loss", number> {
  const blend = Blend.of(weights);
  let [correct, confidence, loss] = [0, 0, 0];
  for (const found of cases) {
    const chances = blend.chances(found);
    const highest = Math.max(...chances);
    if (found.right.includes(chances.indexOf(highest))) correct++;
    confidence += highest;
    loss -= Math.log(sumAt(chances, found.right));
  }
  return { accuracy: correct / cases.length, confidence: confidence / cases.length, loss: loss / cases.length };
}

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
  Passage,
} from "@ontopic/wsd/training";

/** A case with its answer. */
export interface Solved extends Case {
  /** The places of the gold senses among the choice's. */
  right: number[];
}

const EPOCHS = 6;
const LEARNING_RATE = 0.25;
/** Keeps the weights of the narrower conditions near 0 until the data say otherwise. */
const PENALTY = 2e-5;
const FACTORS = [0.7, 0.75, 0.8, 0.85, 0.9, 0.95, 1, 1.05, 1.1];

/** The ambiguous gold-tagged words of a text, but for "be". A SemCor text must be given as `leaveOut` too. */
export function solvedCases(
  wordnet: WordNet,
  evidence: ClueGatherer,
  document: Document,
  { scopes = FIXED_SCOPES, leaveOut }: { scopes?: Scopes; leaveOut?: Document } = {},
): Solved[] {
  const passage = new Passage(wordnet, document);
  const targets = new Set([...document.gold!.keys()].filter((token) => passage.lemma(token) !== "be"));
  const cases: Solved[] = [];
  evidence.gather(passage, { targets, leaveOut }, scopes, (found) => {
    const golds = document.gold!.get(found.token)!.map((key) => found.choice.senses.indexOf(wordnet.senseByKey(key)!));
    const right = golds.filter((place) => place >= 0);
    if (right.length > 0 && found.clues.length > 0) cases.push({ ...found, right });
  });
  return cases;
}

/** Scopes in which each sentence is a text of its own, as when someone asks about one. */
export const sentenceBySentence = ({ sentences }: Document): Scopes => ({
  ...FIXED_SCOPES,
  boundaries: [...sentences.subarray(1, -1)],
});

/** Maximum likelihood, by AdaGrad. */
export function fitBlend(cases: Solved[]): BlendWeights {
  const conditions = Object.values(CONDITIONS);
  const table = new Float64Array(conditions.length * CLUE_COUNT);
  const squares = new Float64Array(table.length).fill(0.1);
  const [blend, random, slope] = [new Blend(table), new Random(1), new Float64Array(CLUE_COUNT)];
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const found of random.sample(cases)) {
      slope.fill(0);
      blend.chances(found).forEach((chance, i) => {
        const error = Number(i === found.right[0]) - chance;
        for (let clue = 0; clue < CLUE_COUNT; clue++) slope[clue]! += error * found.clues[i * CLUE_COUNT + clue]!;
      });
      conditions.forEach((test, condition) => {
        const degree = test(found);
        for (let clue = 0, at = condition * CLUE_COUNT; clue < CLUE_COUNT; clue++, at++) {
          const gradient = degree * slope[clue]! - (condition > 0 ? PENALTY * table[at]! : 0);
          squares[at]! += gradient ** 2;
          table[at]! += (LEARNING_RATE * (1 - epoch / EPOCHS) * gradient) / Math.sqrt(squares[at]!);
        }
      });
    }
  }
  const row = (condition: number) =>
    Object.fromEntries(
      Object.entries(Clue).map(([name, clue]) => [name, Number(table[condition * CLUE_COUNT + clue]!.toFixed(3))]),
    );
  return Object.fromEntries(Object.keys(CONDITIONS).map((name, condition) => [name, row(condition)])) as BlendWeights;
}

/**
 * SemCor's sentences lean on their texts, so a fit on them alone trusts a sentence's own topic too little. People who
 * ask about one sentence put the telling words in it. Chosen on the development set of everyday sentences.
 */
const EVERYDAY = {
  prior: -0.2,
  typicality: 8,
  topic: 4,
  clearMatch: 9,
  glossOverlap: 10,
  relatives: 2.5,
  compound: 20,
};

export function forEverydaySentences(weights: BlendWeights): BlendWeights {
  const loneNoun = { ...weights.loneNoun };
  for (const clue of Object.keys(EVERYDAY) as (keyof typeof EVERYDAY)[])
    loneNoun[clue] = Number((loneNoun[clue] + EVERYDAY[clue]).toFixed(3));
  return { ...weights, loneNoun };
}

/** Scales all the weights by the factor that gives `cases` the least loss. No answer changes, only its confidence. */
export function calibrated(weights: BlendWeights, cases: Solved[]): BlendWeights {
  const scale = (row: Record<string, number>, factor: number) =>
    Object.fromEntries(Object.entries(row).map(([clue, weight]) => [clue, Number((weight * factor).toFixed(3))]));
  const scaled = FACTORS.map(
    (factor) =>
      Object.fromEntries(Object.entries(weights).map(([name, row]) => [name, scale(row, factor)])) as BlendWeights,
  );
  const losses = scaled.map((candidate) => testBlend(candidate, cases).loss);
  return scaled[losses.indexOf(Math.min(...losses))]!;
}

/** The share of cases in which a gold sense leads, and the mean negative log of the gold senses' chance. */
export function testBlend(weights: BlendWeights, cases: Solved[]): { accuracy: number; loss: number } {
  const blend = Blend.of(weights);
  let [correct, loss] = [0, 0];
  for (const found of cases) {
    const chances = blend.chances(found);
    if (found.right.includes(chances.indexOf(Math.max(...chances)))) correct++;
    loss -= Math.log(found.right.reduce((sum, place) => sum + chances[place]!, 0));
  }
  return { accuracy: correct / cases.length, loss: loss / cases.length };
}

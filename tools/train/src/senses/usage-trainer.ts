import { memoize, Random } from "@ontopic/core";
import { PARTS_OF_SPEECH, type SenseId, type WordNet } from "@ontopic/lexicon";
import { addScaled, dot } from "@ontopic/vectors";
import { CUE_SHARE, Embedding, priorOf, softmax, traitShare, UsageModel } from "@ontopic/wsd/training";
import type { Lesson } from "./lessons.js";

// Chosen on held-out SemCor.
const DIMENSIONS = 32;
const CUE_ROWS = 2 ** 15;
/** The share of a lesson's cues that are hidden each time, so that the model leans on none alone. */
const DROPOUT = 0.2;
/** Senses of other words that each lesson's sense is told apart from. */
const STRANGERS = 4;
/** A smaller error is not worth a step. */
const LEAST_ERROR = 0.02;
/** The stored values are whole multiples of this. */
export const UNIT = 1 / 64;

export interface UsageSettings {
  traitsOf(sense: SenseId): number[];
  /** A power of two. */
  traitRows: number;
  learningRate: number;
  /** How far a word's tag counts are trusted to tell its senses apart in running text. The model learns the rest. */
  priorShare: number;
  /** To take out of the tag counts. */
  leftOut?: Map<SenseId, number>;
}

/** An embedding that learns by AdaGrad, with one step size a row. */
class Learner extends Embedding<Float32Array> {
  readonly squares: Float32Array;

  constructor(
    rows: number,
    private readonly rate: number,
    start: () => number,
  ) {
    super(new Float32Array(rows * DIMENSIONS).map(start), DIMENSIONS);
    this.squares = new Float32Array(rows).fill(0.1);
  }

  /** Moves the rows of `hashes` along `scale` times `direction`. */
  step(hashes: ArrayLike<number>, direction: Float32Array, scale: number): void {
    const { values, squares } = this;
    const square = (scale * scale * dot(direction, direction)) / DIMENSIONS;
    for (let i = 0; i < hashes.length; i++) {
      const row = this.row(hashes[i]!);
      squares[row]! += square;
      const size = (this.rate * scale) / Math.sqrt(squares[row]!);
      for (let j = 0; j < DIMENSIONS; j++) values[row * DIMENSIONS + j]! += size * direction[j]!;
    }
  }

  rounded(): Embedding {
    const steps = Int8Array.from(this.values, (value) => Math.max(-127, Math.min(127, Math.round(value / UNIT))));
    return new Embedding(steps, DIMENSIONS);
  }
}

/**
 * Learns a usage model from two questions about each lesson: which of the word's senses is used, and which of a few
 * random senses. The second teaches what company each kind of sense keeps, from words of one sense too.
 */
export class UsageTrainer {
  private readonly random = new Random(1);
  private readonly cues: Learner;
  private readonly traits: Learner;
  private readonly model: UsageModel;
  private readonly context = new Float32Array(DIMENSIONS);
  private readonly pull = new Float32Array(DIMENSIONS);
  private readonly senseVectors: Float32Array[] = [];
  private readonly traitsOf: (sense: SenseId) => number[];

  constructor(
    private readonly wordnet: WordNet,
    private readonly settings: UsageSettings,
  ) {
    this.cues = new Learner(CUE_ROWS, settings.learningRate, () => (this.random.next() - 0.5) * 0.02);
    this.traits = new Learner(settings.traitRows, settings.learningRate, () => (this.random.next() - 0.5) * 0.1);
    this.model = new UsageModel(this.cues, this.traits, 1);
    this.traitsOf = settings.traitsOf;
  }

  /** A trainer that starts from where this one stands. */
  fork(changes: Partial<UsageSettings> = {}): UsageTrainer {
    const copy = new UsageTrainer(this.wordnet, { ...this.settings, ...changes });
    for (const table of ["cues", "traits"] as const) {
      copy[table].values.set(this[table].values);
      copy[table].squares.set(this[table].squares);
    }
    return copy;
  }

  learn(lessons: Lesson[], epochs: number): this {
    const senses = lessons.map(({ sense }) => sense);
    const strangers = new Map(PARTS_OF_SPEECH.map((pos) => [pos, senses.filter((sense) => this.posOf(sense) === pos)]));
    for (let epoch = 0; epoch < epochs; epoch++)
      for (const lesson of this.random.sample(lessons)) this.step(lesson, strangers.get(this.posOf(lesson.sense))!);
    return this;
  }

  /** The model as it is stored. */
  finish(): UsageModel<Int8Array> {
    return new UsageModel(this.cues.rounded(), this.traits.rounded(), UNIT);
  }

  private step({ cues, sense, rivals }: Lesson, strangers: SenseId[]): void {
    const { random, context, pull } = this;
    const shown: number[] = [];
    for (const cue of cues) if (random.next() >= DROPOUT) shown.push(cue);
    this.cues.sum(context, shown, CUE_SHARE / (1 - DROPOUT));
    const own = rivals === "none" ? null : this.entryOf(sense);
    const senses = own ? [...own.senses] : [sense];
    const [right, ownCount] = [senses.indexOf(sense), senses.length];
    for (let i = 0; i < STRANGERS; i++) senses.push(random.pick(strangers));
    const scores = senses.map((one, i) => {
      this.senseVectors[i] ??= new Float32Array(DIMENSIONS);
      return dot(context, this.model.sense(this.senseVectors[i], this.traitsOf(one)));
    });
    const offset = (i: number) => (rivals === "prior" ? this.settings.priorShare * own!.logShares[i]! : 0);
    const amongOwn = softmax(scores.slice(0, ownCount).map((score, i) => score + offset(i)));
    const amongStrangers = softmax([scores[right]!, ...scores.slice(ownCount)]);
    pull.fill(0);
    senses.forEach((one, i) => {
      const chance = i < ownCount ? amongOwn[i]! : amongStrangers[i - ownCount + 1]!;
      const error = i === right ? 2 - chance - amongStrangers[0]! : -chance;
      if (Math.abs(error) < LEAST_ERROR) return;
      const traits = this.traitsOf(one);
      addScaled(pull, this.senseVectors[i]!, error);
      this.traits.step(traits, context, error * traitShare(traits.length));
    });
    this.cues.step(shown, pull, CUE_SHARE);
  }

  private posOf(sense: SenseId) {
    return this.wordnet.posOf(this.wordnet.synsetOf(sense));
  }

  private readonly entryOf = memoize(100_000, (sense: SenseId) => {
    const senses = this.wordnet.senses(this.wordnet.wordOf(sense), this.posOf(sense));
    return { senses, logShares: priorOf(this.wordnet, senses, this.settings.leftOut).shares.map(Math.log) };
  });
}

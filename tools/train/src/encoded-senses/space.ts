import { Random } from "@ontopic/core";
import type { SenseId, SynsetId, WordNet } from "@ontopic/lexicon";
import { addScaled, dot } from "@ontopic/vectors";
import { softmax } from "@ontopic/wsd/training";

/** A word in one sense, as the model reads it. */
export interface Use {
  sense: SenseId;
  direction: Float32Array;
  /** In running text the tag counts already say much. A dictionary shows rare senses as often as common ones. */
  isRunningText: boolean;
}

// Chosen on held-out SemCor, where 96 dimensions are no better.
const [DIMENSIONS, EPOCHS, START] = [64, 3, 0.17];
const RATE = { maps: 0.04, own: 0.3 };
/** A batch has so many runs, of at most so many uses of one word. */
const [RUNS_A_BATCH, USES_A_RUN] = [16, 8];
const PRIOR_SHARE = 0.7;
/** What telling a sense from those of the batch's other words counts for, where telling it from its rivals counts for 1. */
const STRANGERS = 0.3;

const times = (map: Float32Array[], vector: Float32Array) => Float32Array.from(map, (row) => dot(row, vector));

/** Moves the map's image of `vector` along `slope`. */
function nudge(map: Float32Array[], vector: Float32Array, slope: Float32Array, rate: number): void {
  for (let i = 0; i < map.length; i++) addScaled(map[i]!, vector, rate * slope[i]!);
}

export const rivalsOf = (wordnet: WordNet, sense: SenseId): SenseId[] =>
  wordnet.senses(wordnet.wordOf(sense), wordnet.posOf(wordnet.synsetOf(sense)));

/**
 * Learns one space for words in context and for senses, by stochastic gradient on the log of the right sense's chance.
 * A word is a linear image of its vector. A sense is a linear image of its entry, plus a vector of its synset's own.
 */
export class Space {
  readonly axes: Float32Array[];
  private readonly fromEntry: Float32Array[];
  private readonly own = new Map<SynsetId, Float32Array>();
  private readonly counts: Uint32Array;

  constructor(
    private readonly wordnet: WordNet,
    private readonly entries: ReadonlyMap<SenseId, Float32Array>,
    uses: readonly Use[],
  ) {
    const random = new Random(1);
    const anyMap = ({ length }: Float32Array) =>
      Array.from({ length: DIMENSIONS }, () => Float32Array.from({ length }, () => START * (2 * random.next() - 1)));
    this.axes = anyMap(uses[0]!.direction);
    this.fromEntry = anyMap(entries.get(uses[0]!.sense)!);
    this.counts = new Uint32Array(wordnet.size.senses);
    for (const { sense, isRunningText } of uses) this.counts[sense]! += Number(isRunningText);
    for (let epoch = 0; epoch < EPOCHS; epoch++) {
      const runs = random.sample(this.runsOf(random.sample(uses)));
      for (let done = 0; done < runs.length; done += RUNS_A_BATCH)
        this.step(runs.slice(done, done + RUNS_A_BATCH).flat(), 1 - (epoch + done / runs.length) / EPOCHS);
    }
  }

  sense(sense: SenseId): Float32Array {
    const vector = times(this.fromEntry, this.entries.get(sense)!);
    addScaled(vector, this.ownOf(sense), 1);
    return vector;
  }

  private ownOf(sense: SenseId): Float32Array {
    const synset = this.wordnet.synsetOf(sense);
    if (!this.own.has(synset)) this.own.set(synset, new Float32Array(DIMENSIONS));
    return this.own.get(synset)!;
  }

  /** The uses of a run share the work on their senses. */
  private runsOf(uses: Use[]): Use[][] {
    const [runs, open] = [[] as Use[][], new Map<SenseId, Use[]>()];
    for (const use of uses) {
      const first = rivalsOf(this.wordnet, use.sense)[0]!;
      if ((open.get(first)?.length ?? USES_A_RUN) === USES_A_RUN) open.set(first, runs[runs.push([]) - 1]!);
      open.get(first)!.push(use);
    }
    return runs;
  }

  private step(batch: Use[], pace: number): void {
    const senses = [...new Set(batch.flatMap(({ sense }) => rivalsOf(this.wordnet, sense)))];
    const vectors = senses.map((sense) => this.sense(sense));
    const slopes = senses.map(() => new Float32Array(DIMENSIONS));
    for (const use of batch) {
      const [word, wordSlope] = [times(this.axes, use.direction), new Float32Array(DIMENSIONS)];
      const scores = vectors.map((vector) => dot(vector, word));
      this.errors(use, senses, scores).forEach((error, i) => {
        if (Math.abs(error) < 1e-3) return;
        addScaled(wordSlope, vectors[i]!, error);
        addScaled(slopes[i]!, word, error);
      });
      nudge(this.axes, use.direction, wordSlope, pace * RATE.maps);
    }
    senses.forEach((sense, i) => {
      nudge(this.fromEntry, this.entries.get(sense)!, slopes[i]!, pace * RATE.maps);
      addScaled(this.ownOf(sense), slopes[i]!, pace * RATE.own);
    });
  }

  /** By sense of the batch, the slope of the aim with its score. */
  private errors({ sense, isRunningText }: Use, senses: SenseId[], scores: number[]): number[] {
    const errors = softmax(scores.slice()).map((chance) => -STRANGERS * chance);
    const rivals = rivalsOf(this.wordnet, sense);
    const first = senses.indexOf(rivals[0]!);
    const prior = (rival: SenseId) =>
      isRunningText ? Math.log(this.counts[rival]! - Number(rival === sense) + 0.5) : 0;
    softmax(rivals.map((rival, i) => scores[first + i]! + PRIOR_SHARE * prior(rival))).forEach((chance, i) => {
      errors[first + i]! -= chance;
    });
    errors[senses.indexOf(sense)]! += 1 + STRANGERS;
    return errors;
  }
}

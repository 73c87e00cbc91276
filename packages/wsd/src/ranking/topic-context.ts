import type { WordId, WordNet, WordNetVectors } from "@ontopic/lexicon";
import { addScaled, dot } from "@ontopic/vectors";
import type { Candidate } from "./candidates.js";
import { type Mention, type Mentions, total } from "./mentions.js";

/** How many mentions on each side of a word are near it, if they are in its sentence. */
const NEAR = 4;
/** The window moves in steps of this many mentions, so that neighbours share one. */
const STEP = 6;
/** Added to a squared length before dividing by it, so that next to no evidence has next to no say. */
const SOFTENING = 0.05;

/** The sum of the weighted vectors of the mentions around one step. Those of the steps beside it count double. */
interface Window {
  vector: Float32Array;
  /** In steps on each side; −1 until the sum is made. */
  reach: number;
  squaredLength: number;
  weight: number;
}

const share = (stepsAway: number, reach: number) => (Math.abs(stepsAway) > reach ? 0 : Math.abs(stepsAway) > 1 ? 1 : 2);

/** The direction in which the words around one token point: the nearest by their nearness, and a wide window. */
export class TopicContext {
  /** How much the window's other words say, as the sum of their weights. */
  weight = 0;
  private readonly direction: Float32Array;
  /** How much of the focused word's own vector is in `direction`. */
  private ownPart = 0;
  /** By word, how near it stands to the token; and the words for which that is above 0. */
  private readonly nearness: Float32Array;
  private readonly nearWords: WordId[] = [];
  private readonly steps: { vector: Float32Array; weight: number; window: Window }[] = [];
  private stepCount = 0;

  constructor(
    wordnet: WordNet,
    private readonly vectors: WordNetVectors,
    private readonly stretch: Mentions,
  ) {
    this.direction = vectors.zero();
    this.nearness = new Float32Array(wordnet.size.words);
  }

  /** Call it whenever the stretch has been read anew. */
  prepare(): void {
    const { vectors, steps } = this;
    const { mentions } = this.stretch;
    this.stepCount = Math.floor(mentions.length / STEP) + 1;
    for (let i = 0; i < this.stepCount; i++) {
      const window = { vector: steps[i]?.window.vector ?? vectors.zero(), reach: -1, squaredLength: 0, weight: 0 };
      steps[i] = { vector: steps[i]?.vector.fill(0) ?? vectors.zero(), weight: 0, window };
    }
    mentions.forEach(({ vector, choice: { weight } }, place) => {
      const step = steps[Math.floor(place / STEP)]!;
      addScaled(step.vector, vector, weight);
      step.weight += weight;
    });
  }

  /**
   * Moves to a token of the focused word, whose sentence runs from `first` up to `end`. The window takes about `width`
   * mentions on each side, and counts for `windowShare` where the nearest words count for 1.
   */
  moveTo(token: number, first: number, end: number, width: number, windowShare: number): void {
    const place = this.stretch.placeOf(token);
    const step = Math.floor(place / STEP);
    const window = this.windowAt(step, Math.round(width / STEP));
    let own = 0;
    for (const other of this.stretch.ownPlaces)
      own += share(Math.floor(other / STEP) - step, window.reach) * this.stretch.mentions[other]!.choice.weight;
    const scale = windowShare / Math.sqrt(Math.max(0, window.squaredLength - own * own) + 4 * SOFTENING);
    addScaled(this.direction.fill(0), window.vector, scale);
    this.ownPart = own * scale;
    this.weight = Math.max(0, window.weight - own) / 2;
    this.addNear(token, place, first, end);
  }

  /** The sense's cosine with the nearest words, plus its share of that with the window. */
  match({ topicVector, typicality }: Candidate): number {
    return dot(topicVector, this.direction) - this.ownPart * typicality;
  }

  /** How many of the nearest words are in the sense's examples, by weight and nearness. */
  exampleOverlap({ exampleWords }: Candidate): number {
    return total(this.nearness, exampleWords) / Math.sqrt(exampleWords.length + 5);
  }

  /** Likewise of the words that form compounds with the sense. */
  compoundOverlap({ compoundWords }: Candidate): number {
    return total(this.nearness, compoundWords);
  }

  private addNear(token: number, place: number, first: number, end: number): void {
    const { nearness, nearWords } = this;
    const { mentions, word: focused } = this.stretch;
    while (nearWords.length > 0) nearness[nearWords.pop()!] = 0;
    const near: Mention[] = [];
    // The length that the sum would have if the words were unrelated: words that agree then say more.
    let squaredLength = SOFTENING;
    for (let i = Math.max(0, place - NEAR); i <= place + NEAR && i < mentions.length; i++) {
      const other = mentions[i]!;
      if (other.token < first || other.token >= end || other.choice.word === focused) continue;
      const part = other.choice.weight / (other.token - token);
      squaredLength += part * part;
      near.push(other);
    }
    for (const other of near) {
      const { word, weight } = other.choice;
      const distance = Math.abs(other.token - token);
      addScaled(this.direction, other.vector, weight / distance / Math.sqrt(squaredLength));
      nearness[word] = Math.max(nearness[word]!, weight / Math.sqrt(distance));
      nearWords.push(word);
    }
  }

  private windowAt(step: number, reach: number): Window {
    const { window } = this.steps[step]!;
    if (window.reach === reach) return window;
    window.vector.fill(0);
    window.weight = 0;
    for (let other = Math.max(0, step - reach); other <= step + reach && other < this.stepCount; other++) {
      addScaled(window.vector, this.steps[other]!.vector, share(other - step, reach));
      window.weight += this.steps[other]!.weight * share(other - step, reach);
    }
    window.squaredLength = dot(window.vector, window.vector);
    window.reach = reach;
    return window;
  }
}

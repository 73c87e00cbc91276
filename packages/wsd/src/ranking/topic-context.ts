import type { WordId, WordNet } from "@ontopic/lexicon";
import { addScaled, dot, vectorMaker } from "@ontopic/vectors";
import { type Candidate, total } from "../knowledge/knowledge.js";
import type { Mention, Mentions } from "./mentions.js";

/** How many mentions on each side of a word are near it, if they are in its sentence. */
const NEAR = 4;
/** The window moves in steps of this many mentions, so that neighbours share one. */
const STEP = 6;
/** What the rest of the stretch counts for, where the window counts for 1. */
const FAR_SHARE = 0.06;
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
  readonly direction: Float32Array;
  private readonly whole: Float32Array;
  private readonly zero: () => Float32Array;
  /** By word, how near it stands to the token; and the words for which that is above 0. */
  private readonly nearness: Float32Array;
  private readonly nearWords: WordId[] = [];
  private readonly steps: { vector: Float32Array; weight: number; window: Window }[] = [];
  private stepCount = 0;

  constructor(
    wordnet: WordNet,
    dimensions: number,
    private readonly stretch: Mentions,
  ) {
    this.zero = vectorMaker(dimensions);
    this.direction = this.zero();
    this.whole = this.zero();
    this.nearness = new Float32Array(wordnet.size.words);
  }

  /** Call it whenever the stretch has been read anew. */
  prepare(): void {
    const { zero, steps } = this;
    const { mentions } = this.stretch;
    this.stepCount = Math.floor(mentions.length / STEP) + 1;
    for (let i = 0; i < this.stepCount; i++) {
      const window = { vector: steps[i]?.window.vector ?? zero(), reach: -1, squaredLength: 0, weight: 0 };
      steps[i] = { vector: steps[i]?.vector.fill(0) ?? zero(), weight: 0, window };
    }
    mentions.forEach(({ known, weight }, place) => {
      const step = steps[Math.floor(place / STEP)]!;
      addScaled(step.vector, known.vector, weight);
      step.weight += weight;
    });
    this.whole.fill(0);
    for (let i = 0; i < this.stepCount; i++) addScaled(this.whole, steps[i]!.vector, FAR_SHARE);
  }

  /**
   * Moves to a token of the focused word, whose sentence runs from `first` up to `end`. The window takes about `width`
   * mentions on each side, and counts for `windowShare` where the nearest words count for 1.
   */
  moveTo(token: number, first: number, end: number, width: number, windowShare: number): void {
    const place = this.stretch.placeOf(token);
    const step = Math.floor(place / STEP);
    const window = this.windowAt(step, Math.round(width / STEP));
    const { mentions, focused, ownPlaces } = this.stretch;
    let inWindow = 0;
    let own = 0;
    for (const other of ownPlaces) {
      inWindow += share(Math.floor(other / STEP) - step, window.reach) * mentions[other]!.weight;
      own += FAR_SHARE * mentions[other]!.weight;
    }
    own += inWindow;
    const scale = windowShare / Math.sqrt(Math.max(0, window.squaredLength - own * own) + 4 * SOFTENING);
    addScaled(this.direction.fill(0), window.vector, scale);
    if (own > 0) addScaled(this.direction, focused!.vector, -own * scale);
    this.weight = Math.max(0, window.weight - inWindow) / 2;
    this.addNear(token, place, first, end);
  }

  /** A topic vector's cosine with the nearest words, plus its share of that with the window. */
  match(vector: Float32Array): number {
    return dot(vector, this.direction);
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
    const { mentions, focused } = this.stretch;
    while (nearWords.length > 0) nearness[nearWords.pop()!] = 0;
    const near: Mention[] = [];
    // The length that the sum would have if the words were unrelated: words that agree then say more.
    let squaredLength = SOFTENING;
    for (let i = Math.max(0, place - NEAR); i <= place + NEAR && i < mentions.length; i++) {
      const other = mentions[i]!;
      // The token itself is not the focused word where the tagger gave one plural two lemmas.
      if (other.token < first || other.token >= end || other.known === focused || other.token === token) continue;
      const part = other.weight / (other.token - token);
      squaredLength += part * part;
      near.push(other);
    }
    for (const { token: other, known, weight } of near) {
      const { word, vector } = known;
      const distance = Math.abs(other - token);
      addScaled(this.direction, vector, weight / distance / Math.sqrt(squaredLength));
      if (word === null) continue;
      nearness[word] = Math.max(nearness[word]!, weight / Math.sqrt(distance));
      nearWords.push(word);
    }
  }

  private windowAt(step: number, reach: number): Window {
    const { window } = this.steps[step]!;
    if (window.reach === reach) return window;
    window.vector.set(this.whole);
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

import { addScaled, dot } from "@ontopic/vectors";
import type { ListReader } from "../groups/readers.js";

/** The word at this place counts half as much as the first. */
const HALVING_PLACE = 3;
/** The cosine of two unrelated topics, and that from which one adds nothing to the other. */
const [UNRELATED, SAME] = [0.1, 0.9];

/** What a topic says. */
export class Gist {
  /** The sum of its words' vectors, in which the leading and the telling ones count most. */
  private readonly sum: Float32Array;
  /** The rest of that sum: a word without a vector is a dimension of its own. */
  private readonly jargon = new Map<string, number>();
  private readonly length: number;
  /** The mean of its words' vectors, and the mean cosine of two of them. Null with fewer than two. */
  readonly cloud: { centre: Float32Array; closeness: number } | null;
  /** The share of its words that have a vector. */
  readonly known: number;

  constructor(reader: ListReader, words: readonly string[]) {
    const [vectors, total] = [new Set<string>(), new Float32Array(reader.dimensions)];
    this.sum = new Float32Array(reader.dimensions);
    for (const [place, word] of words.filter((word) => word.trim()).entries()) {
      const [term, share] = [reader.term(word), 1 / (1 + place / HALVING_PLACE)];
      const found = reader.profile(term).whole;
      if (!found) this.jargon.set(term.lemma, this.jargon.get(term.lemma) ?? share);
      else if (!vectors.has(found.word)) {
        vectors.add(found.word);
        addScaled(this.sum, found.vector, share * found.weight);
        addScaled(total, found.vector, 1);
      }
    }
    const { size } = vectors;
    this.length = Math.sqrt(this.product(this));
    this.known = size && size / (size + this.jargon.size);
    this.cloud =
      size < 2
        ? null
        : { centre: total.map((value) => value / size), closeness: (dot(total, total) - size) / (size * (size - 1)) };
  }

  private product(other: Gist): number {
    let sum = dot(this.sum, other.sum);
    for (const [word, share] of this.jargon) sum += share * (other.jargon.get(word) ?? 0);
    return sum;
  }

  /** How much the two say the same, in the same words or in others, from 0 to 1. */
  overlap(other: Gist): number {
    const cosine = this.product(other) / (this.length * other.length) || 0;
    return Math.min(Math.max((cosine - UNRELATED) / (SAME - UNRELATED), 0), 1);
  }
}

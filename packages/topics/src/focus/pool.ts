import { addScaled, dot } from "@ontopic/vectors";
import type { Sentences } from "../content/sentences.js";

/** Sums over pairs of sentences. Divided by `mass`, the other two are mean cosines. */
export class Overlap {
  /** The dot products of their vectors. */
  related = 0;
  /** The dot products of their stems. */
  repeated = 0;
  /** The products of their masses. */
  mass = 0;

  add({ related, repeated, mass }: Overlap, times = 1): this {
    this.related += times * related;
    this.repeated += times * repeated;
    this.mass += times * mass;
    return this;
  }
}

/** The sum of some sentences, so that another can be compared with all of them for the price of one. */
export class Pool {
  mass = 0;
  private readonly vector: Float32Array;
  /** By stem, its summed weight. */
  private readonly weights: Float64Array;
  /** By stem, what it adds to the overlap of the pool's sentences with each other. */
  private readonly repeats: Float64Array;
  /** The stems that have been in the pool since it was last emptied. */
  private readonly stems: number[] = [];

  constructor(private readonly sentences: Sentences) {
    this.vector = new Float32Array(sentences.dimensions);
    this.weights = new Float64Array(sentences.terms.stemCount);
    this.repeats = new Float64Array(sentences.terms.stemCount);
  }

  /** Takes time for what the pool holds, not for the document's vocabulary. */
  reset(members: readonly number[] = []): this {
    for (const stem of this.stems) this.weights[stem] = this.repeats[stem] = 0;
    this.stems.length = 0;
    this.vector.fill(0);
    this.mass = 0;
    for (const sentence of members) this.add(sentence);
    return this;
  }

  add(sentence: number): void {
    const { starts, stems, weights, masses } = this.sentences;
    for (let use = starts[sentence]!; use < starts[sentence + 1]!; use++) {
      if (this.weights[stems[use]!] === 0) this.stems.push(stems[use]!);
      this.repeats[stems[use]!]! += this.weights[stems[use]!]! * weights[use]!;
      this.weights[stems[use]!]! += weights[use]!;
    }
    addScaled(this.vector, this.sentences.vector(sentence), 1);
    this.mass += masses[sentence]!;
  }

  /** How much of the overlap of the pool's sentences with each other is beyond `limit` for its stem. */
  repeatsBeyond(limit: number): number {
    return this.stems.reduce((sum, stem) => sum + Math.max(0, this.repeats[stem]! - limit), 0);
  }

  /** Of the sentence with each in the pool. */
  overlap(sentence: number): Overlap {
    const { starts, stems, weights, masses } = this.sentences;
    const overlap = new Overlap();
    for (let use = starts[sentence]!; use < starts[sentence + 1]!; use++) {
      overlap.repeated += weights[use]! * this.weights[stems[use]!]!;
    }
    overlap.related = dot(this.sentences.vector(sentence), this.vector);
    overlap.mass = masses[sentence]! * this.mass;
    return overlap;
  }

  /** Of a sentence that is in the pool, with each of the others. */
  overlapOfMember(sentence: number): Overlap {
    const [vector, own] = [this.sentences.vector(sentence), this.sentences.masses[sentence]! ** 2];
    const overlap = this.overlap(sentence);
    overlap.related -= dot(vector, vector);
    overlap.repeated -= own;
    overlap.mass -= own;
    return overlap;
  }
}

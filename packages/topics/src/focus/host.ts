import { isContent } from "@ontopic/corpus";
import { paddedCosine, Runs } from "../content/runs.js";
import type { Sentences } from "../content/sentences.js";

/** Some of a host's sentences, by their places in it: from `from` up to `to`. */
export interface Run {
  from: number;
  to: number;
}

/** What a stray passage would stray from: some hundreds of a document's sentences at most, and what they hold. */
export class Host {
  size = 0;
  members: readonly number[] = [];
  runs!: Runs;
  /** The squared length of the sum of all the vectors. */
  square = 0;
  /** By place: its vector's square, the running total of products with that sum, and its cosine with all the others. */
  squares!: Float64Array;
  along!: Float64Array;
  fits!: Float64Array;
  /** The mean share of a sentence's weight whose stems are used in another. */
  usualSupport = 0;
  /** The squared length of its TF-IDF vector. */
  rareSquare = 0;
  /** By stem: in how many sentences it is, the first and last of their places, and its summed squared weight. */
  readonly uses: Uint32Array;
  readonly firsts: Uint32Array;
  readonly lasts: Uint32Array;
  readonly weights: Float32Array;
  /** By entry of the vocabulary: its uses as a function word or a mark. They carry person and register. */
  readonly style: Uint32Array;
  styleCount = 0;

  constructor(readonly sentences: Sentences) {
    const { stemCount } = sentences.terms;
    [this.uses, this.firsts, this.lasts] = [
      new Uint32Array(stemCount),
      new Uint32Array(stemCount),
      new Uint32Array(stemCount),
    ];
    this.weights = new Float32Array(stemCount);
    this.style = new Uint32Array(sentences.document.vocabulary.length);
  }

  /** Forgets the last members, and takes these. */
  read(members: readonly number[]): this {
    [this.members, this.size] = [members, members.length];
    this.countStems();
    this.countStyle();
    const { size } = this;
    const runs = new Runs(this.sentences, members);
    [this.runs, this.square] = [runs, runs.square(0, size)];
    [this.squares, this.along, this.fits] = [
      new Float64Array(size),
      new Float64Array(size + 1),
      new Float64Array(size),
    ];
    const products = runs.products(0, size);
    for (let place = 0; place < size; place++) {
      this.along[place + 1] = this.along[place]! + products[place]!;
      this.squares[place] = runs.square(place, place + 1);
      this.fits[place] = this.toRest(place, place + 1, this.squares[place]!);
    }
    return this;
  }

  /** The cosine of a run, whose sum has this `square`, with all that is outside it. */
  toRest(from: number, to: number, square: number): number {
    const along = this.along[to]! - this.along[from]!;
    return paddedCosine(along - square, square, this.square - 2 * along + square);
  }

  private countStems(): void {
    const { members, uses } = this;
    const { starts, stems, weights, masses, terms, tokens } = this.sentences;
    this.rareSquare = 0;
    uses.fill(0);
    this.weights.fill(0);
    for (let place = 0; place < members.length; place++) {
      for (let use = starts[members[place]!]!; use < starts[members[place]! + 1]!; use++) {
        const stem = stems[use]!;
        this.rareSquare += (2 * uses[stem]! + 1) * terms.rarity(tokens[use]!) ** 2;
        if (uses[stem]!++ === 0) this.firsts[stem] = place;
        this.lasts[stem] = place;
        this.weights[stem]! += weights[use]! ** 2;
      }
    }
    let support = 0;
    for (const sentence of members) {
      for (let use = starts[sentence]!; use < starts[sentence + 1]!; use++)
        if (uses[stems[use]!]! > 1) support += (weights[use]! / masses[sentence]!) ** 2;
    }
    this.usualSupport = support / members.length;
  }

  private countStyle(): void {
    const { sentences, tags, lemmas } = this.sentences.document;
    this.style.fill(0);
    this.styleCount = 0;
    for (const sentence of this.members) {
      for (let token = sentences[sentence]!; token < sentences[sentence + 1]!; token++) {
        if (isContent(tags[token]!)) continue;
        this.style[lemmas[token]!]!++;
        this.styleCount++;
      }
    }
  }
}

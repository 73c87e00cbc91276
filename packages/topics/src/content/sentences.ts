import { Growing } from "@ontopic/core";
import type { Document, Span } from "@ontopic/corpus";
import type { Lexicon } from "@ontopic/lexicon";
import { addScaled, dot } from "@ontopic/vectors";
import { ContentWords, type Reading } from "./content-words.js";
import { DIMENSIONS } from "./lemma-content.js";
import { rolesOf } from "./roles.js";

/** The vectors of ten long books are all kept. A longer text has them summed again on each pass, and keeps only the last few. */
const VECTORS_KEPT = { all: 100_000, last: 4096 };
/** How much an encoder's vector counts beside the words'. On 176 articles, 0.5 to 0.85 did about equally well. */
const ENCODED_SHARE = 0.7;

/**
 * What each sentence of a document is about, in two forms: the distinct stems of its terms, and the sum of those terms'
 * vectors. Both forms of a sentence have the same length, its mass, so that their cosines can be compared.
 */
export class Sentences {
  readonly count: number;
  readonly dimensions: number;
  readonly terms: ContentWords;
  /** Sentence `s` makes the uses from `starts[s]` up to `starts[s + 1]`: one for each of its distinct stems. */
  readonly starts: Uint32Array;
  /** By use: the stem, the first token of the sentence that has it, and the stem's part of that token's weight. */
  readonly stems: Uint32Array;
  readonly tokens: Uint32Array;
  readonly weights: Float32Array;
  /** By sentence: the root of the sum of its squared weights. */
  readonly masses: Float32Array;
  /** By sentence: its `Role`s. */
  readonly roles: Uint8Array;
  /** The vectors, in slots that a very long text writes over, and the sentence that each slot holds. */
  private readonly ring: Float32Array;
  private readonly slots: Float32Array[];
  private readonly held: Int32Array;

  constructor(
    readonly lexicon: Lexicon,
    readonly document: Document,
    reading?: Reading,
  ) {
    const { sentences, lemmas } = document;
    const terms = new ContentWords(lexicon, document, reading);
    this.count = sentences.length - 1;
    this.terms = terms;
    this.dimensions = DIMENSIONS + (document.vectors?.[0]?.length ?? 0);
    this.roles = rolesOf(document);
    this.starts = new Uint32Array(sentences.length);
    this.masses = new Float32Array(this.count);
    const [stems, tokens] = [new Growing(lemmas.length), new Growing(lemmas.length)];
    const lastSentence = new Int32Array(terms.stemCount).fill(-1);
    for (let sentence = 0; sentence < this.count; sentence++) {
      for (let token = sentences[sentence]!; token < sentences[sentence + 1]!; token++) {
        if (terms.weight(token) === 0) continue;
        const own = terms.stems[lemmas[token]!]!;
        for (let i = 0; i < own.length; i++) {
          if (lastSentence[own[i]!] === sentence) continue;
          lastSentence[own[i]!] = sentence;
          stems.push(own[i]!);
          tokens.push(token);
        }
      }
      this.starts[sentence + 1] = stems.length;
    }
    [this.stems, this.tokens, this.weights] = [stems.view(), tokens.view(), new Float32Array(tokens.length)];
    for (let sentence = 0, use = 0; sentence < this.count; sentence++) {
      let squares = 0;
      for (; use < this.starts[sentence + 1]!; use++) {
        const token = this.tokens[use]!;
        this.weights[use] = terms.weight(token) / Math.sqrt(terms.stems[lemmas[token]!]!.length);
        squares += this.weights[use]! ** 2;
      }
      this.masses[sentence] = Math.sqrt(squares);
    }
    this.held = new Int32Array(this.count > VECTORS_KEPT.all ? VECTORS_KEPT.last : this.count).fill(-1);
    this.ring = new Float32Array(this.held.length * this.dimensions);
    this.slots = new Array(this.held.length);
  }

  /** Visits the first token of each distinct term of the sentence. */
  eachTerm(sentence: number, visit: (entry: number, weight: number, token: number) => void): void {
    for (let use = this.starts[sentence]!; use < this.starts[sentence + 1]!; use++) {
      const token = this.tokens[use]!;
      if (token !== this.tokens[use + 1]) visit(this.document.lemmas[token]!, this.terms.weight(token), token);
    }
  }

  /** Zero if none of its terms is known. Callers must not change it, nor keep it while reading far-off sentences. */
  vector(sentence: number): Float32Array {
    const slot = sentence % this.held.length;
    if (this.held[slot] === sentence) return this.slots[slot]!;
    this.slots[slot] ??= this.ring.subarray(slot * this.dimensions, (slot + 1) * this.dimensions);
    const vector = this.slots[slot];
    const encoded = this.document.vectors?.[sentence];
    if (encoded) this.blend(sentence, encoded, vector.fill(0));
    else this.sumVectors(sentence, vector.fill(0));
    this.held[slot] = sentence;
    return vector;
  }

  /** The words' sum and the encoder's vector side by side, so that a cosine is a weighted mean of theirs. */
  private blend(sentence: number, encoded: Float32Array, vector: Float32Array): void {
    const words = vector.subarray(0, DIMENSIONS);
    this.sumVectors(sentence, words);
    const share = dot(words, words) > 0 ? ENCODED_SHARE : 1;
    addScaled(words, words, Math.sqrt(1 - share) - 1);
    addScaled(vector.subarray(DIMENSIONS), encoded, Math.sqrt(share) * this.masses[sentence]!);
  }

  private sumVectors(sentence: number, sum: Float32Array): void {
    const { terms, tokens } = this;
    for (let use = this.starts[sentence]!; use < this.starts[sentence + 1]!; use++) {
      const token = tokens[use]!;
      const vector = token !== tokens[use + 1] && terms.vector(this.document.lemmas[token]!);
      if (vector) addScaled(sum, vector, terms.weight(token));
    }
    const length = Math.sqrt(dot(sum, sum));
    if (length > 0) addScaled(sum, sum, this.masses[sentence]! / length - 1);
  }

  /** The sentences of a span that have stems, leaving out any that has just the stems of an earlier one. */
  distinct({ first, end }: Span): number[] {
    const firsts = new Map<number, number>();
    for (let sentence = first; sentence < end; sentence++) {
      const key = this.fingerprint(sentence);
      if (this.masses[sentence]! > 0 && !firsts.has(key)) firsts.set(key, sentence);
    }
    return [...firsts.values()];
  }

  /** 53 bits that depend on the stems but not on their order. */
  fingerprint(sentence: number): number {
    let [high, low] = [0, 0];
    for (let use = this.starts[sentence]!; use < this.starts[sentence + 1]!; use++) {
      const mixed = scramble(this.stems[use]! + 1);
      high += mixed;
      low += scramble(mixed);
    }
    return (high >>> 11) * 2 ** 32 + (low >>> 0);
  }
}

function scramble(value: number): number {
  const bits = Math.imul(value ^ (value >>> 16), 0x9e3779b1);
  return Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
}

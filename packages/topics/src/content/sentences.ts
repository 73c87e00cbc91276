import { Growing } from "@ontopic/core";
import { type Document, type Span, Tag } from "@ontopic/corpus";
import type { Lexicon } from "@ontopic/lexicon";
import { addScaled, dot } from "@ontopic/vectors";
import { ContentWords, type Link } from "./content-words.js";

/** WordNet's "Bush" is seldom the text's, so a name adds less to a sentence's vector than to its stems. */
const NAME_SHARE = 0.6;
/** Those of a long book. A longer text has its vectors summed again on each pass. */
const VECTORS_KEPT = 30_000;

/**
 * What each sentence of a document is about, in two forms: the distinct stems of its terms, and the sum of those terms'
 * vectors. Both forms of a sentence have the same length, its mass, so that their cosines can be compared.
 */
export class Sentences {
  readonly count: number;
  readonly terms: ContentWords;
  /** Sentence `s` makes the uses from `starts[s]` up to `starts[s + 1]`: one for each of its distinct stems. */
  readonly starts: Uint32Array;
  /** By use: the stem, the first token of the sentence that has it, and the stem's part of that token's weight. */
  readonly stems: Uint32Array;
  readonly tokens: Uint32Array;
  readonly weights: Float32Array;
  /** By sentence: the root of the sum of its squared weights. */
  readonly masses: Float32Array;
  /** A ring of vectors that are written over, since allocating them would be most of a long text's cost. */
  private readonly slots: { sentence: number; vector: Float32Array }[] = [];

  constructor(
    readonly lexicon: Lexicon,
    readonly document: Document,
    links?: readonly Link[],
  ) {
    const { sentences, lemmas } = document;
    this.count = sentences.length - 1;
    this.terms = new ContentWords(lexicon, document, links);
    this.starts = new Uint32Array(sentences.length);
    const [stems, tokens] = [new Growing(), new Growing()];
    const lastSentence = new Int32Array(this.terms.stemCount).fill(-1);
    for (let sentence = 0; sentence < this.count; sentence++) {
      for (let token = sentences[sentence]!; token < sentences[sentence + 1]!; token++) {
        if (this.terms.weight(token) === 0) continue;
        for (const stem of this.terms.stems[lemmas[token]!]!) {
          if (lastSentence[stem] === sentence) continue;
          lastSentence[stem] = sentence;
          stems.push(stem);
          tokens.push(token);
        }
      }
      this.starts[sentence + 1] = stems.length;
    }
    [this.stems, this.tokens] = [stems.view(), tokens.view()];
    this.weights = new Float32Array(tokens.length).map((_, use) => {
      const token = this.tokens[use]!;
      return this.terms.weight(token) / Math.sqrt(this.terms.stems[lemmas[token]!]!.length);
    });
    this.masses = new Float32Array(this.count).map((_, sentence) => {
      let squares = 0;
      for (let use = this.starts[sentence]!; use < this.starts[sentence + 1]!; use++)
        squares += this.weights[use]! ** 2;
      return Math.sqrt(squares);
    });
  }

  /** Visits the first token of each distinct term of the sentence. */
  eachTerm(sentence: number, visit: (entry: number, weight: number, token: number) => void): void {
    for (let use = this.starts[sentence]!; use < this.starts[sentence + 1]!; use++) {
      const token = this.tokens[use]!;
      if (token !== this.tokens[use + 1]) visit(this.document.lemmas[token]!, this.terms.weight(token), token);
    }
  }

  /** Zero if WordNet has none of its terms. Callers must not change it, nor keep it while reading far-off sentences. */
  vector(sentence: number): Float32Array {
    const slot = sentence % VECTORS_KEPT;
    this.slots[slot] ??= { sentence: -1, vector: this.lexicon.vectors.zero() };
    const kept = this.slots[slot];
    if (kept.sentence !== sentence) this.sumVectors(sentence, kept.vector.fill(0));
    kept.sentence = sentence;
    return kept.vector;
  }

  private sumVectors(sentence: number, sum: Float32Array): void {
    const { vectors } = this.lexicon;
    this.eachTerm(sentence, (entry, weight, token) => {
      const word = this.terms.words[entry]!;
      const share = this.document.tags[token] === Tag.properNoun ? NAME_SHARE : 1;
      if (word >= 0) addScaled(sum, vectors.word(word), share * weight);
    });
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

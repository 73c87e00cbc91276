import { memoize, type PackedFiles, type PackedFormat, StringTable } from "@ontopic/core";
import { addScaled, dot, normalise, vectorMaker } from "@ontopic/vectors";
import type { SenseId, SynsetId, WordId } from "../ids.js";
import type { WordNet } from "../wordnet.js";
import { RowSum } from "./row-sum.js";

export const VECTORS_FORMAT: PackedFormat = { kind: "vector table", version: 1, remedy: "Reinstall @ontopic/lexicon." };

/** What each part of a synset adds to its vector, once the part's own sum has unit length. */
const SHARE = { members: 0.7, definition: 1, examples: 0.4, neighbours: 1 };
/** A synset such as "person" has hundreds of neighbours; this many, evenly spaced, stand for them. */
const MOST_NEIGHBOURS = 12;
/** The weight of a word too rare to have been trained: about that of the rarest that were. */
const RARE_WEIGHT = 1;

/**
 * Unit vectors that are close for words and senses of one topic, learned from WordNet alone. Those of common words are
 * stored. A synset's is composed from its words, its gloss and its neighbours, and a rare word's from its synsets.
 */
export class WordNetVectors {
  readonly checksum: string;
  readonly dimensions: number;
  /** A new zero vector. */
  readonly zero: () => Float32Array;
  /** As `zero`, for a cache. Vectors share buffers, so one that is kept would keep its short-lived neighbours too. */
  readonly zeroToKeep: () => Float32Array;
  private readonly part: RowSum;
  private readonly lemmas: StringTable;
  private readonly table: Int8Array;
  /** The table itself, or its projection on the axes, whose rows are filled as their words are looked up. */
  private readonly components: Int8Array;
  private readonly unpacked: Float32Array;
  private readonly weights: Float32Array;
  /** By word: its row plus 2, or 1 if it has none, or 0 until it is looked up. */
  private readonly rows: Int32Array;
  private readonly stored: (Float32Array | null)[];

  constructor(
    private readonly wordnet: WordNet,
    private readonly files: PackedFiles,
    private readonly axes?: readonly Float32Array[],
  ) {
    const file = files.open<{ dimensions: number }>(new URL("../../data/vectors.bin", import.meta.url), VECTORS_FORMAT);
    this.checksum = file.checksum;
    this.dimensions = axes?.length ?? file.meta.dimensions;
    this.unpacked = new Float32Array(file.meta.dimensions);
    this.zero = vectorMaker(this.dimensions);
    this.lemmas = StringTable.read(file, "lemmas");
    this.table = file.section("components", "i8");
    this.components = axes ? new Int8Array(this.lemmas.size * axes.length) : this.table;
    this.zeroToKeep = vectorMaker(this.dimensions);
    this.part = new RowSum(this.components, this.dimensions);
    this.weights = file.section("weights", "f32");
    this.rows = new Int32Array(wordnet.size.words);
    this.stored = new Array(this.lemmas.size).fill(null);
  }

  /** The same vectors projected on a few orthonormal axes: quicker, and comparable only with each other. */
  along(axes: readonly Float32Array[]): WordNetVectors {
    return new WordNetVectors(this.wordnet, this.files, axes);
  }

  word(word: WordId): Float32Array {
    const row = this.rowOf(word);
    return row < 0 ? this.rareWord(word) : (this.stored[row] ?? this.expand(row));
  }

  /** How much the word says about a topic: near 0 for "thing", about 1 for "volcano". */
  weight(word: WordId): number {
    const row = this.rowOf(word);
    return row < 0 ? RARE_WEIGHT : this.weights[row]!;
  }

  readonly synset = memoize(45_000, (synset: SynsetId) => this.compose(synset, -1));

  /**
   * Its synset's vector, composed without the sense's own word, which would blur it with the word's other senses.
   * Made anew on each call.
   */
  sense(sense: SenseId): Float32Array {
    return this.compose(this.wordnet.synsetOf(sense), this.wordnet.wordOf(sense));
  }

  private compose(synset: SynsetId, without: WordId): Float32Array {
    const { wordnet } = this;
    const sum = this.zeroToKeep();
    this.addMembers(synset, without);
    this.part.moveInto(sum, SHARE.members);
    this.addWords(wordnet.glossWords(synset), 1, without);
    this.part.moveInto(sum, SHARE.definition);
    this.addWords(wordnet.exampleWords(synset), 1, without);
    this.part.moveInto(sum, SHARE.examples);
    const neighbours = wordnet.related(synset);
    for (let at = 0, step = Math.max(1, neighbours.length / MOST_NEIGHBOURS); at < neighbours.length; at += step) {
      this.addMembers(neighbours[Math.floor(at)]!, without);
      this.addWords(wordnet.glossWords(neighbours[Math.floor(at)]!), 0.5, without);
    }
    this.part.moveInto(sum, SHARE.neighbours);
    return normalise(sum);
  }

  private readonly rareWord = memoize(10_000, (word: WordId): Float32Array => {
    const sum = this.zeroToKeep();
    for (const sense of this.wordnet.senses(word)) addScaled(sum, this.synset(this.wordnet.synsetOf(sense)), 1);
    return normalise(sum);
  });

  /** A word with many senses says less about any one of them. */
  private addMembers(synset: SynsetId, without: WordId): void {
    for (const sense of this.wordnet.members(synset)) {
      const word = this.wordnet.wordOf(sense);
      if (word !== without) this.addStored(word, 1 / Math.sqrt(this.wordnet.senseCount(word)));
    }
  }

  private addWords(words: Uint32Array, scale: number, without: WordId): void {
    for (let i = 0; i < words.length; i++) if (words[i] !== without) this.addStored(words[i]!, scale);
  }

  private addStored(word: WordId, scale: number): void {
    const row = this.rowOf(word);
    if (row >= 0) this.part.add(row, scale * this.weights[row]!);
  }

  private rowOf(word: WordId): number {
    this.rows[word] ||= this.lookUp(word) + 2;
    return this.rows[word]! - 2;
  }

  private lookUp(word: WordId): number {
    const { axes, unpacked } = this;
    const row = this.lemmas.find(this.wordnet.lemma(word)) ?? -1;
    if (!axes || row < 0) return row;
    unpacked.set(this.table.subarray(row * unpacked.length, (row + 1) * unpacked.length));
    for (let i = 0; i < axes.length; i++) this.components[row * axes.length + i] = Math.round(dot(unpacked, axes[i]!));
    return row;
  }

  private expand(row: number): Float32Array {
    const vector = this.zeroToKeep();
    vector.set(this.components.subarray(row * this.dimensions, (row + 1) * this.dimensions));
    this.stored[row] = vector;
    return normalise(vector);
  }
}

import { memoize, type PackedFile, PackedFiles, StringTable } from "@ontopic/core";
import { dot, vectorMaker } from "./algebra.js";
import { blend, piecesOf } from "./pieces.js";
import {
  frequencyFromByte,
  LEVELS,
  ROWS_A_SECTION,
  WEIGHT_STEPS,
  WORD_TABLE_FORMAT,
  type WordTableMeta,
} from "./table-format.js";
import type { WordVector, WordVectors } from "./word-vectors.js";

/** A word that is known only by its pieces may mean something else than they do. */
const PIECE_WEIGHT = 0.6;
const [WORDS_KEPT, PIECED_KEPT] = [20_000, 5000];
const FREQUENCIES = new Float64Array(256).map((_, byte) => frequencyFromByte(byte));

/**
 * Vectors for today's words, names and terms, distilled from a sentence encoder. The weighted sum of a passage's words
 * is close to that of another on the same topic. The first dimensions are the broadest, so a prefix of each serves too.
 */
export class WordTable implements WordVectors {
  readonly checksum: string;
  readonly dimensions: number;
  private readonly file: PackedFile<WordTableMeta>;
  private readonly words: StringTable;
  private readonly weights: Uint8Array;
  private readonly frequencies: Uint8Array;
  private readonly sections: (Uint8Array | undefined)[];
  /** By row: what gives it unit length, or 0 until it is first read. */
  private readonly scales: Float64Array;
  private readonly scratch: Float32Array;
  /** By dimension, then by four-bit code. */
  private readonly values: Float32Array;
  private readonly zero: () => Float32Array;

  constructor(files = new PackedFiles()) {
    this.file = files.open(new URL("../data/words.bin", import.meta.url), WORD_TABLE_FORMAT);
    const { spreads } = this.file.meta;
    this.checksum = this.file.checksum;
    this.dimensions = spreads.length;
    this.words = StringTable.read(this.file, "words");
    this.weights = this.file.section("weights", "u8");
    this.frequencies = this.file.section("frequencies", "u8");
    this.values = Float32Array.from(spreads.flatMap((spread) => LEVELS.map((level) => spread * level)));
    this.zero = vectorMaker(this.dimensions);
    this.scratch = this.zero();
    this.scales = new Float64Array(this.weights.length);
    this.sections = new Array(Math.ceil(this.weights.length / ROWS_A_SECTION)).fill(undefined);
  }

  /** Null for a word without one, as inflected forms are. */
  rowOf(word: string): number | null {
    return this.words.find(word);
  }

  has(word: string): boolean {
    return this.rowOf(word) !== null;
  }

  readonly at = memoize(WORDS_KEPT, (row: number) => this.read(row));

  /** Of a word that has a row. */
  own(word: string): WordVector | null {
    const row = this.rowOf(word);
    return row === null ? null : this.at(row);
  }

  /** A word without a row is read through its base form, its words, or the common words that it is joined from. */
  of(word: string): WordVector | null {
    return this.own(word) ?? this.throughPieces(word);
  }

  private readonly throughPieces = memoize(PIECED_KEPT, (word: string): WordVector | null => {
    const { pieces, guessed } = piecesOf(word, (piece) => this.frequencyOf(piece));
    const parts = pieces.flatMap((piece) => this.of(piece) ?? []);
    if (pieces.length === 1 && parts[0]) return parts[0];
    return blend(word, parts, guessed ? PIECE_WEIGHT : 1);
  });

  private frequencyOf(word: string): number | null {
    const row = this.words.find(word);
    return row === null ? null : this.frequencyAt(row);
  }

  weightAt(row: number): number {
    return this.weights[row]! / WEIGHT_STEPS;
  }

  frequencyAt(row: number): number {
    return FREQUENCIES[this.frequencies[row]!]!;
  }

  /**
   * Writes as much of a row's vector as `into` has room for. A packed row is an eighth of the size, so unpacking it
   * again is quicker than fetching a kept vector from memory.
   */
  unpack(row: number, into: Float32Array): Float32Array {
    if (this.scales[row] === 0) {
      const levels = this.levelsOf(row, this.scratch, 1);
      this.scales[row] = 1 / Math.sqrt(dot(levels, levels));
    }
    return this.levelsOf(row, into, this.scales[row]!);
  }

  private levelsOf(row: number, into: Float32Array, scale: number): Float32Array {
    const { values } = this;
    const section = Math.floor(row / ROWS_A_SECTION);
    this.sections[section] ??= this.file.section(`rows.${section}`, "u8");
    const codes = this.sections[section];
    const gain = scale - 1;
    for (let i = 0, at = ((row % ROWS_A_SECTION) * this.dimensions) >> 1; i < into.length; i += 2, at++) {
      const even = values[(i << 4) | (codes[at]! & 15)]!;
      const odd = values[(i << 4) | 16 | (codes[at]! >> 4)]!;
      into[i] = even + gain * even;
      into[i + 1] = odd + gain * odd;
    }
    return into;
  }

  private read(row: number): WordVector {
    const vector = this.unpack(row, this.zero());
    return { word: this.words.get(row), vector, weight: this.weightAt(row), frequency: this.frequencyAt(row) };
  }
}

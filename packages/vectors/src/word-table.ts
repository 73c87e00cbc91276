import { memoize, type PackedFile, PackedFiles, StringTable } from "@ontopic/core";
import { normalise, vectorMaker } from "./algebra.js";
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
  private readonly sections: Uint8Array[] = [];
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
    return row === null ? null : frequencyFromByte(this.frequencies[row]!);
  }

  private read(row: number): WordVector {
    const { values, dimensions } = this;
    const section = Math.floor(row / ROWS_A_SECTION);
    this.sections[section] ??= this.file.section(`rows.${section}`, "u8");
    const codes = this.sections[section];
    const vector = this.zero();
    for (let i = 0, at = ((row % ROWS_A_SECTION) * dimensions) / 2; i < dimensions; i += 2, at++) {
      const pair = codes[at]!;
      vector[i] = values[(i << 4) | (pair & 15)]!;
      vector[i + 1] = values[(i << 4) | 16 | (pair >> 4)]!;
    }
    const [weight, frequency] = [this.weights[row]! / WEIGHT_STEPS, frequencyFromByte(this.frequencies[row]!)];
    return { word: this.words.get(row), vector: normalise(vector), weight, frequency };
  }
}

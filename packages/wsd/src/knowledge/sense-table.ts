import { firstWhere, hash, type PackedFormat, type SectionSource, type Sections } from "@ontopic/core";
import { dot, vectorMaker } from "@ontopic/vectors";
import type { Candidate } from "./knowledge.js";

/**
 * Sections: `keys`, the sorted hashes of sense keys; `rows`, one for each; and the usage model's `cues`. A row is the
 * topic vector and the usage vector, each a byte of scale and four bits a component, and then a byte for each fact.
 */
export const SENSE_TABLE_FORMAT: PackedFormat = { kind: "sense table", version: 1, remedy: "Reinstall @ontopic/wsd." };

export interface SenseTableMeta {
  /** Put before each key, so that no two hash alike. */
  salt: string;
  /** What one step of a stored cue is worth. */
  unit: number;
}

export type SenseRow = Omit<Candidate, "exampleWords" | "compoundWords">;

/** The leading dimensions of the word vectors. On held-out SemCor, 64 lose a fifth of a point against 128. */
export const TOPIC_DIMENSIONS = 96;
export const USAGE_DIMENSIONS = 32;
const USAGE_AT = 1 + TOPIC_DIMENSIONS / 2;
const FACTS_AT = USAGE_AT + 1 + USAGE_DIMENSIONS / 2;
const ROW_BYTES = FACTS_AT + 5;
/** Stored steps to 1. */
const [COSINE_STEPS, LOG_STEPS] = [50, 8];
/** The step between a vector's 16 levels, by its byte of scale. */
const STEPS = Float32Array.from({ length: 128 }, (_, scale) => 2 ** (scale / 8 - 12));

function pack(vector: Float32Array): number[] {
  // The best step for a normal variable (Max 1960), unless it would clip a component by much.
  const usual = 0.335 * Math.sqrt(dot(vector, vector) / vector.length);
  const wanted = Math.max(usual, ...vector.map((value) => Math.abs(value) / 9));
  const scale = STEPS.findIndex((step) => step >= wanted);
  const code = (i: number) => Math.max(0, Math.min(15, Math.round(vector[i]! / STEPS[scale]! + 7.5)));
  return [scale, ...Array.from({ length: vector.length / 2 }, (_, i) => code(2 * i) | (code(2 * i + 1) << 4))];
}

function unpack(vector: Float32Array, bytes: Int8Array, start: number): Float32Array {
  const step = STEPS[bytes[start]!]!;
  for (let i = 0, at = start + 1; i < vector.length; i += 2, at++) {
    vector[i] = step * ((bytes[at]! & 15) - 7.5);
    vector[i + 1] = step * (((bytes[at]! >> 4) & 15) - 7.5);
  }
  return vector;
}

/** What was learned of each sense that has rivals, by sense key, so that it serves any WordNet version. */
export class SenseTable {
  private readonly keys: Int32Array;
  private readonly rows: Int8Array;
  private readonly zeroTopic = vectorMaker(TOPIC_DIMENSIONS);
  private readonly zeroUsage = vectorMaker(USAGE_DIMENSIONS);

  constructor(
    file: SectionSource,
    private readonly salt: string,
  ) {
    this.keys = file.section("keys", "i32");
    this.rows = file.section("rows", "i8");
  }

  static pack(byKey: ReadonlyMap<string, SenseRow>): { salt: string; sections: Sections } {
    for (let salt = 0; ; salt++) {
      const byHash = new Map([...byKey].map(([key, row]) => [hash(`${salt}${key}`), row]));
      if (byHash.size < byKey.size) continue;
      const keys = Int32Array.from(byHash.keys()).sort();
      const rows = new Int8Array(keys.length * ROW_BYTES);
      for (const [place, key] of keys.entries()) {
        const { topicVector, usageVector, typicality, currency, spread, links, capitalised } = byHash.get(key)!;
        const facts = [COSINE_STEPS * typicality, COSINE_STEPS * currency, LOG_STEPS * spread, LOG_STEPS * links];
        const bytes = [...pack(topicVector), ...pack(usageVector), ...facts.map(Math.round), Number(capitalised)];
        rows.set(bytes, place * ROW_BYTES);
      }
      return { salt: String(salt), sections: { keys, rows } };
    }
  }

  get(key: string): SenseRow | null {
    const { keys, rows } = this;
    const wanted = hash(this.salt + key);
    const row = firstWhere(keys.length, (at) => keys[at]! >= wanted);
    if (keys[row] !== wanted) return null;
    const start = row * ROW_BYTES;
    return {
      topicVector: unpack(this.zeroTopic(), rows, start),
      usageVector: unpack(this.zeroUsage(), rows, start + USAGE_AT),
      typicality: rows[start + FACTS_AT]! / COSINE_STEPS,
      currency: rows[start + FACTS_AT + 1]! / COSINE_STEPS,
      spread: rows[start + FACTS_AT + 2]! / LOG_STEPS,
      links: rows[start + FACTS_AT + 3]! / LOG_STEPS,
      capitalised: rows[start + FACTS_AT + 4] === 1,
    };
  }
}

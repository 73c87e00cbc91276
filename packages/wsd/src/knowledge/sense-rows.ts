import { firstWhere, hash, type SectionSource, type Sections } from "@ontopic/core";
import { dot } from "@ontopic/vectors";

/** The step between a vector's 16 levels, by its byte of scale. */
const STEPS = Float32Array.from({ length: 128 }, (_, scale) => 2 ** (scale / 8 - 12));

/** A byte of scale, and four bits a component. */
export function packVector(vector: Float32Array): number[] {
  // The best step for a normal variable (Max 1960), unless it would clip a component by much.
  const usual = 0.335 * Math.sqrt(dot(vector, vector) / vector.length);
  const wanted = Math.max(usual, ...vector.map((value) => Math.abs(value) / 9));
  const scale = STEPS.findIndex((step) => step >= wanted);
  const code = (i: number) => Math.max(0, Math.min(15, Math.round(vector[i]! / STEPS[scale]! + 7.5)));
  return [scale, ...Array.from({ length: vector.length / 2 }, (_, i) => code(2 * i) | (code(2 * i + 1) << 4))];
}

export function unpackVector(vector: Float32Array, bytes: Int8Array, start: number): Float32Array {
  const step = STEPS[bytes[start]!]!;
  for (let i = 0, at = start + 1; i < vector.length; i += 2, at++) {
    vector[i] = step * ((bytes[at]! & 15) - 7.5);
    vector[i + 1] = step * (((bytes[at]! >> 4) & 15) - 7.5);
  }
  return vector;
}

/**
 * Rows of bytes by sense key, so that they serve any WordNet version. Sections: `keys`, the sorted hashes of the keys, each
 * with `salt` before it so that no two hash alike; and `rows`, one for each.
 */
export class SenseRows {
  readonly bytes: Int8Array;
  private readonly keys: Int32Array;

  constructor(
    file: SectionSource,
    private readonly salt: string,
  ) {
    this.keys = file.section("keys", "i32");
    this.bytes = file.section("rows", "i8");
  }

  static pack<Row>(
    byKey: ReadonlyMap<string, Row>,
    bytesOf: (row: Row) => number[],
  ): { salt: string; sections: Sections } {
    for (let salt = 0; ; salt++) {
      const byHash = new Map([...byKey].map(([key, row]) => [hash(`${salt}${key}`), row]));
      if (byHash.size < byKey.size) continue;
      const keys = Int32Array.from(byHash.keys()).sort();
      const rows = Int8Array.from([...keys].flatMap((key) => bytesOf(byHash.get(key)!)));
      return { salt: String(salt), sections: { keys, rows } };
    }
  }

  /** Where the sense's row starts in `bytes`. */
  find(key: string): number | null {
    const { keys, bytes } = this;
    const wanted = hash(this.salt + key);
    const row = firstWhere(keys.length, (at) => keys[at]! >= wanted);
    return keys[row] === wanted ? row * (bytes.length / keys.length) : null;
  }
}

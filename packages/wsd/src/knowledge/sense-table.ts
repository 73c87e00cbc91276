import type { PackedFormat, SectionSource, Sections } from "@ontopic/core";
import { vectorMaker } from "@ontopic/vectors";
import type { Candidate } from "./knowledge.js";
import { packVector, SenseRows, unpackVector } from "./sense-rows.js";

/** `SenseRows`, and the usage model's `cues`. A row is the topic vector, the usage vector, and a byte for each fact. */
export const SENSE_TABLE_FORMAT: PackedFormat = { kind: "sense table", version: 1, remedy: "Reinstall @ontopic/wsd." };

export interface SenseTableMeta {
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
/** Stored steps to 1. */
const [COSINE_STEPS, LOG_STEPS] = [50, 8];

/** What was learned of each sense that has rivals. */
export class SenseTable {
  private readonly rows: SenseRows;
  private readonly zeroTopic = vectorMaker(TOPIC_DIMENSIONS);
  private readonly zeroUsage = vectorMaker(USAGE_DIMENSIONS);

  constructor(file: SectionSource, salt: string) {
    this.rows = new SenseRows(file, salt);
  }

  static pack(byKey: ReadonlyMap<string, SenseRow>): { salt: string; sections: Sections } {
    return SenseRows.pack(byKey, ({ topicVector, usageVector, typicality, currency, spread, links, capitalised }) => {
      const facts = [COSINE_STEPS * typicality, COSINE_STEPS * currency, LOG_STEPS * spread, LOG_STEPS * links];
      return [...packVector(topicVector), ...packVector(usageVector), ...facts.map(Math.round), Number(capitalised)];
    });
  }

  get(key: string): SenseRow | null {
    const [start, { bytes }] = [this.rows.find(key), this.rows];
    if (start === null) return null;
    return {
      topicVector: unpackVector(this.zeroTopic(), bytes, start),
      usageVector: unpackVector(this.zeroUsage(), bytes, start + USAGE_AT),
      typicality: bytes[start + FACTS_AT]! / COSINE_STEPS,
      currency: bytes[start + FACTS_AT + 1]! / COSINE_STEPS,
      spread: bytes[start + FACTS_AT + 2]! / LOG_STEPS,
      links: bytes[start + FACTS_AT + 3]! / LOG_STEPS,
      capitalised: bytes[start + FACTS_AT + 4] === 1,
    };
  }
}

import type { PackedFormat } from "@ontopic/core";
import type { Unit } from "../units.js";

/** An index is a folder of packed files: its segments, and a manifest that lists them. */
export const INDEX_FORMAT: PackedFormat = {
  kind: "index",
  version: 1,
  remedy: "Build it again with `ontopic index build PATH... --out DIR`.",
};

export const SEGMENT_FORMAT: PackedFormat = { ...INDEX_FORMAT, kind: "index segment" };

export const MANIFEST_NAME = "index.ontopic";

/** The checksum in the name keeps an old and a new build's segments apart until the manifest changes. */
export const segmentName = (number: number, checksum: string): string => `segment-${number}-${checksum}.ontopic`;
export const SEGMENT_NAME = /^segment-\d+-[0-9a-f]{8}\.ontopic$/;

export interface Manifest {
  analyzer: string;
  /** Absent means 1. */
  analyzerVersion?: number;
  unit: Unit;
  documents: number;
  units: number;
  words: number;
  /** Their checksums, in order. */
  segments: string[];
}

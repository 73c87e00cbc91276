import type { MeasureInfo } from "@ontopic/core";
import type { GroupResult, ScoreResult } from "@ontopic/measures";
import type { CountResult } from "@ontopic/search";
import type { SimilarityResult } from "@ontopic/similarity";
import type { SegmentResult } from "@ontopic/topics";
import type { WsdResult } from "@ontopic/wsd";
import type { Terminal } from "./terminal/text.js";

/** The results that a report can show, by the name of their command. */
export interface Results {
  score: ScoreResult;
  group: { id: string; name?: string } & GroupResult;
  similarity: SimilarityResult;
  wsd: WsdResult;
  segment: SegmentResult;
  count: CountResult;
}
export type Command = keyof Results;

/** A result, with the text that its offsets point into where it has one. */
export interface Item<Result> {
  result: Result;
  text?: string;
}

/** What a report needs to know besides the results. */
export interface Style extends Terminal {
  /** Descriptions and directions, by name. */
  measures: Readonly<Record<string, MeasureInfo>>;
}

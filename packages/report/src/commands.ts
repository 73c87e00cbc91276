import type { MeasureInfo, Paged } from "@ontopic/core";
import type { RawText } from "@ontopic/corpus";
import type { GroupResult, ModelResult, ScoreResult } from "@ontopic/measures";
import type { CountResult } from "@ontopic/search";
import type { SimilarityResult } from "@ontopic/similarity";
import type { SegmentResult } from "@ontopic/topics";
import type { WsdResult as WholeWsdResult, WsdToken } from "@ontopic/wsd";
import type { Terminal } from "./terminal/text.js";

/** The tokens of a long document need not be in memory together. */
export type WsdResult = Omit<WholeWsdResult, "tokens"> & { tokens: WsdToken[] | Paged<WsdToken> };

/** The results that a report can show, by the name of their command. */
export interface Results {
  score: ScoreResult;
  group: { id: string; name?: string } & GroupResult;
  topics: { id: string } & ModelResult;
  similarity: SimilarityResult;
  wsd: WsdResult;
  segment: SegmentResult;
  count: CountResult;
}
export type Command = keyof Results;

/** The text that a result's offsets point into, with what its reader knows of it. */
export interface Source extends Omit<RawText, "id"> {
  /** As `shownText` gives it. Default: `text`. */
  shown?: string;
}

/** A result, with its text where it has one. */
export interface Item<Result> extends Partial<Source> {
  result: Result;
}

/** What a report needs to know besides the results. */
export interface Style extends Terminal {
  /** Descriptions and directions, by name. */
  measures: Readonly<Record<string, MeasureInfo>>;
  /** How much a table shows. `blocks`: those of a document that has the table to itself. `all`: everything, of every record. */
  detail?: "blocks" | "all";
  /** The records come least focused first. A table keeps that order, and the rows of one record take it too. */
  sorted?: boolean;
}

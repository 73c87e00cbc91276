import type { GroupResult as GroupScores, ModelResult, ScoreResult, SegmentResult } from "@ontopic/measures";
import type { CountResult } from "@ontopic/search";
import type { SimilarityResult } from "@ontopic/similarity";
import type { WsdResult } from "@ontopic/wsd";

export interface GroupResult extends GroupScores {
  /** The input's, else its number from 0. */
  id: string;
  /** What its file calls it, besides its id. */
  name?: string;
}

export interface TopicsResult extends ModelResult {
  /** The input's, else its number from 0. On the command line, its file. */
  id: string;
}

/** What each command gives for one record of its input. */
export interface Results {
  score: ScoreResult;
  group: GroupResult;
  topics: TopicsResult;
  similarity: SimilarityResult;
  wsd: WsdResult;
  segment: SegmentResult;
  count: CountResult;
}

export type Command = keyof Results;

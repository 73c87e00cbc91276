import type { ListReader } from "../groups/readers.js";
import { contrastOf } from "./contrast.js";
import { Gist } from "./gist.js";

export interface JudgedTopic {
  words: readonly string[];
  homogeneity: number | null;
}

export interface ModelFit {
  quality: number | null;
  homogeneity: number | null;
  diversity: number | null;
  /** For each topic, the place of a better one that says the same. */
  duplicateOf: (number | null)[];
  /** With `explain`. */
  overlaps?: number[][];
  notes: string[];
}

// The constants of this folder were chosen on the models that the experiment `model-choice` marks as seen.
/** The overlap above which the worse of two topics is a duplicate. */
const DUPLICATE = 0.85;
/** A model with this many distinct topics keeps 63% of its quality, and one with twice as many 98%. */
const FEW_TOPICS = 3;

const ONLY_SHARED = "so only shared words show overlap. Compare models of one size.";

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

/** Takes the topics best first. Each one's novelty is what it adds to the nearest of those before it. */
function compare(gists: readonly Gist[], scores: readonly number[]) {
  const order = [...gists.keys()].sort((a, b) => scores[b]! - scores[a]!);
  const novelty = gists.map(() => 1);
  const duplicateOf = gists.map((): number | null => null);
  for (const [rank, topic] of order.entries()) {
    let nearest = DUPLICATE;
    for (const better of order.slice(0, rank)) {
      const overlap = gists[topic]!.overlap(gists[better]!);
      novelty[topic] = Math.min(novelty[topic]!, 1 - overlap);
      // It names a topic that stays when every duplicate is dropped.
      if (overlap > nearest && duplicateOf[better] === null) [nearest, duplicateOf[topic]] = [overlap, better];
    }
  }
  return { novelty, duplicateOf };
}

function notesOn({ isForeign }: ListReader, gists: readonly Gist[], judged: number): string[] {
  const count = gists.length;
  if (count === 0) return ["The model has no topics."];
  const notes = count === 1 ? ["Diversity needs two topics."] : [];
  if (2 * judged < count) notes.push("Most of the topics cannot be judged. Their own notes say why.");
  else if (judged < count) notes.push(`${count - judged} of the topics cannot be judged, and add nothing to quality.`);
  if (2 * sum(gists.map(({ known }) => known)) < count)
    notes.push(
      isForeign
        ? `Most words are not known to the encoder, ${ONLY_SHARED}`
        : `Most words are not known as English, ${ONLY_SHARED} Other languages need a multilingual model: see --encoder.`,
    );
  return notes;
}

/** How good a topic model is, given how focused each of its topics is. */
export function modelFit(reader: ListReader, topics: readonly JudgedTopic[], { explain = false } = {}): ModelFit {
  const gists = topics.map(({ words }) => new Gist(reader, words));
  const scores = topics.map(({ homogeneity }) => homogeneity ?? 0);
  const { novelty, duplicateOf } = compare(gists, scores);
  const [count, judged] = [topics.length, topics.filter(({ homogeneity }) => homogeneity !== null).length];
  const canJudge = judged > 0 && 2 * judged >= count;
  const worth = sum(scores.map((score, i) => Math.sqrt(score) * novelty[i]!)) / count;
  const counted = novelty.map((share, i) => (topics[i]!.homogeneity === null ? 0 : share));
  const breadth = 1 - Math.exp(-((sum(counted) / FEW_TOPICS) ** 2));
  return {
    quality: canJudge ? worth * breadth * contrastOf(gists, counted) : null,
    homogeneity: canJudge ? sum(scores) / judged : null,
    diversity: count > 1 ? sum(novelty) / count : null,
    duplicateOf,
    ...(explain && { overlaps: gists.map((a) => gists.map((b) => a.overlap(b))) }),
    notes: notesOn(reader, gists, judged),
  };
}

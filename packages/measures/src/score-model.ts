import { setImmediate } from "node:timers/promises";
import { chooseMeasures, type MeasureInfo, OntopicError } from "@ontopic/core";
import type { Resources } from "@ontopic/similarity";
import { checkGroup, invertedRbo, modelFit, readerFor, uniqueWords } from "@ontopic/topics";
import type { ModelResult } from "./results.js";
import { type GroupOptions, scoreGroup } from "./score-group.js";
import { meanScores } from "./scores.js";
import { MEASURES } from "./table.js";

/** One topic of a model. */
export interface NamedList {
  id: string;
  name?: string;
  words: readonly string[];
}

/** Every name that a model's `measures` may hold. A measure of groups is averaged over the topics. */
export const MODEL_MEASURES: Readonly<Record<string, MeasureInfo>> = {
  ...MEASURES,
  "unique-words": { description: "The share of the topics' first ten words that are distinct", direction: "higher" },
  "inverted-rbo": { description: "1 less the mean rank-biased overlap of two topics", direction: "higher" },
};

/** Each two topics are compared. */
const MOST_TOPICS = 5000;
/** Scoring never waits, so it lets other work in this often. */
const TOPICS_A_TURN = 16;

/** With `explain`, adds `overlaps`. */
export async function scoreModel(
  resources: Resources,
  lists: readonly NamedList[],
  { explain, ...options }: GroupOptions,
): Promise<ModelResult> {
  if (lists.length > MOST_TOPICS) {
    const cause = `a model may have at most ${MOST_TOPICS} topics, and this one has ${lists.length}`;
    throw new OntopicError("LIMIT_EXCEEDED", `${cause}. To score each list by itself, use "group".`);
  }
  const averaged = chooseMeasures(options.measures ?? "npmi", MODEL_MEASURES).filter(
    (name) => name !== "homogeneity" && Object.hasOwn(MEASURES, name),
  );
  const words = lists.map((list) => list.words);
  words.forEach(checkGroup);
  const reader = await readerFor(resources.lexicon, words.flat(), options);
  const ofTopic = { ...options, reader, measures: ["homogeneity", ...averaged] };
  const groups = [];
  for (const { id, name, words } of lists) {
    if (groups.length % TOPICS_A_TURN === TOPICS_A_TURN - 1) await setImmediate();
    options.signal?.throwIfAborted();
    groups.push({ id, ...(name !== undefined && { name }), ...(await scoreGroup(resources, words, ofTopic)) });
  }
  const { duplicateOf, overlaps, notes, ...figures } = modelFit(reader, groups, { explain });
  return {
    ...figures,
    measures: {
      ...meanScores(
        groups.map(({ measures }) => measures),
        averaged,
      ),
      "unique-words": uniqueWords(words),
      "inverted-rbo": invertedRbo(words),
    },
    topics: groups.map((group, i) => ({ ...group, duplicateOf: lists[duplicateOf[i] ?? -1]?.id ?? null })),
    ...(overlaps && { overlaps }),
    notes,
  };
}

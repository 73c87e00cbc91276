import { chooseMeasures } from "@ontopic/core";
import type { Resources } from "@ontopic/similarity";
import { canCount, groupFit, type ReaderOptions, type ReadOptions, readGroup, seemsForeign } from "@ontopic/topics";
import { COHERENCE_MEASURES } from "./coherence/coherence-measures.js";
import { countsSoFar } from "./coherence/sample-counts.js";
import type { GroupResult } from "./results.js";
import { groupSample, measureSample } from "./sample.js";
import { nullScores } from "./scores.js";
import { DEFAULT_MEASURES, MEASURES, SAMPLE_MEASURES } from "./table.js";

export interface GroupOptions extends ReaderOptions {
  /** Names from `MEASURES`, or "all". */
  measures?: string | readonly string[];
  /** Adds `pairs`. */
  explain?: boolean;
}

const NOT_ENGLISH =
  "Many of the words are not known as English. Other languages need a multilingual model: see --encoder.";
const ONLY_ENGLISH = "The measures that need WordNet or the built-in counts are for English words only.";

/** The measures that read nothing but hit counts. */
const COUNTED = ["web-sim", ...Object.keys(COHERENCE_MEASURES)];

export async function scoreGroup(
  resources: Resources,
  words: readonly string[],
  options: GroupOptions & ReadOptions,
): Promise<GroupResult> {
  const asked = options.measures ? chooseMeasures(options.measures, MEASURES) : DEFAULT_MEASURES.group;
  const names = asked.filter((name) => name !== "homogeneity");
  const group = await readGroup(resources, words, options);
  const notes = new Set(group.notes);
  const { reader } = group;
  if (!reader.isForeign && group.missing.length > 0 && seemsForeign(resources.lexicon, words)) notes.add(NOT_ENGLISH);
  const possible = names.filter(
    (name) => !reader.isForeign || (COUNTED.includes(name) && canCount(resources.counts, reader)),
  );
  if (possible.length < names.length) notes.add(ONLY_ENGLISH);
  const tooFew = group.queries.length < 2;
  if (tooFew) notes.add("A group needs two different known words.");
  const sample = groupSample(resources, group, notes, options);
  const measures = { ...nullScores(names), ...(await measureSample(sample, tooFew ? [] : possible, SAMPLE_MEASURES)) };
  const counts = await countsSoFar(sample);
  const counted = counts && { index: resources.counts, counts };
  const focus =
    asked.includes("homogeneity") && !tooFew ? await groupFit(resources, group, { ...options, counted }) : null;
  for (const note of focus?.notes ?? []) notes.add(note);
  return {
    words: [...words],
    label: focus?.label ?? null,
    missing: group.missing,
    homogeneity: focus?.homogeneity ?? null,
    measures,
    outlier: focus?.outlier ?? null,
    fit: focus?.fit ?? (asked.includes("homogeneity") ? words.map(() => null) : []),
    parts: focus?.parts ?? [],
    ...(focus?.pairs && { pairs: focus.pairs }),
    notes: [...notes],
  };
}

import { chooseMeasures, type WorkOptions } from "@ontopic/core";
import type { Resources } from "@ontopic/similarity";
import { groupFit, readGroup } from "@ontopic/topics";
import { countsSoFar } from "./coherence/sample-counts.js";
import type { GroupResult } from "./results.js";
import { groupSample, measureSample } from "./sample.js";
import { nullScores } from "./scores.js";
import { DEFAULT_MEASURES, MEASURES, SAMPLE_MEASURES } from "./table.js";

export interface GroupOptions extends WorkOptions {
  /** Names from `MEASURES`, or "all". */
  measures?: string | readonly string[];
  /** Adds `pairs`. */
  explain?: boolean;
}

export async function scoreGroup(
  resources: Resources,
  words: readonly string[],
  options: GroupOptions,
): Promise<GroupResult> {
  const asked = options.measures ? chooseMeasures(options.measures, MEASURES) : DEFAULT_MEASURES.group;
  const names = asked.filter((name) => name !== "homogeneity");
  const group = await readGroup(resources, words, options);
  const notes = new Set(group.notes);
  const tooFew = group.queries.length < 2;
  if (tooFew) notes.add("A group needs two different known words.");
  const sample = groupSample(resources, group, notes, options);
  const measures = tooFew ? nullScores(names) : await measureSample(sample, names, SAMPLE_MEASURES);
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

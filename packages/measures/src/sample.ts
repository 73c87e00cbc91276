import type { MeasureInfo, Scores, WorkOptions } from "@ontopic/core";
import type { Term } from "@ontopic/lexicon";
import type { Resources } from "@ontopic/similarity";
import type { Group } from "@ontopic/topics";
import { MeasuredWord, perWord } from "./measured-word.js";

/** A distinct topic word of a block, or a term of a group. */
export interface Entry {
  word: MeasuredWord;
  /** How often it occurs, and how often as a noun. */
  count: number;
  nouns: number;
}

/** What is measured: the topic words of one block, or the terms of one group. Every measure gets the same object. */
export class Sample {
  private readonly shared = new Map<unknown, unknown>();

  constructor(
    readonly kind: "block" | "group",
    readonly resources: Resources,
    /** The most frequent first, ties by first appearance. */
    readonly entries: readonly Entry[],
    /** The words that are compared pair by pair. WordNet has them all. */
    readonly leading: readonly MeasuredWord[],
    /** What a count source is asked for. */
    readonly queries: readonly string[],
    /** A measure that gives null says why here. */
    readonly notes: Set<string>,
    readonly options: WorkOptions,
  ) {}

  /** The result of `compute`, worked out once for all the measures that ask. */
  once<Value>(compute: (sample: Sample) => Value): Value {
    if (!this.shared.has(compute)) this.shared.set(compute, compute(this));
    return this.shared.get(compute) as Value;
  }

  withResources(resources: Resources): Sample {
    if (resources === this.resources) return this;
    return new Sample(this.kind, resources, this.entries, this.leading, this.queries, this.notes, this.options);
  }

  /** The result of `compute`, if a measure has asked for it. */
  known<Value>(compute: (sample: Sample) => Value): Value | undefined {
    return this.shared.get(compute) as Value | undefined;
  }

  /** For a measure to return when it cannot be computed. */
  undefinedBecause(reason: string): null {
    this.notes.add(reason);
    return null;
  }
}

export interface Measure extends MeasureInfo {
  compute(sample: Sample): number | null | Promise<number | null>;
}

/** The named measures of `table`, each computed once a sample. */
export async function measureSample(
  sample: Sample,
  names: readonly string[],
  table: Readonly<Record<string, Measure>>,
): Promise<Scores> {
  const scores: Scores = {};
  for (const name of names) {
    const value = sample.once(table[name]!.compute);
    scores[name] = value instanceof Promise ? await value : value;
  }
  return scores;
}

export const LEADING_WORDS = 10;

const queryOf = perWord((_, { lemma }) => lemma.replaceAll("_", " "));

/** `entries` are in order of first appearance. The ten most frequent that WordNet has are compared and counted. */
export function blockSample(resources: Resources, entries: Entry[], notes: Set<string>, options: WorkOptions): Sample {
  // Most occur once, and are in order already.
  const sorted = entries.filter(({ count }) => count > 1).sort((a, b) => b.count - a.count);
  for (const entry of entries) if (entry.count === 1) sorted.push(entry);
  const leading: MeasuredWord[] = [];
  for (const { word } of sorted) if (word.senses.length > 0 && leading.push(word) === LEADING_WORDS) break;
  const queries = leading.map((word) => queryOf(resources.lexicon, word));
  return new Sample("block", resources, sorted, leading, queries, notes, options);
}

const measuredTerms = new WeakMap<Term, MeasuredWord>();

function entryOf(term: Term): Entry {
  if (!measuredTerms.has(term)) measuredTerms.set(term, new MeasuredWord(term.lemma, term.senses, term.throughWords));
  return { word: measuredTerms.get(term)!, count: 1, nouns: Number(term.readings.some(({ pos }) => pos === "n")) };
}

/** Every term of a group is a topic word, and every one is compared. */
export function groupSample(resources: Resources, group: Group, notes: Set<string>, options: WorkOptions): Sample {
  const entries = group.terms.map(entryOf);
  const leading = entries.map(({ word }) => word).filter(({ senses }) => senses.length > 0);
  return new Sample("group", resources, entries, leading, group.queries, notes, options);
}

import { lazy, memoize, type WorkOptions } from "@ontopic/core";
import { type Analyzer, termKey } from "../analyzer.js";
import type { CountSource, Query, SourceKind } from "../count-source.js";
import type { CountedUnits } from "./counted-units.js";
import { blocksFor, Intersector, type UnitSet, UnitSetBuilder } from "./unit-set.js";

/** For each of the cache's two generations. */
const CACHED_BYTES = 48 * 2 ** 20;
/** What a cached set costs beyond its blocks: the key, the map's entry and the array's header. */
const ENTRY_BYTES = 400;
const CACHED_KEYS = 50_000;

/** Counts conjunctions over all the segments of an index. */
class Counter {
  readonly total: number;
  private readonly intersector: Intersector;
  private readonly unitsOf: (term: string) => UnitSet;

  constructor(segments: readonly CountedUnits[], analyzer: Analyzer) {
    this.total = segments.reduce((sum, { total }) => sum + total, 0);
    this.intersector = new Intersector(segments.reduce((sum, { total }) => sum + blocksFor(total), 0));
    const found = new UnitSetBuilder();
    const find = (term: string) => {
      const phrase = analyzer.analyze(term);
      for (const segment of segments) {
        segment.find(phrase, found);
        found.firstBlock += blocksFor(segment.total);
      }
      return found.take();
    };
    this.unitsOf = memoize(CACHED_BYTES, find, ({ blocks }) => blocks.byteLength + ENTRY_BYTES);
  }

  /** Quickest when neighbouring queries begin alike, with their commonest term: what they share is worked out once. */
  count(queries: readonly Query[]): number[] {
    const { intersector, unitsOf } = this;
    /** `units[i]` hold all of `terms` up to `i`, for each `i` below `known`. */
    const terms: string[] = [];
    const units: UnitSet[] = [];
    let known = 0;
    return queries.map((query) => {
      const last = query.length - 1;
      if (last < 0) return this.total;
      if (last === 0) return unitsOf(query[0]!).size;
      for (let i = 0; i < last; i++) {
        if (i < known && terms[i] === query[i]) continue;
        terms[i] = query[i]!;
        units[i] = i === 0 ? unitsOf(query[i]!) : intersector.shared(units[i - 1]!, unitsOf(query[i]!));
        known = i + 1;
      }
      return intersector.countShared(units[last - 1]!, unitsOf(query[last]!));
    });
  }
}

interface IndexParts {
  name: string;
  kind: SourceKind;
  analyzer: Analyzer;
  window: number | undefined;
  /** Of the stored content. */
  checksum: () => string;
  segments: () => CountedUnits[];
}

/** Calls `segments` at the first count. */
export function indexSource({ name, kind, analyzer, window, checksum, segments }: IndexParts): CountSource {
  const counter = lazy(() => new Counter(segments(), analyzer));
  const fingerprint = lazy(() => `${checksum()}-${window ?? "units"}`);
  return {
    name,
    kind,
    cost: "local",
    get fingerprint() {
      return fingerprint();
    },
    termKey: memoize(CACHED_KEYS, (term: string) => termKey(analyzer, term)),
    total: async () => counter().total,
    async count(queries, options?: WorkOptions) {
      options?.signal?.throwIfAborted();
      return counter().count(queries);
    },
  };
}

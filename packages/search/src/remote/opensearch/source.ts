import { OntopicError } from "@ontopic/core";
import { type Analyzer, analyzerOf, termKey } from "../../analyzer.js";
import type { CountSource } from "../../count-source.js";
import { Allowance } from "../../request-budget.js";
import type { ServiceOptions } from "../options.js";
import type { Cluster } from "./cluster.js";
import { type OpenSearchInfo, readInfo } from "./metadata.js";
import { countMatches } from "./multi-search.js";
import { allOf } from "./words.js";

const QUERIES_PER_REQUEST = 500;

/** The index that the alias named when it was last asked. */
interface Loaded {
  info: OpenSearchInfo;
  analyzer: Analyzer;
}

async function findLoaded(cluster: Cluster, options: ServiceOptions): Promise<Loaded> {
  const info = await readInfo(cluster, options);
  return { info, analyzer: analyzerOf(cluster.name, info, options.analyzers) };
}

/** Counts in one load, never through the alias, so that a replacement gives an error and not mixed counts. */
function countsIn(cluster: Cluster, { info, analyzer }: Loaded, options: ServiceOptions): CountSource {
  return {
    name: cluster.name,
    kind: "corpus",
    cost: "remote",
    fingerprint: info.index,
    total: async () => info.units,
    async count(queries, { signal = options.signal, onProgress } = {}) {
      const counts: number[] = [];
      while (counts.length < queries.length) {
        const part = queries.slice(counts.length, counts.length + QUERIES_PER_REQUEST);
        const bodies = part.map((terms) => allOf(terms.map((term) => analyzer.analyze(term))));
        counts.push(...(await countMatches(cluster, info.index, bodies, signal)));
        onProgress?.({ task: "Counting", done: counts.length, total: queries.length, unit: "queries" });
      }
      return counts;
    },
  };
}

const isGone = (error: unknown) => error instanceof OntopicError && error.message.includes("no such index");

/** When the index is replaced, the score in hand starts again on the new one. */
function following(cluster: Cluster, loaded: Loaded, options: ServiceOptions): CountSource {
  async function together<Result>(ask: (counts: CountSource) => Promise<Result>): Promise<Result> {
    const used = loaded;
    try {
      return await ask(countsIn(cluster, used, options));
    } catch (error) {
      if (!isGone(error)) throw error;
      loaded = await findLoaded(cluster, options);
      if (loaded.info.index === used.info.index) throw error;
      options.onWarning?.(`${cluster.name} was loaded again: from here on, the counts are the new index's`);
      return together(ask);
    }
  }
  return {
    ...countsIn(cluster, loaded, options),
    get fingerprint() {
      return loaded.info.index;
    },
    termKey: (term) => termKey(loaded.analyzer, term),
    total: async () => loaded.info.units,
    count: (queries, given) => together((counts) => counts.count(queries, given)),
    together,
    allowing: (maxRequests) => following(cluster.drawingOn(new Allowance(cluster, maxRequests)), loaded, options),
    close: () => cluster.close(),
  };
}

export async function openIndex(connection: Cluster, options: ServiceOptions): Promise<CountSource> {
  try {
    const cluster = connection.drawingOn(new Allowance(connection, options.maxRequests));
    return following(cluster, await findLoaded(cluster, options), options);
  } catch (error) {
    await connection.close();
    throw error;
  }
}

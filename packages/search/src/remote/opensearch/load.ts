import { choose, OntopicError } from "@ontopic/core";
import * as v from "valibot";
import { analyzerStamp } from "../../analyzer.js";
import { type CorpusOptions, type CorpusRecords, type CorpusText, noWords, readableTexts } from "../../corpus-texts.js";
import { cutUnits, UNITS } from "../../units.js";
import type { Patience } from "../options.js";
import { type Reply, readJson } from "../reply.js";
import { BulkWriter } from "./bulk-writer.js";
import type { Cluster } from "./cluster.js";
import { checkSize, FORMAT_VERSION, findIndexes, type OpenSearchInfo, readInfo } from "./metadata.js";
import { PROPERTIES } from "./words.js";

export interface LoadOptions extends CorpusOptions, Patience {
  /** Allows an index of this name that ontopic made to be deleted, once the new one is whole. */
  replace?: boolean;
}

const done = (reply: Reply) => readJson(reply, v.object({}));

/** The indexes that must go for the name to be free. */
async function inTheWay(cluster: Cluster, { replace, signal }: LoadOptions): Promise<string[]> {
  const found = await findIndexes(cluster, signal);
  if (found.some(({ ours }) => !ours)) {
    throw new OntopicError(
      "ALREADY_EXISTS",
      `${cluster.name} exists, and ontopic did not make it. Choose another name.`,
    );
  }
  if (found.length > 0 && !replace) {
    throw new OntopicError("ALREADY_EXISTS", `${cluster.name} exists. Choose another name, or add --replace.`);
  }
  return found.map(({ index }) => index);
}

async function create(cluster: Cluster, index: string, { signal, onWarning }: LoadOptions): Promise<void> {
  const settings = { number_of_shards: cluster.setting("shards"), number_of_replicas: cluster.setting("replicas") };
  const mappings = { _meta: { ontopic: { version: FORMAT_VERSION } }, properties: PROPERTIES };
  const accepts = (_source?: object) =>
    cluster.call(
      { method: "PUT", path: index, json: { settings, mappings: { ...mappings, _source } }, signal },
      (reply) => {
        // Elastic Cloud Serverless insists on keeping what it is sent.
        if (_source && reply.body.includes("not allowed in source")) return false;
        // The name is new, so if it exists, an earlier try made it and its reply was lost.
        if (!reply.body.includes("resource_already_exists_exception")) done(reply);
        return true;
      },
    );
  if (await accepts({ enabled: false })) return;
  onWarning?.(`${cluster.name} cannot turn _source off, so it will also store each unit's words in their order`);
  await accepts();
}

async function fill(texts: AsyncIterable<CorpusText>, writer: BulkWriter, options: LoadOptions) {
  const { analyzer, unit, signal, onProgress } = options;
  let documents = 0;
  let tokens = 0;
  for await (const { text } of texts) {
    signal?.throwIfAborted();
    for (const part of cutUnits(text, unit)) {
      const words = analyzer.analyze(part);
      tokens += words.length;
      await writer.add(words);
    }
    documents++;
    onProgress?.({ task: "Loading", done: documents, total: null, unit: "documents" });
  }
  await writer.finish();
  return { ...analyzerStamp(analyzer), unit, documents, units: writer.units, tokens };
}

async function discard(cluster: Cluster, index: string, { onWarning }: LoadOptions): Promise<void> {
  await cluster
    .call({ method: "DELETE", path: index, attempts: 1 }, () => {})
    .catch(() => onWarning?.(`the unfinished index ${index} may remain on the server, and can be deleted`));
}

/**
 * Moves the user's name to `index`, in one step. Of two loads that get here together the server refuses the second: an
 * alias has only one write index, and an old index can be removed only once.
 */
async function publish(cluster: Cluster, index: string, old: string[], options: LoadOptions): Promise<void> {
  const add = { index, alias: cluster.index, is_write_index: true };
  const actions = [...old.map((name) => ({ remove_index: { index: name } })), { add }];
  try {
    await cluster.call({ method: "POST", path: "_aliases", json: { actions } }, done);
  } catch (error) {
    const live = (await findIndexes(cluster)).map((found) => found.index);
    // Only the reply was lost.
    if (live.includes(index)) return;
    // With no rival the change may yet go through, so the new index must stay.
    if (live.every((name) => old.includes(name))) throw error;
    await discard(cluster, index, options);
    throw new OntopicError("ALREADY_EXISTS", `${cluster.name} was loaded by another build meanwhile, which stays`);
  }
}

/** Fills an index under a name of its own, then makes the user's name an alias of it. */
export async function load(records: CorpusRecords, cluster: Cluster, options: LoadOptions): Promise<OpenSearchInfo> {
  const { signal } = options;
  choose("unit", options.unit, UNITS);
  const replacing = (await inTheWay(cluster, options)).length > 0;
  const index = `${cluster.index}-ontopic-${crypto.randomUUID().slice(0, 13)}`;
  const writer = new BulkWriter(cluster, index, signal);
  let old: string[];
  try {
    await create(cluster, index, options);
    const summary = await fill(readableTexts(records, replacing ? cluster.name : null, options), writer, options);
    if (replacing && summary.tokens === 0) throw noWords();
    await cluster.call({ method: "POST", path: `${index}/_refresh`, signal }, done);
    await checkSize(cluster, index, summary.units, signal);
    const json = { _meta: { ontopic: { version: FORMAT_VERSION, ...summary } } };
    await cluster.call({ method: "PUT", path: `${index}/_mapping`, json, signal }, done);
    // Asked again, because a load can take hours.
    old = await inTheWay(cluster, options);
  } catch (error) {
    await writer.idle();
    await discard(cluster, index, options);
    throw error;
  }
  await publish(cluster, index, old, options);
  return readInfo(cluster, options);
}

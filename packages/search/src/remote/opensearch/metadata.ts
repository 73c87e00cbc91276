import { OntopicError, type WorkOptions } from "@ontopic/core";
import * as v from "valibot";
import { UNITS, type Unit } from "../../units.js";
import { Count, readJson } from "../reply.js";
import type { Cluster } from "./cluster.js";
import { countMatches } from "./multi-search.js";

export const FORMAT_VERSION = 1;

export interface OpenSearchInfo {
  /** The index that holds the units. The name in the address is an alias of it. */
  index: string;
  analyzer: string;
  analyzerVersion: number;
  unit: Unit;
  documents: number;
  units: number;
  tokens: number;
  /** Null where the server does not say, as a serverless one does not. */
  shards: number | null;
}

const Indexes = v.record(
  v.string(),
  v.object({
    mappings: v.object({
      _meta: v.optional(v.object({ ontopic: v.optional(v.looseObject({ version: v.number() })) })),
    }),
    settings: v.optional(v.object({ index: v.optional(v.object({ number_of_shards: v.optional(v.string()) })) })),
  }),
);
/** The counts are written last, so only a whole index has them. */
const Whole = v.object({
  analyzer: v.string(),
  analyzerVersion: v.optional(Count, 1),
  unit: v.picklist(UNITS),
  documents: Count,
  units: Count,
  tokens: Count,
});

/** What the address's name stands for: nothing, an index, or the indexes of an alias. `ours` is our `_meta` entry. */
export async function findIndexes(cluster: Cluster, signal?: AbortSignal) {
  const found = await cluster.call({ path: cluster.index, signal }, (reply) =>
    reply.status === 404 ? {} : readJson(reply, Indexes),
  );
  return Object.entries(found).map(([index, { mappings, settings }]) => ({
    index,
    ours: mappings._meta?.ontopic,
    shards: Number(settings?.index?.number_of_shards) || null,
  }));
}

export async function checkSize(cluster: Cluster, index: string, units: number, signal?: AbortSignal): Promise<void> {
  const [held] = await countMatches(cluster, index, [{ match_all: {} }], signal);
  if (held === units) return;
  const problem = `${cluster.name} holds ${held} units, but ${units} were loaded`;
  throw new OntopicError("DAMAGED_FILE", `${problem}. Load it again with \`ontopic index build --replace\`.`);
}

/** Describes an index that is whole and of this format, and refuses any other. */
export async function readInfo(cluster: Cluster, { signal }: WorkOptions): Promise<OpenSearchInfo> {
  const [first, ...others] = await findIndexes(cluster, signal);
  const remedy = `Load a corpus with \`ontopic index build PATH --out ${cluster.name}\`.`;
  if (!first) throw new OntopicError("FILE_NOT_FOUND", `${cluster.name}: no such index. ${remedy}`);
  const { index, ours, shards } = first;
  if (!ours || others.length > 0) {
    throw new OntopicError("UNSUPPORTED_FILE", `${cluster.name} was not made by \`ontopic index build\``);
  }
  if (ours.version !== FORMAT_VERSION) {
    const problem = `${cluster.name} has format ${ours.version}, and this release reads format ${FORMAT_VERSION}`;
    throw new OntopicError("UNSUPPORTED_VERSION", `${problem}. ${remedy}`);
  }
  const whole = v.safeParse(Whole, ours);
  if (!whole.success) throw new OntopicError("DAMAGED_FILE", `${cluster.name} is only partly loaded`);
  await checkSize(cluster, index, whole.output.units, signal);
  return { index, ...whole.output, shards };
}

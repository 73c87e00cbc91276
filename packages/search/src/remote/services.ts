// The way in to everything that uses the network. It loads the rest only when called.
import { choose, OntopicError, type WorkOptions } from "@ontopic/core";
import type { CorpusRecords } from "../corpus-texts.js";
import type { CountSource } from "../count-source.js";
import type { Downloader } from "./downloader.js";
import type { LoadOptions } from "./opensearch/load.js";
import type { OpenSearchInfo } from "./opensearch/metadata.js";
import type { Patience, ServiceOptions } from "./options.js";
import type { WebAdapter } from "./web/adapter.js";

const WEB_ADAPTERS: Record<string, () => Promise<WebAdapter>> = {
  wikipedia: async () => (await import("./web/mediawiki.js")).mediaWiki,
  openalex: async () => (await import("./web/openalex.js")).openAlex,
  europepmc: async () => (await import("./web/europepmc.js")).europePmc,
  mojeek: async () => (await import("./web/mojeek.js")).mojeek,
  "serpapi-google": async () => (await import("./web/serpapi.js")).serpApi("google"),
  "serpapi-bing": async () => (await import("./web/serpapi.js")).serpApi("bing"),
  "serpapi-yahoo": async () => (await import("./web/serpapi.js")).serpApi("yahoo"),
};
const CLUSTERS = ["opensearch", "elasticsearch"];

export const SERVICE_NAMES: readonly string[] = [...Object.keys(WEB_ADAPTERS), ...CLUSTERS];

/** Whether `spec` is meant as `NAME` or `NAME+URL`, and not as a folder. */
export function isService(spec: string): boolean {
  return SERVICE_NAMES.includes(spec) || spec.includes("://");
}

function splitSpec(spec: string, names: readonly string[]): { service: string; address: string | undefined } {
  const [, name, address] = /^([\w-]+)(?:\+(.*))?$/s.exec(spec) ?? [];
  // The spec is not echoed, since it may hold a password.
  const form = "name the service before its address, as in opensearch+https://host:9200/index";
  if (name === undefined) throw new OntopicError("BAD_OPTION", form);
  return { service: choose("service", name, names), address };
}

async function connect(spec: string, options: Patience) {
  const { service, address } = splitSpec(spec, CLUSTERS);
  return (await import("./opensearch/cluster.js")).Cluster.connect(service, address, options);
}

/** Opens `NAME` or `NAME+URL`. A web service is not contacted until a count is missing from the cache. */
export async function openService(spec: string, options: ServiceOptions = {}): Promise<CountSource> {
  const { service, address } = splitSpec(spec, SERVICE_NAMES);
  if (options.window !== undefined) {
    throw new OntopicError("BAD_OPTION", `${service} cannot count windows. Drop --window, or use an index folder.`);
  }
  if (CLUSTERS.includes(service)) {
    return (await import("./opensearch/source.js")).openIndex(await connect(spec, options), options);
  }
  const [{ WebService }, { WebSource }, adapter] = await Promise.all([
    import("./web/service.js"),
    import("./web/source.js"),
    WEB_ADAPTERS[service]!(),
  ]);
  return WebSource.open(new WebService(service, address, adapter, options), options);
}

/** Loads a corpus into `opensearch+URL`. The name answers only once all of it is there. */
export async function loadOpenSearch(
  texts: CorpusRecords,
  spec: string,
  options: LoadOptions,
): Promise<OpenSearchInfo> {
  const { load } = await import("./opensearch/load.js");
  const cluster = await connect(spec, options);
  return load(texts, cluster, options).finally(() => cluster.close());
}

export async function openSearchInfo(spec: string, options: WorkOptions & Patience = {}): Promise<OpenSearchInfo> {
  const { readInfo } = await import("./opensearch/metadata.js");
  const cluster = await connect(spec, options);
  return readInfo(cluster, options).finally(() => cluster.close());
}

/** Fetches files with the same time-outs, retries and proxy settings as the services. */
export async function openDownloader(options: Patience & WorkOptions = {}): Promise<Downloader> {
  return new (await import("./downloader.js")).Downloader(options);
}

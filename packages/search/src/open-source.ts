import { existsSync } from "node:fs";
import { choose, type PackedFiles, type WorkOptions } from "@ontopic/core";
import type { Analyzer } from "./analyzer.js";
import type { CountSource } from "./count-source.js";
import { openIndex } from "./embedded/open.js";
import { plainAnalyzer } from "./plain-analyzer.js";
import { isService, openService, SERVICE_NAMES } from "./remote/services.js";

export interface SourceOptions extends WorkOptions {
  /** What an index may have been made with, beside the plain analyzer. */
  analyzer: Analyzer;
  window?: number;
  /** See `ServiceOptions`. */
  maxRequests?: number;
  files?: PackedFiles;
}

/** The source that `spec` names: a service's name, NAME+URL, or an index folder. */
export async function openSource(spec: string, { analyzer, files, ...options }: SourceOptions): Promise<CountSource> {
  const analyzers = [analyzer, plainAnalyzer];
  if (isService(spec)) return openService(spec, { ...options, analyzers });
  // Only what comes before an address is repeated in the message: the address may hold a password.
  if (/^[\w-]+(?:$|\+|:\/\/)/.test(spec) && !existsSync(spec)) {
    choose("index folder or count source", spec.split(/[+:]/, 1)[0]!, ["builtin", ...SERVICE_NAMES]);
  }
  return openIndex(spec, { window: options.window, analyzers, files });
}

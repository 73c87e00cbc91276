import { OntopicError } from "@ontopic/core";
import type { ReadOptions } from "@ontopic/corpus";
import { FORMATS, type FormatName, type Style } from "@ontopic/report";
import { type Records, runBatch } from "../batch.js";
import { measuresOf } from "../commands.js";
import { limitHeapGrowth } from "../heap.js";
import { costOf } from "../inputs.js";
import type { Encoded } from "../job.js";
import { Operations } from "../operations.js";
import { checkCorpus } from "../options/check.js";
import type { OpenOptions, ValuesOf } from "../options/table.js";
import { openResources } from "../resources.js";
import type { Command } from "../results.js";
import { Threads } from "../threads.js";
import { type Console, terminalFor } from "./console.js";
import { FileGuard, isStandardOutput, isStream } from "./file-guard.js";
import type { FILE_FLAGS, RANK_FLAGS, READ_FLAGS } from "./flags.js";
import { formatFor } from "./format-choice.js";
import { measuresFor } from "./measure-choice.js";
import { write } from "./output.js";
import { Floor, sorted } from "./ranking.js";

export type Flags = OpenOptions &
  ValuesOf<typeof READ_FLAGS & typeof FILE_FLAGS & typeof RANK_FLAGS> & { format?: FormatName };

/** Where a run's records come from. `read` is given those of `paths` that exist. */
export interface Source {
  paths: readonly string[];
  read(paths: readonly string[], options: Flags & ReadOptions): Records;
}

/** The text that one HTML page may show. `wsd` adds a sense and a gloss to most words. */
const PAGE_MEGABYTES = { wsd: 8, others: 64 };

/** Thrown when every record has failed, and been reported: there is nothing to write. */
export class NothingToWrite extends Error {}

/** A page is built in memory, so its records are read first, and too many are refused before any work. */
async function forOnePage(command: Command, records: Records): Promise<Records> {
  const megabytes = PAGE_MEGABYTES[command === "wsd" ? "wsd" : "others"];
  const all: unknown[] = [];
  let size = 0;
  for await (const record of records) {
    all.push(record);
    size += costOf(record as object);
    if (size <= megabytes * 2 ** 20) continue;
    const remedy = "Use fewer inputs, or --format jsonl.";
    throw new OntopicError(
      "LIMIT_EXCEEDED",
      `one HTML page of ${command} shows at most ${megabytes} MB of input. ${remedy}`,
    );
  }
  return all;
}

async function styleOf(command: Command, out: string, flags: Flags): Promise<Style> {
  const measures = Object.entries(await measuresOf(command)).map(([name, { description, direction }]) => [
    name,
    { description, direction },
  ]);
  const detail = flags.explain ? "all" : flags.blocks || flags.measures !== "homogeneity" ? "blocks" : undefined;
  return { ...terminalFor(!isStandardOutput(out)), measures: Object.fromEntries(measures), detail, sorted: flags.sort };
}

/** Does a command to each record of `source`, and writes the results as the flags say. */
export async function runRecords(command: Command, source: Source, given: Flags, console: Console): Promise<void> {
  checkCorpus(given);
  const { out = "-", format = formatFor(command, out), sort, failUnder, corpus, ...flags } = given;
  const explain = format === "html" || flags.explain;
  const options = { ...flags, ...console.work, measures: measuresFor(command, format, given), explain };
  const guard = await FileGuard.check({
    inputs: source.paths,
    resources: [flags.wordnet, flags.ic, flags.domains, flags.counts, corpus],
    files: [out],
    command,
  });
  for (const failure of guard.failures) console.fail(failure);
  const [resources, style] = await Promise.all([
    openResources(options),
    styleOf(command, out, { ...given, measures: options.measures }),
  ]);
  let operations = new Operations(resources);
  if (corpus !== undefined) {
    limitHeapGrowth("roomy");
    const corpora = new (await import("../corpus/corpora.js")).Corpora(resources.lexicon, options.window);
    operations = operations.countingWith(await corpora.countsOf(corpus, { ...options, ...guard.reading(console) }));
  }
  const threads = new Threads(resources, options);
  const reading = new AbortController();
  const floor = failUnder === undefined ? undefined : new Floor(failUnder);

  async function* encoded(): AsyncGenerator<Encoded> {
    let records: Records = guard.watch(
      source.read(guard.inputs, { ...options, ...guard.reading(console), signal: reading.signal }),
    );
    if (format === "html") records = await forOnePage(command, records);
    const job = { command, options, onCorpus: corpus !== undefined, output: { format, style } };
    const arrival = { live: source.paths.some(isStream), atPause: { pieces: [] } };
    let any = false;
    for await (const outcome of runBatch<Encoded>(operations, threads, job, records, arrival)) {
      if ("error" in outcome) console.fail(outcome.error);
      else {
        any ||= outcome !== arrival.atPause;
        if (outcome.standing) floor?.check(outcome.standing);
        yield outcome;
      }
    }
    if (!any && console.failed) throw new NothingToWrite();
    if (!any) console.say("the input holds no records");
  }
  async function* pieces() {
    for await (const record of sort ? sorted(encoded()) : encoded()) yield record.pieces;
  }
  try {
    await write(FORMATS[format](command, style).assemble(pieces()), console, out);
    floor?.report(console);
  } finally {
    // A run that ends early does not wait for the rest of its standard input.
    reading.abort();
    await Promise.all([threads.stop(), resources.counts.close?.()]);
  }
}

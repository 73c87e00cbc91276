import {
  type BigIntStats,
  closeSync,
  existsSync,
  fstatSync,
  openSync,
  readdirSync,
  readSync,
  realpathSync,
  statSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { checkWritable, OntopicError, readError } from "@ontopic/core";
import type { Failure, Read, ReadOptions } from "@ontopic/corpus";
import { HEAD_BYTES, isPage, isResultOf } from "@ontopic/report";
import type { Command } from "../results.js";
import type { Console } from "./console.js";

/** All that a run touches. */
export interface Paths {
  /** Files and folders of records, or "-" for standard input. */
  inputs?: readonly string[];
  /** What else it may read. A name that is no path, such as "builtin", is passed over. */
  resources?: readonly unknown[];
  /** The files that it writes, or "-" for standard output. */
  files?: readonly string[];
  /** The command that writes them, and so may replace what it wrote before. */
  command?: Command;
  /** A folder that it replaces. */
  folder?: string;
  /** That it loads an index into a server. */
  server?: boolean;
}

const [STDIN, STDOUT] = [0, 1];

/** The paths by which a process names the files that it has open. */
const OPEN_FILE = /^\/(?:dev\/(?:std(?:in|out|err)$|fd\/)|proc\/[^/]+\/fd\/)/;

function statsOf(place: string | number): BigIntStats | undefined {
  try {
    return typeof place === "number" ? fstatSync(place, { bigint: true }) : statSync(place, { bigint: true });
  } catch {
    return undefined;
  }
}

/** The same for every name of one file or folder. A terminal, a pipe or a device holds nothing to lose, and has none. */
function identityOf(place: string | number): string | undefined {
  const stats = statsOf(place);
  return stats?.isFile() || stats?.isDirectory() ? `${stats.dev}:${stats.ino}` : undefined;
}

export const isStandardOutput = (path: string): boolean =>
  path === "-" || resolve(path) === "/dev/stdout" || (identityOf(path) ?? "") === identityOf(STDOUT);

/** Whether `path` is a pipe, a device, or a file that is open already: what can be added to but not replaced. */
export const isStream = (path: string): boolean =>
  path === "-" || OPEN_FILE.test(resolve(path)) || (existsSync(path) && !identityOf(path));

/** The path by which `wanted` is reached from `place`, itself included. */
function find(wanted: string, place: string, seen = new Set<string>()): string | undefined {
  const identity = identityOf(place === "-" ? STDIN : place);
  if (identity === wanted) return place;
  if (identity === undefined || seen.has(identity)) return undefined;
  let entries: string[];
  try {
    entries = readdirSync(place);
  } catch {
    return undefined;
  }
  seen.add(identity);
  for (const name of entries) {
    const found = name.startsWith(".") ? undefined : find(wanted, join(place, name), seen);
    if (found) return found;
  }
  return undefined;
}

function liesIn(folder: string, path: string): boolean {
  const identity = identityOf(folder);
  if (identity === undefined || !identityOf(path)) return false;
  for (let at = realpathSync(path); identityOf(at) !== identity; at = dirname(at)) if (at === dirname(at)) return false;
  return true;
}

const outputIdentity = (file: string) => identityOf(file === "-" ? STDOUT : file);

/** Empty where it cannot be read, which its reader will report. */
function headOf(path: string): string {
  let file: number | undefined;
  try {
    file = openSync(path, "r");
    const head = Buffer.alloc(HEAD_BYTES);
    return head.toString("utf8", 0, readSync(file, head));
  } catch {
    return "";
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

function refuseToOverwrite(file: string, reads: readonly string[], command?: Command): void {
  // An empty file, as the shell makes for `>`, holds nothing to lose, and the last run's result is there to be replaced.
  const isSpare = (path: string) => statsOf(path)?.size === 0n || (command && isResultOf(command, headOf(path)));
  const identity = outputIdentity(file);
  for (const read of identity ? reads : []) {
    const found = find(identity!, read);
    // `reading` leaves out an output that lies in a folder.
    if (found === undefined || (found !== read && isSpare(found))) continue;
    const output = file === "-" ? "standard output" : file;
    const remedy = found === read ? "" : `. If it is an earlier result, remove it, or write outside ${read}`;
    const input = found === "-" ? "standard input" : `the input ${found}`;
    throw new OntopicError("BAD_OPTION", `${output} is also ${input}, and would be overwritten${remedy}`);
  }
}

function whyUnreadable(path: string): OntopicError | undefined {
  try {
    if (path !== "-") statSync(path);
    return undefined;
  } catch (error) {
    return readError(path, error);
  }
}

/** Stands between a run and its files, so that it never costs the user an input or an earlier result. */
export class FileGuard {
  private readonly skippedPages = new Set<string>();

  private constructor(
    /** The inputs that exist. */
    readonly inputs: string[],
    /** Why the others cannot be read. There are none if the run writes a file. */
    readonly failures: OntopicError[],
    private readonly earlierResult: string | undefined,
    private readonly outputs: string[],
  ) {}

  /** Checks the paths, by the files' identity, before any work. */
  static async check({ inputs = [], resources = [], files = [], command, folder, server }: Paths): Promise<FileGuard> {
    const reads = [...inputs, ...resources.filter((path): path is string => typeof path === "string" && path !== "-")];
    const stored = files.filter((file) => !isStandardOutput(file) && !isStream(file));
    for (const file of files) refuseToOverwrite(file, reads, command);
    for (const file of stored) await checkWritable(file);
    if (folder !== undefined) {
      const inside = reads.find((read) => liesIn(folder, read));
      if (inside) throw new OntopicError("BAD_OPTION", `the input ${inside} would be overwritten with ${folder}`);
      await checkWritable(folder, "folder");
    }
    const failures = inputs.flatMap((path) => whyUnreadable(path) ?? []);
    if (failures[0] && (stored.length > 0 || folder || server)) throw failures[0];
    const earlierResult = stored.find((file) => statsOf(file)?.size);
    return new FileGuard(
      inputs.filter((path) => !whyUnreadable(path)),
      failures,
      earlierResult,
      files.flatMap((file) => outputIdentity(file) ?? []),
    );
  }

  /** The options by which a reader leaves out the run's own output and earlier runs' pages, and says what it leaves out. */
  reading(console: Console): ReadOptions {
    const skip = (path: string) => {
      if (this.outputs.length > 0 && this.outputs.includes(identityOf(path) ?? "")) return true;
      const isEarlierPage = /\.html?$/i.test(path) && isPage(headOf(path));
      if (isEarlierPage && !this.skippedPages.has(path)) console.say(`skipped ${path}, a page of earlier results`);
      if (isEarlierPage) this.skippedPages.add(path);
      return isEarlierPage;
    };
    return { skip, onNote: (note) => console.say(note) };
  }

  /** Passes the records on. Where there is an earlier result to keep, throws if a file fails, or most of the records do. */
  async *watch<Item>(records: AsyncIterable<Read<Item>> | Iterable<Read<Item>>): AsyncGenerator<Read<Item>> {
    const kept = `${this.earlierResult} is left as it was. To keep what can be read, write to a new place.`;
    let [all, failed] = [0, 0];
    for await (const record of records) {
      const { error, endsFile } = record as Partial<Failure>;
      if (error && endsFile && this.earlierResult) throw new OntopicError(error.code, `${error.message}\n${kept}`);
      all++;
      if (error) failed++;
      yield record;
    }
    if (failed > all / 2 && this.earlierResult)
      throw new OntopicError("MALFORMED_INPUT", `${failed} of ${all} records cannot be read. ${kept}`);
  }
}

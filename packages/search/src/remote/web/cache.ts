import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { appendFile, mkdir, readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { readError, writeError } from "@ontopic/core";

/** Part of the path, so that each release reads only the layout that it knows. */
const FORMAT = "web-counts-1";
const DAY_FILE = /^(\d{4}-\d\d-\d\d)\.tsv$/;
/** The query comes last and ends in a mark, so a line that was cut short does not match. */
const ENTRY = /^(\d+)\t(.*)\t;$/gm;

/** One service's counts on disk: a file a day, to which each answer is added as it arrives. */
export class CountCache {
  private readonly folder: string;
  private readonly loaded = new Map<string, Promise<Map<string, number>>>();

  constructor(root: string, service: string, identity: string) {
    const digest = createHash("sha256").update(identity).digest("hex").slice(0, 12);
    this.folder = join(root, FORMAT, `${service}-${digest}`);
  }

  /** The days that have counts, latest first. */
  async days(): Promise<string[]> {
    if (!existsSync(this.folder)) return [];
    const names = await readdir(this.folder).catch((error) => Promise.reject(readError(this.folder, error)));
    return names
      .flatMap((name) => DAY_FILE.exec(name)?.[1] ?? [])
      .sort()
      .reverse();
  }

  /** By query. */
  counts(day: string): Promise<ReadonlyMap<string, number>> {
    return this.load(day);
  }

  async add(day: string, query: string, count: number): Promise<void> {
    (await this.load(day)).set(query, count);
    try {
      await mkdir(this.folder, { recursive: true });
      // The line break goes first, to end whatever an interrupted run left.
      await appendFile(this.path(day), `\n${count}\t${query}\t;`);
    } catch (error) {
      throw writeError(this.path(day), error);
    }
  }

  private path(day: string): string {
    return join(this.folder, `${day}.tsv`);
  }

  private load(day: string): Promise<Map<string, number>> {
    if (!this.loaded.has(day)) {
      const counts = this.read(this.path(day));
      this.loaded.set(day, counts);
      counts.catch(() => this.loaded.delete(day));
    }
    return this.loaded.get(day)!;
  }

  private async read(path: string): Promise<Map<string, number>> {
    if (!existsSync(path)) return new Map();
    const text = await readFile(path, "utf8").catch((error) => Promise.reject(readError(path, error)));
    return new Map(Array.from(text.matchAll(ENTRY), ([, count, query]) => [query!, Number(count)]));
  }
}

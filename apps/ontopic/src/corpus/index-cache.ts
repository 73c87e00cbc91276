import { mkdir, mkdtemp, readdir, rm, stat, utimes } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { checkWritable, OntopicError, userFolder } from "@ontopic/core";
import type { CountSource } from "@ontopic/search";

const MOST = { indexes: 16, bytes: 2 ** 30 };
const KEY = /^[\da-f]{32}$/;

export interface Indexing {
  /** 32 hexadecimal digits that change whenever the index would. */
  key: string;
  build(folder: string): Promise<unknown>;
  /** Reads all of the index into memory. */
  open(folder: string): Promise<CountSource>;
}

async function describe(folder: string) {
  const sizes = await Promise.all((await readdir(folder)).map(async (name) => (await stat(join(folder, name))).size));
  return { folder, used: (await stat(folder)).mtimeMs, bytes: sizes.reduce((sum, size) => sum + size, 0) };
}

/** Removes the indexes that were used longest ago, but never `kept`. */
async function prune(root: string, kept: string): Promise<void> {
  const others = (await readdir(root)).filter((name) => KEY.test(name) && name !== kept);
  const indexes = await Promise.all(others.map((name) => describe(join(root, name))));
  let { bytes } = await describe(join(root, kept));
  for (const [place, index] of indexes.sort((a, b) => b.used - a.used).entries()) {
    bytes += index.bytes;
    if (place + 1 >= MOST.indexes || bytes > MOST.bytes) await rm(index.folder, { recursive: true, force: true });
  }
}

async function uncached({ build, open }: Indexing): Promise<CountSource> {
  const folder = await mkdtemp(join(tmpdir(), "ontopic-"));
  try {
    await build(folder);
    return await open(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** The cache only saves time: an index that is absent or damaged is built, and a cache that cannot be written is not used. */
export async function cachedIndex(indexing: Indexing): Promise<CountSource> {
  const root = join(userFolder("cache"), "corpora");
  const folder = join(root, indexing.key);
  try {
    const counts = await indexing.open(folder);
    await utimes(folder, new Date(), new Date()).catch(() => {});
    return counts;
  } catch (error) {
    if (!(error instanceof OntopicError)) throw error;
  }
  try {
    // An index holds the documents' words in order, so it is as private as they are.
    await mkdir(root, { recursive: true, mode: 0o700 });
    await checkWritable(folder, "folder");
  } catch {
    return uncached(indexing);
  }
  await indexing.build(folder);
  const counts = await indexing.open(folder);
  // Another process may be pruning too.
  await prune(root, indexing.key).catch(() => {});
  return counts;
}

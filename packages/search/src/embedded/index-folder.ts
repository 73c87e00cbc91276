import { existsSync, readdirSync, renameSync, rmSync } from "node:fs";
import { readdir, rmdir } from "node:fs/promises";
import { join } from "node:path";
import { OntopicError, type WorkOptions, writeError, writePackedFile } from "@ontopic/core";
import { BuildLock, isLockName } from "./build-lock.js";
import { INDEX_FORMAT, MANIFEST_NAME, type Manifest, SEGMENT_NAME, segmentName } from "./format.js";
import { describeIndex, type IndexInfo } from "./open.js";

/** Written by a build, finished or killed. */
const isFromBuild = (name: string) => SEGMENT_NAME.test(name) || isLockName(name);

/** Where a build puts a segment until all are written. */
export const pathAside = (aside: string, segment: number): string => join(aside, String(segment));

async function refuseOtherContent(folder: string): Promise<void> {
  const names = await readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT") return [] as string[];
    if (error.code === "ENOTDIR") return null;
    throw error;
  });
  if (names && (names.includes(MANIFEST_NAME) || names.every(isFromBuild))) return;
  throw new OntopicError("ALREADY_EXISTS", `${folder} exists and is not an index. Name a new or empty folder.`);
}

async function commit(folder: string, lock: BuildLock, manifest: Manifest): Promise<void> {
  const names = manifest.segments.map((checksum, number) => segmentName(number, checksum));
  await writePackedFile(join(lock.aside, MANIFEST_NAME), INDEX_FORMAT, manifest, {});
  lock.confirm();
  const kept = new Set(names);
  const stale = readdirSync(folder).filter((name) => SEGMENT_NAME.test(name) && !kept.has(name));
  // Synchronous, so that no signal handler ends the process part of the way through.
  for (const [number, name] of names.entries()) renameSync(pathAside(lock.aside, number), join(folder, name));
  // This one rename changes the old index into the new.
  renameSync(join(lock.aside, MANIFEST_NAME), join(folder, MANIFEST_NAME));
  for (const name of stale) rmSync(join(folder, name), { force: true });
}

/**
 * Makes the segments that `write` puts aside the index in `folder`. An index that is there stays whole until then, and
 * files that no build wrote are never touched.
 */
export async function replaceIndex(
  folder: string,
  options: WorkOptions,
  write: (aside: string, replacing: boolean) => Promise<Manifest>,
): Promise<IndexInfo> {
  const isNew = !existsSync(folder);
  try {
    await refuseOtherContent(folder);
    const lock = await BuildLock.take(folder, options);
    try {
      await commit(folder, lock, await write(lock.aside, existsSync(join(folder, MANIFEST_NAME))));
      return describeIndex(folder);
    } finally {
      lock.release();
    }
  } catch (error) {
    if (isNew) await rmdir(folder).catch(() => {});
    throw writeError(folder, error);
  }
}

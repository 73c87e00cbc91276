import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { OntopicError, type PackedFile, PackedFiles } from "@ontopic/core";
import { type Analyzer, analyzerOf } from "../analyzer.js";
import type { CountSource } from "../count-source.js";
import { checkWindow, slidingWindows, wholeUnits } from "./counted-units.js";
import { INDEX_FORMAT, MANIFEST_NAME, type Manifest, SEGMENT_FORMAT, segmentName } from "./format.js";
import { indexSource } from "./index-source.js";
import { Segment } from "./segment.js";

export interface IndexOptions {
  /** The one that the index was built with is picked by its name. */
  analyzers: readonly Analyzer[];
  /** Count sliding windows of this many words instead of units. */
  window?: number;
  /** Pass one made from another thread's `files.share()` to use that thread's copy of the index. */
  files?: PackedFiles;
  /** What results call it. Default: its folder. */
  name?: string;
}

export interface IndexInfo extends Omit<Manifest, "segments"> {
  format: number;
  analyzerVersion: number;
  segments: number;
  bytes: number;
  checksum: string;
}

function openManifest(folder: string, files = new PackedFiles()): PackedFile<Manifest> {
  try {
    return files.open(join(folder, MANIFEST_NAME), INDEX_FORMAT);
  } catch (error) {
    if (existsSync(join(folder, MANIFEST_NAME))) throw error;
  }
  const advice = `Make one with \`ontopic index build PATH... --out ${folder}\`.`;
  if (!existsSync(folder)) throw new OntopicError("FILE_NOT_FOUND", `${folder}: no such index. ${advice}`);
  throw new OntopicError(
    "DAMAGED_FILE",
    `${folder} is not an index: it has no ${MANIFEST_NAME}. ${INDEX_FORMAT.remedy}`,
  );
}

function openSegment(folder: string, number: number, checksum: string, files: PackedFiles): PackedFile {
  const path = join(folder, segmentName(number, checksum));
  try {
    const file = files.open(path, SEGMENT_FORMAT);
    if (file.checksum === checksum) return file;
  } catch (error) {
    if (existsSync(path)) throw error;
  }
  throw new OntopicError("DAMAGED_FILE", `${path} is missing or belongs to another index. ${INDEX_FORMAT.remedy}`);
}

/** What the manifest says, unverified. */
export function describeIndex(folder: string, { meta, checksum, path } = openManifest(folder)): IndexInfo {
  const paths = [path, ...meta.segments.map((sum, number) => join(folder, segmentName(number, sum)))];
  const bytes = paths.reduce((sum, file) => sum + statSync(file).size, 0);
  return {
    format: INDEX_FORMAT.version,
    ...meta,
    analyzerVersion: meta.analyzerVersion ?? 1,
    segments: meta.segments.length,
    bytes,
    checksum,
  };
}

/** The folders that this thread has opened through each set of files. */
const opened = new WeakMap<PackedFiles, Set<string>>();

/** The manifest that came with `files` from another thread, so that both count one index; else the one on disk now. */
function currentManifest(folder: string, files: PackedFiles): PackedFile<Manifest> {
  const path = resolve(folder, MANIFEST_NAME);
  const paths = opened.get(files) ?? new Set();
  if (paths.has(path)) for (const key of files.share().keys()) if (key.endsWith(path)) files.share().delete(key);
  opened.set(files, paths.add(path));
  return openManifest(folder, files);
}

const MOST_REBUILDS = 100;

/** Changes with every build, even one of the same corpus. */
function buildStamp(folder: string): string {
  const path = join(folder, MANIFEST_NAME);
  const stats = existsSync(path) ? statSync(path, { bigint: true }) : null;
  return `${stats?.ino} ${stats?.ctimeNs}`;
}

/** A build that ends meanwhile replaces the files being read, and then `read` starts again on the new ones. */
function readWhole<Result>(folder: string, files: PackedFiles, read: (manifest: PackedFile<Manifest>) => Result) {
  for (let rebuilds = 0; ; rebuilds++) {
    const before = buildStamp(folder);
    try {
      return read(currentManifest(folder, files));
    } catch (error) {
      if (rebuilds === MOST_REBUILDS || buildStamp(folder) === before) throw error;
    }
  }
}

/** Describes an index, after verifying every byte of it, one segment at a time. */
export async function indexInfo(folder: string): Promise<IndexInfo> {
  return readWhole(folder, new PackedFiles(), (manifest) => {
    for (const [number, checksum] of manifest.meta.segments.entries()) {
      new Segment(openSegment(folder, number, checksum, new PackedFiles()));
    }
    return describeIndex(folder, manifest);
  });
}

/** Reads the index into memory and verifies it, so that the source keeps its counts whatever becomes of the folder. */
export async function openIndex(folder: string, options: IndexOptions): Promise<CountSource> {
  const { analyzers, window, name = folder, files = new PackedFiles() } = options;
  checkWindow(window);
  return readWhole(folder, files, ({ meta, checksum }) => {
    const analyzer = analyzerOf(folder, meta, analyzers);
    const parts = meta.segments.map((sum, number) => new Segment(openSegment(folder, number, sum, files)));
    const segments = () => parts.map((segment) => (window ? slidingWindows(segment, window) : wholeUnits(segment)));
    return indexSource({ name, kind: "corpus", analyzer, window, checksum: () => checksum, segments });
  });
}

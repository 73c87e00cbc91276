import { availableParallelism } from "node:os";
import { choose, mapOnThreads } from "@ontopic/core";
import { analyzerStamp } from "../analyzer.js";
import { type CorpusOptions, type CorpusRecords, type CorpusText, noWords, readableTexts } from "../corpus-texts.js";
import { UNITS } from "../units.js";
import type { Manifest } from "./format.js";
import { pathAside, replaceIndex } from "./index-folder.js";
import type { IndexInfo } from "./open.js";
import { type SegmentTask, writeSegment } from "./write-segment.js";

export interface BuildOptions extends CorpusOptions {
  /** Default: the machine's cores, up to 6. An analyzer without a `recipe` runs on one. */
  threads?: number;
  /** The text that goes into one segment, in characters. It bounds each thread's memory. Default: 2 million. */
  segmentSize?: number;
}

/** Each takes about 130 MB, and the one thread that reads the corpus could not feed many more. */
const MOST_THREADS = 6;

/** What holding a document costs beyond its text, in characters, so that empty ones fill a segment too. */
const DOCUMENT_OVERHEAD = 16;

/** Segments end where the input says, so the files are the same whichever threads write them. */
async function* segmentTasks(
  texts: AsyncIterable<CorpusText>,
  aside: string,
  options: BuildOptions,
): AsyncGenerator<SegmentTask> {
  const { unit, segmentSize = 2_000_000, signal } = options;
  let task: SegmentTask = { path: pathAside(aside, 0), texts: [], unit };
  let [number, size] = [0, 0];
  for await (const { text } of texts) {
    signal?.throwIfAborted();
    task.texts.push(text);
    size += text.length + DOCUMENT_OVERHEAD;
    if (size < segmentSize) continue;
    yield task;
    task = { path: pathAside(aside, ++number), texts: [], unit };
    size = 0;
  }
  if (size > 0) yield task;
}

/** Indexes a corpus of any size into `folder`, which must be new, empty or an index. Builds of one folder take turns. */
export async function buildIndex(records: CorpusRecords, folder: string, options: BuildOptions): Promise<IndexInfo> {
  const { analyzer, signal, onProgress, threads = Math.min(availableParallelism(), MOST_THREADS) } = options;
  const unit = choose("unit", options.unit, UNITS);
  return replaceIndex(folder, options, async (aside, replacing) => {
    const texts = readableTexts(records, replacing ? folder : null, options);
    const manifest: Manifest = { ...analyzerStamp(analyzer), unit, documents: 0, units: 0, words: 0, segments: [] };
    const written = mapOnThreads(segmentTasks(texts, aside, options), {
      run: (task) => writeSegment(task, analyzer),
      worker: new URL("./build-worker.js", import.meta.url),
      setup: () => analyzer.recipe?.(),
      threads: analyzer.recipe ? threads : 1,
      signal,
    });
    for await (const { checksum, documents, units, words } of written) {
      manifest.segments.push(checksum);
      manifest.documents += documents;
      manifest.units += units;
      manifest.words += words;
      onProgress?.({ task: "Indexing", done: manifest.documents, total: null, unit: "documents" });
    }
    signal?.throwIfAborted();
    if (manifest.words === 0) throw noWords();
    return manifest;
  });
}

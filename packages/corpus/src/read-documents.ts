import { OntopicError } from "@ontopic/core";
import type { Document, RawText } from "./document.js";
import { binaryFormatOf, formatByExtension, formatOf } from "./formats/table.js";
import { extensionOf, InputBytes } from "./input-bytes.js";
import { InputFile } from "./input-file.js";
import { type ListedFile, listFiles } from "./list-files.js";
import {
  type Failure,
  fileFailure,
  isFailure,
  NoTextField,
  OtherKindOfFile,
  type Read,
  type ReadOptions,
} from "./read.js";

/** A file in a folder holds no documents if this many of its first records, or all, have no text. */
const RECORDS_WITHOUT_TEXT = 100;
const NAMED_IN_NOTE = 5;

type Records = AsyncGenerator<Read<RawText | Document>>;

/** One call of `readDocuments`. */
class Reading {
  private readonly entries: Read<ListedFile>[];
  private readonly skipped: string[] = [];
  private readonly total: number | null;
  private done = 0;
  private hasColumns: boolean;

  constructor(
    paths: readonly string[],
    private readonly options: ReadOptions,
  ) {
    this.entries = listFiles(paths, { ...options, onOtherKind: (path) => this.skipped.push(path) });
    const files = this.entries.filter((entry): entry is ListedFile => !isFailure(entry));
    this.total = files.reduce((sum, { bytes }) => sum + bytes, 0) || null;
    this.hasColumns = files.some(({ path }) => formatByExtension(extensionOf(path))?.hasColumns);
  }

  async *all(): Records {
    const { entries, skipped } = this;
    const refusals: Failure[] = [];
    for (const entry of entries) {
      try {
        if (isFailure(entry)) yield entry;
        else yield* entry.inFolder ? unlessWithoutText(this.file(entry.path)) : this.file(entry.path);
      } catch (error) {
        const isOtherKind = error instanceof OtherKindOfFile || error instanceof NoTextField;
        if (isFailure(entry) || !entry.inFolder || !isOtherKind) yield fileFailure(error);
        else {
          skipped.push(entry.path);
          refusals.push(fileFailure(error));
        }
      }
    }
    if (refusals.length === entries.length) yield* refusals;
    else if (skipped.length > 0) {
      const more = skipped.length > NAMED_IN_NOTE ? `, and ${skipped.length - NAMED_IN_NOTE} more` : "";
      this.options.onNote?.(
        `skipped what is not read as a document: ${skipped.slice(0, NAMED_IN_NOTE).join(", ")}${more}`,
      );
    }
  }

  private async *file(path: string): Records {
    const { options, total } = this;
    const bytes = await InputBytes.open(path, options, (count) => {
      this.done += count;
      options.onProgress?.({ task: "Reading", done: this.done, total, unit: "bytes" });
    });
    try {
      const binary = binaryFormatOf(bytes);
      if (binary) {
        this.checkColumn(bytes.name);
        return yield await (await binary.load())(await bytes.whole(), bytes.name, options);
      }
      const file = await InputFile.open(bytes, options);
      const format = formatOf(file, options);
      this.hasColumns ||= format.hasColumns === true;
      this.checkColumn(file.name);
      yield* (await format.load())(file, options);
    } finally {
      await bytes.close();
    }
  }

  private checkColumn(name: string): void {
    const { column, topicColumn } = this.options;
    if ((column ?? topicColumn) === undefined || this.hasColumns) return;
    const flag = column === undefined ? "--topic-column" : "--column";
    throw new OntopicError("BAD_OPTION", `${flag} is for CSV, TSV and JSON, but ${name} has no columns`);
  }
}

/** Throws if no record has a text field, as in a file of settings or of an earlier run's results. */
async function* unlessWithoutText(records: Records): Records {
  let held: Failure[] | null = [];
  for await (const record of records) {
    if (held && isFailure(record) && record.error instanceof NoTextField) {
      if (held.push(record) === RECORDS_WITHOUT_TEXT) break;
    } else {
      if (held) yield* held;
      held = null;
      yield record;
    }
  }
  if (held?.[0]) throw held[0].error;
}

/** Streams the documents in files, folders and "-", which is standard input. */
export async function* readDocuments(paths: readonly string[], options: ReadOptions = {}): Records {
  yield* new Reading(paths, options).all();
}

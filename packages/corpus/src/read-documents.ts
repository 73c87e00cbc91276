import type { Document, RawText } from "./document.js";
import { InputFile } from "./input-file.js";
import { listFiles } from "./list-files.js";
import { failure, isFailure, type Read, type ReadOptions } from "./read.js";

export type Reader = (file: InputFile, options: ReadOptions) => AsyncIterable<Read<RawText | Document>>;

export type TextFormat = "text" | "markdown" | "html";

/** Text in memory, with the prose of Markdown or HTML picked out. */
export async function rawText(id: string, text: string, format: TextFormat = "text"): Promise<RawText> {
  if (format === "text") return { id, text };
  const { readMarkup } = await (format === "html" ? import("./formats/html.js") : import("./formats/markdown.js"));
  return { id, text, ...readMarkup(text, id) };
}

const wholeFile = (format: TextFormat): Reader =>
  async function* (file) {
    yield await rawText(file.name, await file.text(), format);
  };

const PROLOGUE = String.raw`^\s*(?:<\?xml[^>]*>\s*)?(?:<!--[^>]*>\s*)?(?:<!doctype (?!html)[^>]*>\s*)?`;

/** A file is of the first format whose extension it has; failing that, the first whose start it has. */
const FORMATS: { extensions: string[]; start?: RegExp; load: () => Promise<Reader> | Reader }[] = [
  { extensions: ["md", "markdown", "mdx"], load: () => wholeFile("markdown") },
  {
    extensions: ["html", "htm", "xhtml"],
    start: RegExp(`${PROLOGUE}<(?:!doctype )?html`, "i"),
    load: () => wholeFile("html"),
  },
  { extensions: ["csv", "tsv"], load: async () => (await import("./formats/csv.js")).readCsv },
  {
    extensions: ["jsonl", "ndjson", "json"],
    start: /^\s*(?:\[\s*)?\{\s*"/,
    load: async () => (await import("./formats/json.js")).readJson,
  },
  {
    extensions: [],
    start: /^\s*<doc id=/,
    load: async () => (await import("./formats/wiki-extractor.js")).readArticles,
  },
  {
    extensions: [],
    start: RegExp(`${PROLOGUE}<(?:context|contextfile|corpus)[\\s>]`),
    load: async () => (await import("./formats/annotated.js")).readAnnotated,
  },
];

function readerFor({ extension, head, name }: InputFile, { column }: ReadOptions): Promise<Reader> | Reader {
  const byExtension = (wanted: string) => FORMATS.find(({ extensions }) => extensions.includes(wanted));
  const format =
    byExtension(extension) ??
    FORMATS.find(({ start }) => start?.test(head)) ??
    byExtension(extension === "xml" ? "html" : column && name === "stdin" ? "csv" : "");
  return format ? format.load() : wholeFile("text");
}

/** Streams the documents in files, folders and "-", which is standard input. */
export async function* readDocuments(
  paths: readonly string[],
  options: ReadOptions = {},
): AsyncGenerator<Read<RawText | Document>> {
  const entries = listFiles(paths, options);
  const total = entries.reduce((sum, entry) => sum + (isFailure(entry) ? 0 : entry.bytes), 0) || null;
  let done = 0;
  const onBytes = (bytes: number) => {
    done += bytes;
    options.onProgress?.({ task: "Reading", done, total, unit: "bytes" });
  };
  for (const entry of entries) {
    let file: InputFile | undefined;
    try {
      if (isFailure(entry)) throw entry.error;
      file = await InputFile.open(entry.path, options, onBytes);
      yield* (await readerFor(file, options))(file, options);
    } catch (error) {
      yield failure(error);
    } finally {
      await file?.close();
    }
  }
}

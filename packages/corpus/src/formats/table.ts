import type { Document, RawText } from "../document.js";
import type { InputBytes } from "../input-bytes.js";
import type { InputFile } from "../input-file.js";
import { rawText, type TextFormat } from "../raw-text.js";
import type { Read, ReadOptions } from "../read.js";
import { refuseUnread } from "./unread.js";

type Reader = (file: InputFile, options: ReadOptions) => AsyncIterable<Read<RawText | Document>>;

interface Format {
  extensions: string[];
  start?: RegExp;
  /** Its records have fields, of which `column` names one. */
  hasColumns?: true;
  load: () => Promise<Reader> | Reader;
}

interface BinaryFormat {
  extensions: string[];
  /** Of the first bytes. */
  start: RegExp;
  load: () => Promise<(bytes: Buffer, name: string, options: ReadOptions) => Promise<RawText>>;
}

const wholeFile = (format: TextFormat): Reader =>
  async function* (file) {
    yield await rawText(file.name, await file.text(), format);
  };

const PROLOGUE = String.raw`^\s*(?:<\?xml[^>]*>\s*)?(?:<!--[^>]*>\s*)?(?:<!doctype (?!html)[^>]*>\s*)?`;

/** Subtitles and transcripts are plain text here: `structureOf` knows them by their lines. */
const PLAIN: Format = { extensions: [], load: () => wholeFile("text") };

const FORMATS: Format[] = [
  { extensions: ["md", "markdown", "mdx"], load: () => wholeFile("markdown") },
  {
    extensions: ["html", "htm", "xhtml"],
    start: RegExp(`${PROLOGUE}<(?:!doctype )?html`, "i"),
    load: () => wholeFile("html"),
  },
  { extensions: ["csv", "tsv"], hasColumns: true, load: async () => (await import("./csv.js")).readCsv },
  {
    extensions: ["jsonl", "ndjson", "json"],
    start: /^\s*(?:\[\s*)?\{\s*"/,
    hasColumns: true,
    load: async () => (await import("./json.js")).readJson,
  },
  { extensions: [], start: /^\s*<doc id=/, load: async () => (await import("./wiki-extractor.js")).readArticles },
  {
    extensions: [],
    start: RegExp(`${PROLOGUE}<(?:context|contextfile|corpus)[\\s>]`),
    load: async () => (await import("./annotated.js")).readAnnotated,
  },
];

/** These start as a Word file does, and may be far larger than a document. */
const OTHER_ARCHIVE = /^(?:zip|jar|xls[xm]|pptx|od[tsp]|epub|whl|npz|pth?)$/;

const BINARY_FORMATS: BinaryFormat[] = [
  { extensions: ["pdf"], start: /^%PDF-/, load: async () => (await import("./pdf.js")).readPdf },
  { extensions: ["docx", "docm"], start: /^PK[^ -~]{2}/, load: async () => (await import("./docx.js")).readDocx },
];

export const formatByExtension = (extension: string): Format | undefined =>
  FORMATS.find(({ extensions }) => extensions.includes(extension));

/** A file is of the first format whose extension it has; failing that, the first whose start it has. */
export function formatOf(file: InputFile, { column, topicColumn }: ReadOptions): Format {
  const { extension, head, name } = file;
  const format =
    formatByExtension(extension) ??
    FORMATS.find(({ start }) => start?.test(head)) ??
    formatByExtension(extension === "xml" ? "html" : (column ?? topicColumn) && name === "stdin" ? "csv" : "");
  if (!format) refuseUnread(file);
  return format ?? PLAIN;
}

/** By its first bytes; failing that by its extension, so that a damaged file is refused as what it claims to be. */
export const binaryFormatOf = ({ signature, extension }: InputBytes): BinaryFormat | undefined =>
  BINARY_FORMATS.find(({ start }) => start.test(signature) && !OTHER_ARCHIVE.test(extension)) ??
  BINARY_FORMATS.find(({ extensions }) => extensions.includes(extension));

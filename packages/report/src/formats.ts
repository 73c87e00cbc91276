import type { Command, Item, Results, Style } from "./commands.js";
import { csvLine } from "./csv.js";
import { jsonPieces } from "./json.js";
import { rowsOf } from "./rows.js";
import { lowestFirst, standingOf } from "./standing.js";
import { segmentTable, wsdTable } from "./terminal/documents.js";
import { groupListing } from "./terminal/groups.js";
import { listing } from "./terminal/listing.js";
import { countListing, similarityListing } from "./terminal/lists.js";
import { modelTable } from "./terminal/models.js";
import { scoreListing } from "./terminal/scores.js";

/**
 * Writes results in two steps. `encode` works on one result, so it can run on the thread that computed it; `assemble`
 * puts the encoded results together, in order. Where `assemble` is given no pieces, the input has paused: it then
 * holds nothing back that could be shown.
 */
export interface Format<Result, Piece = unknown> {
  encode(item: Item<Result>): Iterable<Piece>;
  assemble(records: AsyncIterable<Iterable<Piece>>): AsyncIterable<string>;
}
type FormatMaker = <Name extends Command>(command: Name, style: Style) => Format<Results[Name]>;

async function* inOrder(records: AsyncIterable<Iterable<string>>): AsyncGenerator<string> {
  for await (const pieces of records) yield* pieces;
}

const jsonl = (): Format<object, string> => ({
  *encode({ result }) {
    yield* jsonPieces(result);
    yield "\n";
  },
  assemble: inOrder,
});

const json = (): Format<object, string> => ({
  encode: ({ result }) => jsonPieces(result),
  async *assemble(records) {
    let before = "[\n";
    for await (const pieces of records) {
      let opening = before;
      for (const piece of pieces) {
        yield opening + piece;
        [opening, before] = ["", ",\n"];
      }
    }
    yield before === ",\n" ? "\n]\n" : "[]\n";
  },
});

/** Each record's first piece is the header, which only the first record keeps. */
const csv = <Name extends Command>(command: Name, { sorted }: Style): Format<Results[Name], string> => ({
  *encode({ result }) {
    let headed = false;
    const rows = rowsOf(command, result);
    for (const row of sorted ? [...rows].sort((a, b) => lowestFirst(standingOf(a), standingOf(b))) : rows) {
      if (!headed) yield csvLine(Object.keys(row));
      headed = true;
      yield csvLine(Object.values(row));
    }
  },
  async *assemble(records) {
    let header: string | undefined;
    for await (const pieces of records) {
      for (const line of pieces) {
        if (line !== header) yield line;
        header ??= line;
      }
    }
  },
});

/** For the standard WSD scorer. A token of raw text is named by its document and offset. */
const key = (): Format<Results["wsd"], string> => ({
  *encode({ result: { id, tokens } }) {
    let annotated = false;
    for (const { instance } of tokens) annotated ||= instance !== undefined;
    for (const { instance, start, sense } of tokens) {
      if (sense && (instance || !annotated))
        yield `${(instance ?? `${id}.${start}`).replace(/[\s\p{Cc}]/gu, "_")} ${sense}\n`;
    }
  },
  assemble: inOrder,
});

const TABLES: { [Name in Command]: (style: Style) => Format<Results[Name]> } = {
  score: (style) => listing(scoreListing(style), style),
  segment: (style) => ({ encode: (item) => [segmentTable(item, style)], assemble: inOrder }),
  wsd: (style) => ({ encode: (item) => wsdTable(item, style), assemble: inOrder }),
  group: (style) => listing(groupListing(style), style),
  topics: modelTable,
  similarity: (style) => listing(similarityListing(style), style),
  count: (style) => listing(countListing, style),
};

const html = <Name extends Command>(
  command: Name,
  { measures }: Style,
): Format<Results[Name], Item<Results[Name]>> => ({
  encode: (item) => [item],
  async *assemble(records) {
    const items: Item<Results[Name]>[] = [];
    for await (const pieces of records) items.push(...pieces);
    yield await (await import("./html/index.js")).renderPage(command, items, measures);
  },
});

export type FormatName = "table" | "json" | "jsonl" | "csv" | "html" | "key";

export const FORMATS: Record<FormatName, FormatMaker> = {
  table: (command, style) => TABLES[command](style),
  json,
  jsonl,
  csv,
  html,
  key: key as FormatMaker,
};

/** Tables and pages are read by people, and show the text. The other formats hold records, for programs. */
export const isForPeople = (format: FormatName): boolean => format === "table" || format === "html";

/** The formats that a command's results can take. */
export const formatsOf = (command: Command): FormatName[] =>
  (Object.keys(FORMATS) as FormatName[]).filter((name) => name !== "key" || command === "wsd");

import { malformed } from "@ontopic/core";
import { jsonRecords } from "../formats/json.js";
import { InputFile } from "../input-file.js";
import { attempt, failure, isFailure, type Read, type ReadOptions } from "../read.js";
import { lineSplitter, type SplitLine, usualDelimiter } from "./cells.js";
import { layoutOf } from "./layout.js";
import { isPrinted, jsonGroups, printedGroups } from "./model-output.js";

export interface WordList {
  words: string[];
  /** The file and line that it came from. */
  place: string;
}

/** The rows that decide a file's layout. */
const SAMPLE_ROWS = 50;

type Row = Read<WordList>;

/** Decides the layout from `sample`, removes its header, and returns what picks a row's words. */
function wordPicker(sample: Row[], split: SplitLine, { header = false, column }: ReadOptions): (row: Row) => Row {
  const rows = sample.filter((row): row is WordList => !isFailure(row));
  const { hasHeader, skipped } = layoutOf(
    rows.slice(0, SAMPLE_ROWS).map(({ words }) => words),
    header || column !== undefined,
  );
  const chosen = rows[0]?.words.findIndex((cell) => cell.toLowerCase() === column?.toLowerCase()) ?? 0;
  if (column !== undefined && chosen < 0) throw malformed(rows[0]!.place, `no column "${column}"`);
  if (hasHeader && rows[0]) sample.splice(sample.indexOf(rows[0]), 1);
  return (row) => {
    if (isFailure(row)) return row;
    const { place } = row;
    const words = row.words.filter((cell, i) => cell !== "" && (column === undefined ? !skipped.has(i) : i === chosen));
    // One cell beside numbers holds a whole list, as in MALLET's output.
    const packed = words.length === 1 && (column !== undefined || skipped.size > 0);
    return attempt(() => ({ words: packed ? split(words[0]!, place).filter(Boolean) : words, place }));
  };
}

async function* delimitedLists(file: InputFile, options: ReadOptions): AsyncGenerator<Row> {
  const split = await lineSplitter(file.extension === "csv");
  let pick: ((row: Row) => Row) | undefined;
  let number = 0;
  // A spreadsheet uses one delimiter throughout; a typed file may change it from line to line.
  const delimiter = /^[ct]sv$/.test(file.extension) ? usualDelimiter(file.head) : undefined;
  const rows: Row[] = [];
  for await (const lines of file.lines()) {
    for (const line of lines) {
      const place = `${file.name}:${++number}`;
      if (isFailure(line)) throw line.error;
      if (/^[\s,;]*$|^sep=.$/.test(line)) continue;
      rows.push(attempt(() => ({ words: split(line, place, delimiter), place })));
    }
    if (rows.length >= SAMPLE_ROWS) pick ??= wordPicker(rows, split, options);
    if (pick) yield* rows.splice(0).map(pick);
  }
  pick ??= wordPicker(rows, split, options);
  yield* rows.map(pick);
}

/** Streams the lists of words in a file, or in "-": one a line, or as JSON, or as a topic model prints them. */
export async function* readGroups(path: string, options: ReadOptions = {}): AsyncGenerator<Read<WordList>> {
  try {
    const file = await InputFile.open(path, options);
    const lists = (groups: string[][], place: string) => groups.map((words) => ({ words, place }));
    if (isPrinted(file.head)) yield* lists(printedGroups((await file.text()).replaceAll('\\"', '"')), file.name);
    else if (!/^\s*[[{]/.test(file.head)) yield* delimitedLists(file, options);
    else yield* jsonRecords(file, (value, place) => lists(jsonGroups(value, place, options.column), place));
  } catch (error) {
    yield failure(error);
  }
}

/** As `readGroups`, taking the first two words of each list. */
export async function* readPairs(path: string, options?: ReadOptions): AsyncGenerator<Read<{ a: string; b: string }>> {
  for await (const list of readGroups(path, options)) {
    const [a, b] = isFailure(list) ? [] : list.words;
    if (a !== undefined && b !== undefined) yield { a, b };
    else yield isFailure(list) ? list : failure(malformed(list.place, "expected two words"));
  }
}

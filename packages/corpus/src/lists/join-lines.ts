import { CsvRows, type Row } from "../formats/csv-rows.js";
import { checkDocumentSize } from "../limits.js";
import { alone, type Line, type ListFile, placeOf, type Sink } from "./list.js";
import { bracketsOpened } from "./literal.js";

/** Joins the lines of a row that has a quoted cell with line breaks in it. Without a delimiter, each line is a row. */
export function joinQuoted(
  file: ListFile,
  delimiter: string | undefined,
  add: (line: Line) => void,
): Required<Sink<Line>> {
  const rows = new CsvRows(delimiter ?? ",", Number.POSITIVE_INFINITY, 0);
  /** Of the lines given to `rows`, which counts them from 0. */
  const numbers: number[] = [];
  let isOpen = false;
  function release(whole: Iterable<Row>): void {
    for (const { line, written } of whole) {
      isOpen = line + written.split("\n").length < numbers.length;
      alone(file, () => add({ number: numbers[line]!, text: written }));
    }
  }
  return {
    add(line) {
      if (delimiter === undefined || !(isOpen || line.text.includes('"'))) return alone(file, () => add(line));
      isOpen = true;
      numbers.push(line.number);
      release(rows.add(`${line.text}\n`));
    },
    end: () => release(rows.end()),
  };
}

/**
 * Joins the lines of a value that is printed over several. One that is cut short ends where the next begins.
 * `valueIn` gives the part of a line from where a value starts, if one does.
 */
export function joinBracketed(
  file: ListFile,
  valueIn: (text: string) => string | undefined,
  add: (line: Line) => void,
): Required<Sink<Line>> {
  let held: Line[] = [];
  let open = 0;
  let size = 0;
  let isValueALine = /^(?:jsonl|ndjson)$/.test(file.extension);
  function end() {
    const lines = held;
    [held, open, size] = [[], 0, 0];
    if (lines.length > 0)
      alone(file, () => add({ number: lines[0]!.number, text: lines.map(({ text }) => text).join("\n") }));
  }
  return {
    add(line) {
      const { text } = line;
      const mayStart = held.length > 0 && /^\S/.test(text) && valueIn(text) !== undefined;
      if (mayStart && (isValueALine || !/[,:[({]/.test(held.at(-1)!.text.trimEnd().slice(-1)))) end();
      const value = held.length > 0 ? text : valueIn(text);
      held.push(line);
      size += text.length;
      checkDocumentSize(size, placeOf(file, held[0]!));
      open += bracketsOpened(value ?? "");
      if (open > 0 || text.trimEnd().endsWith('" +')) return;
      isValueALine ||= held.length === 1 && value !== undefined;
      end();
    },
    end,
  };
}

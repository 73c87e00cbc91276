import { checkDocumentSize } from "../limits.js";
import { alone, type Line, type ListFile, placeOf, type Sink } from "./list.js";
import { bracketsOpened } from "./literal.js";

/** Past these, a quote is taken never to close. */
const LINES_IN_A_CELL = 1000;

const joined = (lines: Line[]): Line => ({ number: lines[0]!.number, text: lines.map(({ text }) => text).join("\n") });

/** Joins the lines of a row that has a quoted cell with line breaks in it. A quote that never closes costs one line. */
export function joinQuoted(file: ListFile, isCsv: boolean, add: (line: Line) => void): Required<Sink<Line>> {
  let held: Line[] = [];
  const release = (lines: Line[]) => {
    held = [];
    for (const line of lines) alone(file, () => add(line));
  };
  const opensCell = (text: string) => {
    const rest = text.replace(/(^|[,;\t])"[^"]*(?:""[^"]*)*"(?=[,;\t]|$)/g, "$1");
    return (isCsv ? /(?:^|[,;])"/ : /[,;\t]"\[/).test(rest) && rest.split('"').length % 2 === 0;
  };
  return {
    add(line) {
      const { text } = line;
      if (held.length > 0) {
        const unescaped = text.replaceAll('""', "");
        const quote = unescaped.indexOf('"');
        if (quote < 0 && held.length < LINES_IN_A_CELL) {
          held.push(line);
          return;
        }
        if (quote >= 0 && /^[,;\t]?$/.test(unescaped.charAt(quote + 1))) {
          held.push(line);
          if (!opensCell(unescaped.slice(quote + 1))) release([joined(held)]);
          return;
        }
        release(held);
      }
      if (text.includes('"') && opensCell(text)) held.push(line);
      else release([line]);
    },
    end: () => release(held),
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
    if (lines.length > 0) alone(file, () => add(joined(lines)));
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

import { malformed } from "@ontopic/core";
import { cellsOf, delimiterOf, hasStrayDelimiter, usualDelimiter } from "../cells.js";
import { joinQuoted } from "../join-lines.js";
import { isBlank, type Line, type ListFile, most, placeOf, type Sink, skipLine } from "../list.js";
import { hasWords } from "../words.js";
import { findHeader } from "./header.js";
import { tableReader } from "./read-table.js";
import { type Row, Table } from "./table.js";

const isComment = ({ text }: Line) => /^#+\s/.test(text) || (text.endsWith(":") && /^[^,;\t%]*[^\d:]:$/.test(text));

/** Reads a table of cells between delimiters. */
export function delimitedReader(sample: readonly Line[], file: ListFile): Sink<Line> {
  const isCsv = file.extension === "csv";
  const texts = sample.filter((line) => !isComment(line)).map(({ text }) => text);
  // A spreadsheet uses one delimiter throughout; a typed file may change it from line to line.
  const delimiter = isCsv || file.extension === "tsv" ? usualDelimiter(texts) : undefined;
  const isSpaced = most(texts, (text) => delimiterOf(text) === " " && hasWords(text.trim(), 4));
  const delimiterIn = ({ text }: Line) =>
    isSpaced && (delimiterOf(text) === " " || hasStrayDelimiter(text)) ? " " : delimiter;
  // Elsewhere a quote may be part of a word, but pandas quotes an array that it wraps, whatever the file's name.
  const wrapsAt = isCsv || texts.some((text) => /[,;\t]"\[/.test(text)) ? (usualDelimiter(texts) ?? ",") : undefined;
  function rowOf(line: Line): Row {
    const place = placeOf(file, line);
    const cells = cellsOf(line.text, delimiterIn(line), () => {
      if (isCsv && /[,;]/.test(delimiter ?? "")) throw malformed(place, "a quote is never closed");
    });
    return { place, cells };
  }

  const first: (Row & { line: Line })[] = [];
  // Faults are reported when the sample's lines are read in earnest.
  const trial = joinQuoted({ ...file, emit() {} }, wrapsAt, (line) => {
    if (!isComment(line)) first.push({ ...rowOf(line), line });
  });
  sample.forEach(trial.add);
  trial.end();
  const spaced = first.map(({ line }) => (delimiterIn(line) ?? delimiterOf(line.text)) === " ");
  const { skipped, names } = findHeader(first, spaced, file);
  const lastSkipped = first[skipped - 1]?.line.number ?? 0;
  for (const line of sample) if (line.number <= lastSkipped) skipLine(file, line);
  const reader = tableReader(
    new Table(
      file,
      names,
      first.slice(skipped).map(({ cells }) => cells),
    ),
  );

  const header = names.length > 0 ? first[skipped - 1]!.line.text : undefined;
  const lines = joinQuoted(file, wrapsAt, (line) => {
    if (line.number <= lastSkipped || isBlank(line)) return;
    // Files that were joined end to end repeat their header.
    if (isComment(line) || line.text === header) skipLine(file, line);
    else reader.add(rowOf(line));
  });
  return {
    add: lines.add,
    end() {
      lines.end();
      reader.end?.();
    },
  };
}

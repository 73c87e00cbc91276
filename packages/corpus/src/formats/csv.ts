import { malformed } from "@ontopic/core";
import type { RawText } from "../document.js";
import type { InputFile } from "../input-file.js";
import { failure, NoTextField, type Read, type ReadOptions } from "../read.js";
import { CsvRows, type Row } from "./csv-rows.js";

/** Titles and blank rows may come before the header. */
const LAST_HEADER_LINE = 10;

const label = (cell: string) => cell.trim().replace(/^"|"$/g, "").trim().toLowerCase();

/** A blank line, or Excel's hint at the delimiter. */
const isNoRow = (line: string) => /^(?:sep=.)?\s*$/.test(line);

/** The delimiter by which a line names `column`, if it does. */
function delimiterOf(line: string, column: string, extension: string): string | undefined {
  const delimiters = [
    ...[..."\t;,|"].filter((candidate) => line.includes(candidate)),
    extension === "tsv" ? "\t" : ",",
  ];
  return delimiters.find((candidate) => line.split(candidate).map(label).includes(label(column)));
}

/** The delimiter of a table without a header, if `column` counts to a cell of its first line. */
function headless(line: string, column: string, extension: string): string | undefined {
  if (!/^[1-9]\d*$/.test(column)) return undefined;
  const bare = line.replace(/"[^"]*"/g, "a quotation");
  // Prose has a space after its commas.
  const delimiter = extension === "tsv" || bare.includes("\t") ? "\t" : (/[,;|](?! )/.exec(bare)?.[0] ?? ",");
  const cells = (delimiter === "\t" ? line : bare).split(delimiter).map(label);
  const cell = cells[Number(column) - 1];
  // A header may have numbers for names, as pandas gives them. A lone 1 is more likely a row's class.
  const beside = ["id", String(Number(column) - 1), String(Number(column) + 1)];
  const isHeader =
    cells.includes(column) && beside.some((name) => cells.includes(name)) && /^\w{0,20}$/.test(cell ?? "");
  return cell === undefined || isHeader ? undefined : delimiter;
}

export async function* readCsv(
  file: InputFile,
  { column = "text", topicColumn }: ReadOptions,
): AsyncGenerator<Read<RawText>> {
  let header: string[] | undefined;
  let isHeadless = false;
  function* records(rows: Iterable<Row>): Generator<Read<RawText>> {
    for (const { line, written, cells } of rows) {
      const place = `${file.name}:${line}`;
      const error = file.faultIn(written) ?? (cells ? undefined : malformed(place, "a quote is never closed"));
      if (error && !header) throw error;
      const filled = (cells?.findLastIndex((cell) => cell.trim() !== "") ?? 0) + 1;
      if (error) yield { error };
      else if (!header) {
        header = cells!.map((cell, i) => (isHeadless ? String(i + 1) : label(cell)));
        if (topicColumn && !header.includes(label(topicColumn)))
          throw new NoTextField(
            place,
            `no column "${topicColumn}" in "${header.join().slice(0, 100)}"`,
            "--topic-column",
          );
        if (isHeadless) yield* records([{ line, written, cells }]);
      } else if (filled > 0) {
        const text = cells![header.indexOf(label(column))];
        const topic = topicColumn && { topic: cells![header.indexOf(label(topicColumn))] ?? "" };
        const advice = "Quote text that holds the delimiter.";
        yield text !== undefined && filled <= header.length
          ? { id: cells![header.indexOf("id")]?.trim() || place, text, ...topic }
          : failure(malformed(place, `${cells!.length} cells under ${header.length} headings. ${advice}`));
      }
    }
  }

  let rows: CsvRows | undefined;
  const titles: string[] = [];
  const noColumn = () =>
    file.faultIn(titles.join("")) ??
    new NoTextField(
      `${file.name}:1`,
      `no column "${column}" in "${titles[0]?.slice(0, 100).trim() ?? ""}"`,
      "--column, or give its number, from 1, if there is no header",
    );
  for await (const lines of file.markedLines()) {
    while (!rows && lines.length > 0) {
      const isFirstRow = titles.every(isNoRow) && !isNoRow(lines[0]!);
      const numbered = isFirstRow && headless(lines[0]!, column, file.extension);
      isHeadless = Boolean(numbered);
      const delimiter = numbered || delimiterOf(lines[0]!, column, file.extension);
      if (delimiter) rows = new CsvRows(delimiter, lines[0]!.split(delimiter).length, titles.length + 1);
      else if (titles.push(lines.shift()!) === LAST_HEADER_LINE) throw noColumn();
    }
    for (const record of records(rows?.add(lines) ?? [])) yield record;
  }
  if (!rows) throw noColumn();
  yield* records(rows.end());
}

import { parse } from "csv-parse/sync";
import { withoutEnding } from "../input-file.js";
import { LIMITS } from "../limits.js";

/** Of one row's cells, how many may have line breaks. It bounds how often stray quotes make a line be read again. */
const MOST_BROKEN_CELLS = 50;

export interface Row {
  /** The number of its first line. */
  line: number;
  written: string;
  /** Null if it opens a quote that is never closed. */
  cells: string[] | null;
}

/**
 * Gathers lines into rows, each as soon as it is whole. A parser that is given the stream holds its last row back, and
 * lets one stray quote swallow the rows after it.
 */
export class CsvRows {
  /** The lines of a row whose quoted cell is still open. */
  private held: string[] = [];
  private heldSize = 0;
  private brokenCells = 0;

  constructor(
    private readonly delimiter: string,
    private readonly columns: number,
    private line: number,
  ) {}

  /** The rows that these lines complete. */
  add(lines: string | readonly string[]): Row[] {
    return this.read(typeof lines === "string" ? [lines] : lines.toReversed(), false);
  }

  end(): Row[] {
    return this.read([], true);
  }

  /** `stack` has the next line last. */
  private read(stack: string[], ended: boolean): Row[] {
    const { delimiter } = this;
    const [rows, quoted]: [Row[], Row[]] = [[], []];
    while (stack.length > 0 || (ended && this.held.length > 0)) {
      const line = stack.pop();
      const state = line === undefined ? "stray" : this.scan(line);
      if (line !== undefined) this.held.push(line);
      this.heldSize += line?.length ?? 0;
      if (state === "open" && this.heldSize <= LIMITS.documentCharacters) continue;
      const { held } = this;
      [this.held, this.heldSize, this.brokenCells] = [[], 0, 0];
      const isWhole = state === "closed" && !this.isRowALine(held);
      while (!isWhole && held.length > 1) stack.push(held.pop()!);
      const written = withoutEnding(held.join(""));
      const row: Row = { line: this.line, written, cells: null };
      if (!written.includes('"') || (!isWhole && delimiter === "\t")) row.cells = written.split(delimiter);
      else if (isWhole) quoted.push(row);
      else row.cells = this.cellsOf([row])[0] ?? null;
      rows.push(row);
      this.line += held.length;
    }
    if (quoted.length > 0) for (const [i, cells] of this.cellsOf(quoted).entries()) quoted[i]!.cells = cells;
    return rows;
  }

  /** Whether a quoted cell is open after the line, or a quote in it neither closes its cell nor is doubled. */
  private scan(line: string): "closed" | "open" | "stray" {
    const { delimiter } = this;
    let inside = this.held.length > 0;
    let opens = false;
    for (let at = line.indexOf('"'); at >= 0; at = line.indexOf('"', at + 1)) {
      const next = line[at + 1] ?? "\n";
      if (!inside) {
        inside = at === 0 || line[at - 1] === delimiter;
        opens ||= inside;
      } else if (next === '"') at++;
      else if (next === delimiter || next === "\n" || next === "\r") inside = false;
      else return "stray";
    }
    if (inside && opens && ++this.brokenCells > Math.min(this.columns, MOST_BROKEN_CELLS)) return "stray";
    return inside ? "open" : "closed";
  }

  /** Most programs that write tabs quote nothing, so two quotes in different rows may pair up by chance. */
  private isRowALine(lines: string[]): boolean {
    const { delimiter, columns } = this;
    return (
      delimiter === "\t" &&
      lines.length > 1 &&
      columns > 1 &&
      lines.every((line) => line.split("\t").length === columns)
    );
  }

  /** Many rows at once, since each call of the parser is dear. */
  private cellsOf(rows: Row[]): string[][] {
    return parse(rows.map(({ written }) => written).join("\n"), {
      delimiter: this.delimiter,
      record_delimiter: "\n",
      relax_quotes: true,
      relax_column_count: true,
      skip_records_with_error: true,
    });
  }
}

import { excerpt, type ListFile, most, type Sink } from "../list.js";
import { findName, isInteger, isNoValue, isNumber, isNumbered, isRowName, numbered } from "../names.js";

export interface Row {
  place: string;
  cells: string[];
}

/** A way to lay topics out in a table. */
export interface TableLayout {
  fits(table: Table): boolean;
  reader(table: Table): Sink<Row>;
}

/** The header and first rows of a table, be it delimited text, a printed data frame or JSON. */
export class Table {
  /** The filled cells of each column. */
  private readonly cells: string[][];
  readonly columns: number[];
  /** The columns that hold anything. */
  readonly filled: number[];
  /** Those of them that hold neither numbers nor row names. */
  readonly texts: number[];

  constructor(
    readonly file: ListFile,
    /** Empty without a header. */
    readonly names: readonly string[],
    readonly sample: readonly (readonly string[])[],
  ) {
    this.cells = names.map(() => []);
    for (const row of sample) {
      for (const [column, cell] of row.entries()) {
        this.cells[column] ??= [];
        if (cell !== "") this.cells[column].push(cell);
      }
    }
    this.columns = [...this.cells.keys()];
    this.filled = this.columns.filter((column) => this.column(column).length > 0);
    this.texts = this.filled.filter((column) => !this.holdsNumbers(column) && !this.holdsRowNames(column));
  }

  column(column: number): string[] {
    return this.cells[column] ?? [];
  }

  nameOf(column: number): string {
    return this.names[column] ?? "";
  }

  /** Without a header, one whole number alone, such as a year, may well be a word. */
  holdsNumbers(column: number): boolean {
    const cells = this.column(column).filter((cell) => !isNoValue(cell));
    const numbers = cells.filter(isNumber).length;
    // One odd row, such as a total, leaves the column as it is.
    const counts = column === 0 && cells[1] === String(Number(cells[0]) + 1) && Number(cells[0]) <= 1;
    if (numbers === 0 || numbers < cells.length * (counts ? 0.6 : 0.8)) return false;
    if (this.nameOf(column) !== "") return cells.length >= this.column(column).length / 2;
    if (cells.length < this.sample.length / 2) return false;
    return cells.length > 1 || /\D/.test(cells[0]!) || (column === 0 && Number(cells[0]) <= 1);
  }

  /** `Topic 1` or `[1,]`; or, down the first column, `T1, T2` or `A, B`. */
  holdsRowNames(column: number): boolean {
    const cells = this.column(column);
    if (cells.length <= this.sample.length / 2 || cells.some(isInteger)) return false;
    if (cells.every(isRowName)) return true;
    if (column > 0 || cells.length < 2 || this.columns.length < (this.file.pairs ? 3 : 2)) return false;
    return (
      cells.every((cell, i) => cell === String.fromCharCode(65 + i)) || (cells.every(numbered) && isNumbered(cells))
    );
  }

  repeats(column: number): boolean {
    return new Set(this.column(column)).size < this.column(column).length;
  }

  /** The columns that give each row its id and its name, or -1. They are among `others`, which hold no words. */
  labels(others: readonly number[]): { id: number; name: number } {
    const named = (kind: "id" | "label") =>
      others[
        findName(
          others.map((column) => this.nameOf(column)),
          kind,
        )
      ];
    const texts = new Set(this.texts);
    const first = this.filled[0] ?? -1;
    const counts = others.includes(first) && most(this.column(first), isInteger) && !this.repeats(first);
    const name =
      named("label") ??
      others.find(
        (column) =>
          texts.has(column) &&
          !most(this.column(column), (cell) => cell.includes(",")) &&
          (column <= first + 1 || !this.nameOf(column)),
      );
    const id =
      named("id") ??
      others.find((column) => this.holdsRowNames(column)) ??
      (counts ? first : name !== undefined && !this.repeats(name) ? name : undefined);
    return { id: id ?? -1, name: name === id ? -1 : (name ?? -1) };
  }

  /** Names the columns that hold something, and are not read as words. */
  skip(columns: readonly number[]): void {
    const filled = columns.filter((column) => this.column(column).length > 0);
    if (filled.length > 0) this.file.skip(`column${filled.length > 1 ? "s" : ""} ${this.describe(filled)}`);
  }

  describe(columns: readonly number[]): string {
    return columns.map((column) => (this.nameOf(column) ? excerpt(this.nameOf(column)) : column + 1)).join(", ");
  }

  /** The columns that hold something, but for these. */
  besides(columns: readonly number[]): number[] {
    const taken = new Set(columns);
    return this.filled.filter((column) => !taken.has(column));
  }

  /** How R and pandas write a missing word. Only under a header: elsewhere it may be a word. */
  isMissing(cell: string): boolean {
    return cell === "" || (this.names.length > 0 && /^(?:NA|<NA>|NaN|None)$/.test(cell));
  }
}

import type { Item, Style } from "../commands.js";
import type { NoteTally, Tally } from "../findings/tally.js";
import type { Format } from "../formats.js";
import { type Cell, tableOfCells } from "./table.js";
import { aside, headline, paragraph } from "./text.js";

/** How one command's records are shown: a lone one in full, and many as a row each over a summary. */
export interface Listing<Result, Digest> {
  /** All that the others need of a record. It runs where the record was computed, and keeps none of a long text. */
  digest(item: Item<Result>): Digest;
  /** Without it, a lone record is a row too. `inBatch` asks that it say which record it is. */
  full?(digest: Digest, inBatch: boolean): string;
  row(digest: Digest): Cell[];
  /** Starts the summary of one run. */
  summary?(): { add(digest: Digest): void; text(): string };
}

/** Rows that share their column widths. */
const PAGE = 1000;

export const listing = <Result, Digest>(
  { digest, full, row, summary: startSummary }: Listing<Result, Digest>,
  style: Style,
): Format<Result, Digest> => ({
  encode: (item) => [digest(item)],
  async *assemble(records) {
    const page: Digest[] = [];
    const summary = startSummary?.();
    let count = 0;
    function* drawPage() {
      const digests = page.splice(0);
      if (digests.length === 0) return;
      if (count > digests.length) yield "\n";
      if (full && (count === 1 || style.detail === "all")) yield digests.map((one) => full(one, count > 1)).join("\n");
      else yield tableOfCells(digests.map(row), style);
    }
    for await (const [...digests] of records) {
      for (const one of digests) summary?.add(one);
      count += digests.length;
      if (page.push(...digests) === PAGE || digests.length === 0) yield* drawPage();
    }
    yield* drawPage();
    const last = count > 1 && summary?.text();
    if (last) yield `\n${last}`;
  },
});

export const asides = (lines: readonly string[], style: Style): string =>
  lines.map((line) => aside(line, style)).join("");

export const noteLines = (notes: NoteTally, key: string, style: Style): string =>
  asides([...notes.lines(), key], style);

export const summaryText = (tally: Tally, key: string, style: Style): string =>
  headline(tally.headline(), style) +
  paragraph(tally.advice(), style) +
  paragraph(tally.unknownWords(), style) +
  noteLines(tally.notes, key, style);

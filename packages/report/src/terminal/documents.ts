import type { SegmentResult } from "@ontopic/topics";
import type { Item, Style, WsdResult } from "../commands.js";
import { TEXT_SCALE } from "../findings/bands.js";
import { segmentSentence, sensesSentence } from "../findings/other-findings.js";
import { Places } from "../findings/places.js";
import { wordList } from "../findings/wording.js";
import { cell, scoreCell } from "./cells.js";
import { asides } from "./listing.js";
import { placeCells } from "./scores.js";
import { type Column, table, tableOfCells } from "./table.js";
import { bar, headline, wrap } from "./text.js";

const title = (id: string, sentence: string, style: Style) => wrap(String(id), style.width) + headline(sentence, style);

export function segmentTable(item: Item<SegmentResult>, style: Style): string {
  const { id, segments, notes } = item.result;
  const finder = new Places(item);
  const places = segments.map((segment) => finder.of(segment));
  const rows = segments.map(({ start, end, homogeneity, topics }, i) => [
    cell("", "figure", i + 1),
    ...placeCells(places[i]!),
    cell("size", "figure", (end - start).toLocaleString("en")),
    scoreCell("homogeneity", homogeneity, TEXT_SCALE),
    cell("about", "text", wordList(topics.words.slice(0, 4))),
    cell("begins", "spare", places[i]!.opening),
  ]);
  return `${title(id, segmentSentence(item.result, places), style)}${tableOfCells(rows, style)}${asides(notes, style)}\n`;
}

/** Rows laid out at a time, so that a long document does not become one huge string. */
const PAGE = 5000;

export function* wsdTable({ result }: Item<WsdResult>, style: Style): Generator<string> {
  const columns: Column[] = [
    { heading: "word", kind: "text" },
    { heading: "sense", kind: "key" },
    { heading: "confidence", kind: "bar" },
    { heading: "gloss", kind: "text" },
  ];
  yield title(result.id, sensesSentence(result), style);
  for (let at = 0; at < result.tokens.length; at += PAGE) {
    const rows = result.tokens
      .slice(at, at + PAGE)
      .map(({ text, sense, confidence, gloss }) => [text, sense ?? "–", bar(confidence), gloss ?? ""]);
    yield table(columns, rows, style);
  }
  yield "\n";
}

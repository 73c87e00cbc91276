import type { ScoreResult } from "@ontopic/measures";
import type { SegmentResult, Topics } from "@ontopic/topics";
import type { WsdResult } from "@ontopic/wsd";
import type { Item, Style } from "../commands.js";
import { aside, measureCells, measureColumns } from "./measure-columns.js";
import { type Column, table } from "./table.js";
import { bar, clip, paint, wrap } from "./text.js";

const title = (id: string, style: Style) => paint(style, "bold", wrap(id, style.width));
const words = (lemmas: readonly string[]) => lemmas.join(", ").replaceAll("_", " ");
const about = ({ domains, words: lemmas }: Topics) => [words(domains), words(lemmas)].filter(Boolean).join(": ");
const excerpt = (text: string, start: number, end: number) =>
  text.slice(start, Math.min(end, start + 300)).replace(/\s+/g, " ");
const HOMOGENEITY: Column = { heading: "homo-\ngeneity↑", kind: "bar" };

export function scoreTable({ result, text = "" }: Item<ScoreResult>, style: Style): string {
  const { id, homogeneity, percentile, measures, topics, blocks, offTopic, notes } = result;
  let out = title(id, style);
  if (homogeneity !== null) {
    out += `homogeneity ${bar(homogeneity)}  percentile ${percentile?.toFixed(0)}\n`;
    out += wrap(`about ${about(topics)}`, style.width, 2);
  }
  const lead = (value: number | null) => (homogeneity === null ? [] : [bar(value)]);
  const rows = blocks.map((block, i) => [
    String(i + 1),
    ...lead(block.homogeneity),
    ...measureCells(block.measures),
    words(block.words),
  ]);
  if (rows.length > 1) rows.push(["all", ...lead(homogeneity), ...measureCells(measures), ""]);
  const columns: Column[] = [
    { heading: "block", kind: "figure" },
    ...(homogeneity === null ? [] : [HOMOGENEITY]),
    ...measureColumns(measures, style),
    { heading: "topic words", kind: "text" },
  ];
  if (rows.length > 0) out += table(columns, rows, style);
  for (const { start, end } of offTopic)
    out += wrap(clip(`off topic: ${excerpt(text, start, end)}`, style.width - 1), style.width);
  return `${out}${notes.map((note) => aside(note, style)).join("")}\n`;
}

export function segmentTable({ result, text = "" }: Item<SegmentResult>, style: Style): string {
  const columns: Column[] = [
    { heading: "first\nsentence", kind: "figure" },
    HOMOGENEITY,
    { heading: "about", kind: "text" },
    { heading: "begins", kind: "text" },
  ];
  const rows = result.segments.map(({ start, end, firstSentence, homogeneity, topics }) => [
    String(firstSentence),
    bar(homogeneity),
    about(topics),
    excerpt(text, start, end),
  ]);
  const body = rows.length > 0 ? table(columns, rows, style) : "";
  return `${title(result.id, style)}${body}${result.notes.map((note) => aside(note, style)).join("")}\n`;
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
  yield title(result.id, style);
  if (result.tokens.length === 0) yield aside("There are no content words.", style);
  for (let at = 0; at < result.tokens.length; at += PAGE) {
    const rows = result.tokens
      .slice(at, at + PAGE)
      .map(({ text, sense, confidence, gloss }) => [text, sense ?? "–", bar(confidence), gloss ?? ""]);
    yield table(columns, rows, style);
  }
  yield "\n";
}

import type { Item, Results, Style } from "../commands.js";
import { RELEVANCE_SCALE, TEXT_SCALE } from "../findings/bands.js";
import { type Place, Places } from "../findings/places.js";
import { type Entry, Tally } from "../findings/tally.js";
import { hasSubject, type TextFindings, textEntry, textFindings } from "../findings/text-findings.js";
import { about, counted, wordList } from "../findings/wording.js";
import { arrowKey, cell, measureCells, measureList, scoreCell, stacked } from "./cells.js";
import { asides, type Listing, summaryText } from "./listing.js";
import { type Cell, tableOfCells } from "./table.js";
import { aside, bar, headline, paragraph, wrap } from "./text.js";

type Result = Results["score"];

interface Digest extends TextFindings {
  result: Omit<Result, "blocks" | "offTopic">;
  entry: Entry;
  /** Empty unless they are to be shown. */
  blocks: Cell[][];
}

/** More are counted, unless everything is asked for. */
const MOST_SPOTS = 12;

export const placeCells = ({ at, heading }: Place): Cell[] => [cell("at", "key", at), cell("under", "text", heading)];

const scoreCells = ({ homogeneity, relevance }: Pick<Result, "homogeneity" | "relevance">) => [
  scoreCell("relevance", relevance, RELEVANCE_SCALE),
  scoreCell("homogeneity", homogeneity, TEXT_SCALE),
];

function digest(item: Item<Result>, style: Style): Digest {
  const { blocks, offTopic, ...result } = item.result;
  const places = new Places(item);
  const rows = (style.detail ? blocks : []).map((block, i) => [
    cell("block", "figure", i + 1),
    ...placeCells(places.of(block)),
    ...scoreCells(block),
    ...measureCells(block.measures, style),
    cell("topic words", "text", wordList(block.words)),
    cell("strongest chain", "spare", wordList([...new Set(block.chains?.[0]?.words.map(({ lemma }) => lemma))])),
  ]);
  return { ...textFindings(item, places), result, entry: textEntry(item.result), blocks: rows };
}

function spotTable({ spots }: Digest, style: Style): string {
  const shown = style.detail === "all" ? spots : spots.slice(0, MOST_SPOTS);
  const rows = shown.map((spot) => [
    cell("", "key", spot.name),
    ...placeCells(spot),
    cell("size", "key", spot.size ?? ""),
    cell("about", "text", spot.topics ? about(spot.topics) : ""),
    cell("begins", "text", spot.opening),
  ]);
  const left = spots.length - shown.length;
  return tableOfCells(rows, style) + aside(left > 0 ? `--explain shows ${counted(left, "more place")}.` : "", style);
}

function full(digest: Digest, style: Style): string {
  const { result, verdict, reason, blocks, notes } = digest;
  const { id, homogeneity, relevance = null, percentile, topics, measures } = result;
  const figures = Object.entries({ relevance, homogeneity }).flatMap(([name, score]) =>
    score === null ? [] : `${name} ${bar(score)}`,
  );
  const lines = [
    figures.join("  ").trimEnd(),
    hasSubject(result) && about(topics) ? `about ${about(topics)}` : "",
    style.detail === "all" && percentile !== null
      ? `more focused than ${percentile.toFixed(0)}% of SemCor's texts`
      : "",
  ];
  const head =
    wrap(String(id), style.width) +
    headline(`${verdict}.`, style) +
    [reason, ...lines].map((line) => paragraph(line, style)).join("");
  const body = stacked(head, spotTable(digest, style), tableOfCells(blocks, style), measureList(measures, style));
  return body + asides([...notes, arrowKey(measures, "focused")], style);
}

export const scoreListing = (style: Style): Listing<Result, Digest> => ({
  digest: (item) => digest(item, style),
  full: (one) => full(one, style),
  row: ({ result, verdict }) => [
    cell("document", "path", result.id),
    ...scoreCells(result),
    ...measureCells(result.measures, style),
    cell("finding", "sentence", verdict),
    cell("about", "spare", wordList(result.topics.words)),
  ],
  summary() {
    const tally = new Tally("document");
    let key = "";
    return {
      add({ result, entry }) {
        tally.add(entry);
        key = arrowKey(result.measures, "focused");
      },
      text: () => summaryText(tally, key, style),
    };
  },
});

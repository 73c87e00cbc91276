import { firstWhere, OntopicError } from "@ontopic/core";
import type { Document, TextRange } from "@ontopic/corpus";
import { rangeAround } from "./places.js";

/** Some text that is not to be cut, without white space at its ends. */
export interface Piece extends TextRange {
  /** Of a cut before it. */
  cost: number;
  size: number;
}

export function trimmed(text: string, start: number, end: number): TextRange {
  const own = text.slice(start, end);
  return { start: end - own.trimStart().length, end: start + own.trimEnd().length };
}

/** The offsets at which one kind of cut could fall in a range, in order. Those outside it are ignored. */
type Seams = (document: Document, range: TextRange) => number[];

const after =
  (pattern: RegExp): Seams =>
  ({ text }, { start, end }) =>
    Array.from(text.slice(start, end).matchAll(pattern), (match) => start + match.index + match[0].length);

/** The edges of those of `count` ranges, which are in order, that meet `range`. */
function edges(count: number, rangeAt: (place: number) => TextRange, range: TextRange): number[] {
  const found: number[] = [];
  const first = firstWhere(count, (place) => rangeAt(place).end > range.start);
  for (let place = first; place < count && rangeAt(place).start < range.end; place++)
    found.push(rangeAt(place).start, rangeAt(place).end);
  return found;
}

/** In prose a line ends where the page does, which is no reason to cut. */
const outsideProse =
  (seams: Seams): Seams =>
  (document, range) => {
    const kind = rangeAround(document.layout, range.start + 1)?.kind;
    return !kind || kind === "code" || kind === "table" ? seams(document, range) : [];
  };

/** Ever worse ways to cut what is too large. Each is tried only on what the ones before left too large. */
const SEAMS: Seams[] = [
  ({ layout }, range) => edges(layout.length, (place) => layout[place]!, range),
  outsideProse(after(/\n[^\S\n]*\n|<\/tr>/gi)),
  outsideProse(after(/[\n\r]/g)),
  ({ sentences, starts, ends }, range) => {
    const sentence = (place: number) => ({ start: starts[sentences[place]!]!, end: ends[sentences[place + 1]! - 1]! });
    return edges(sentences.length - 1, sentence, range);
  },
  after(/[;:,—–](?=\s)|[、，；]/g),
  after(/\s+/g),
  // A character keeps its accents, and an emoji its parts.
  after(/[^\u200d](?!\p{M}|\u200d|\p{Emoji_Modifier})/gu),
  after(/./gsu),
];
/** Of a cut at the first kind of seam, and what each further kind adds. A cut between sentences costs less. */
const [SEAM_COST, WORSE_SEAM] = [15, 5];

/** Adds a piece to `pieces`: whole if it is no larger than `maxSize`, and else in parts that are not. */
export function addPiece(
  pieces: Piece[],
  document: Document,
  { start, end, cost }: Omit<Piece, "size">,
  bounds: { maxSize: number; measure(range: TextRange): number },
  depth = 0,
): void {
  const { maxSize, measure } = bounds;
  const range = trimmed(document.text, start, end);
  const size = measure(range);
  if (size <= maxSize) {
    pieces.push({ start: range.start, end: range.end, cost, size });
    return;
  }
  const links = new Map<TextRange, boolean>();
  function breaksLink(at: number): boolean {
    const link = rangeAround(document.unbroken, at);
    if (link && !links.has(link)) links.set(link, depth < SEAMS.length - 1 && measure(link) <= maxSize);
    return link !== undefined && links.get(link)!;
  }
  for (; depth < SEAMS.length; depth++, links.clear()) {
    const seams = SEAMS[depth]!(document, range).filter((at) => at > range.start && at < range.end && !breaksLink(at));
    if (seams.length === 0) continue;
    for (const [i, from] of [range.start, ...seams].entries()) {
      const part = { start: from, end: seams[i] ?? range.end, cost: i === 0 ? cost : SEAM_COST + depth * WORSE_SEAM };
      if (/\S/.test(document.text.slice(part.start, part.end))) addPiece(pieces, document, part, bounds, depth + 1);
    }
    return;
  }
  throw new OntopicError(
    "LIMIT_EXCEEDED",
    `the character at offset ${range.start} is by itself larger than ${maxSize}`,
  );
}

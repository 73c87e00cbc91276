import { hasStop, type Line } from "./lines.js";

/** Editors wrap between these widths, in characters. */
const [NARROWEST, WIDEST] = [25, 200];
/** A line is full if the next word would take it past this share of the width. Letters differ in width. */
const FULL = 0.8;

const startsLower = ({ text }: Line) => /^\p{Ll}/u.test(text);
const withNextWord = (line: Line, next: Line) => line.text.length + 1 + `${next.text.slice(0, 30)} `.indexOf(" ");

/** The width at which the lines were wrapped, if they were: then many are full, and end in mid-sentence. */
function wrapWidth(lines: readonly Line[]): number | null {
  const breaks = lines.flatMap((line, i) => (lines[i + 1]?.apart === false ? [[line, lines[i + 1]!] as const] : []));
  const open = breaks.filter(([line, next]) => !hasStop(line.text) && startsLower(next));
  const lengths = open.map(([line]) => line.text.length).sort((a, b) => a - b);
  const width = lengths[Math.floor(0.8 * lengths.length)] ?? 0;
  const full = open.filter(([line, next]) => withNextWord(line, next) > FULL * width).length;
  return width >= NARROWEST && width <= WIDEST && full >= 0.7 * open.length && full >= 0.2 * breaks.length
    ? width
    : null;
}

/** Returns a test of whether a line's paragraph goes on in the next line. */
export function runOnTest(lines: readonly Line[]): (line: Line, next: Line) => boolean {
  const width = wrapWidth(lines);
  const groups = lines.filter(({ apart }) => apart).length;
  const blankLinesPart = groups > 1 && lines.length <= 20 * groups;
  const hasSentences = lines.some(({ text }) => hasStop(text) || text.includes(". "));
  return (line, next) => {
    if (next.apart) return false;
    const stopped = hasStop(line.text);
    if (!stopped && hasSentences && (startsLower(next) || line.text.endsWith(","))) return true;
    if (width === null)
      return stopped && blankLinesPart && hasStop(next.text) && Math.max(line.text.length, next.text.length) <= WIDEST;
    if (line.text.length > 1.5 * width) return false;
    if (!stopped) return withNextWord(line, next) > FULL * width;
    return blankLinesPart || (next.indent <= line.indent && withNextWord(line, next) > 0.95 * width);
  };
}

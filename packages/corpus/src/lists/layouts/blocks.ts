import { malformed } from "@ontopic/core";
import { cellsOf } from "../cells.js";
import { alone, excerpt, isBlank, type Line, type ListFile, placeOf, type Sink, skipLine } from "../list.js";
import { isKnownName, isNumber, TOPIC } from "../names.js";
import { hasWords, isSum, LITERAL, wordsIn } from "../words.js";

const LONGEST_HEADING = 100;
/** `Topic #0:`, `Top 10 words of topic #0`, stm's `Topic 1 Top Words:`, R's ``$`Topic 1` ``, perhaps before a name. */
const NUMBERED = RegExp(
  String.raw`^(?:.*\b(?:of|for|in) )?[\s\x60$#*=<\["-]*${TOPIC}(?:th|\t+[\d.]+)?(?: (?:top )?(?:key)?(?:words|terms))?(?: ?\([^)]*\))?[\s\x60*=>\]":.,;-]*(\p{L}[^,;\t]*)?$`,
  "iu",
);
/** `Law:`, Markdown's `## Law`, or R's `[[1]]` and `$Law`. */
const NAMED = /^(?:#+ +(.+)|\[\[(\d+)\]\]|\$(\w+)|([^,;:\t%]+):[\s,;]*)$/;
/** stm's `FREX:`, or `Words:`. */
const CAPTION = /^\s*(\p{L}[\p{L} ]{0,30}):\s+(?=\S)(?!-?\d+\.\d+\s*(?:,|$))/u;

interface Heading {
  id: string;
  name?: string | undefined;
}

function numberedHeading({ text }: Line): Heading | undefined {
  // MALLET heads a topic with its number and weight.
  const match =
    text.length <= LONGEST_HEADING && /\d/.test(text)
      ? (NUMBERED.exec(text) ?? /^(\d{1,3})\t0\.\d+$/.exec(text))
      : null;
  const name = match?.[2]?.replace(/[\s*:=]+$/, "");
  return match && !RegExp(TOPIC, "i").test(name ?? "") ? { id: match[1]!, name } : undefined;
}

function namedHeading({ text }: Line): Heading | undefined {
  const match = text.length <= LONGEST_HEADING ? NAMED.exec(text) : null;
  return match ? { id: match.slice(1).find(Boolean)!.trim() } : undefined;
}

/** What tells a heading, if the lines are headings with words under each. */
function headingsOf(sample: readonly Line[]): typeof namedHeading | undefined {
  return [numberedHeading, namedHeading].find((headingOf) => {
    const headings = sample.map(headingOf);
    const first = headings.findIndex((heading, i) => heading && !headings[i + 1]);
    if (first < 0 || first === sample.length - 1) return false;
    const count = headings.slice(first).filter(Boolean).length;
    if (headingOf === numberedHeading && headings[first]!.name === undefined)
      return first === 0 || !/^\d/.test(sample[first]!.text);
    // Several lists under one remark are not a block.
    const isList = (i: number) => !headings[i] && hasWords(bare(sample[i]?.text ?? "").replaceAll(",", " "), 3);
    if (headingOf === namedHeading && sample.some(({ text }, i) => isList(i) && isList(i + 1) && !/,$|^\s/.test(text)))
      return false;
    const alternate = headings.slice(first).every((heading, i) => !heading || !headings[first + i + 1]);
    return (
      count > 1 &&
      alternate &&
      first <= 1 &&
      (headingOf === namedHeading ||
        headings.filter(Boolean).every((heading) => (heading!.name ?? "").split(" ").length <= 4))
    );
  });
}

/** R prints a list of words from `[1]`, over as many lines as it takes. */
const startsVector = (line: Line | undefined) => /^ *\[1\] "/.test(line?.text ?? "");

export const areBlocks = (sample: readonly Line[]): boolean =>
  startsVector(sample[0]) || headingsOf(sample) !== undefined;

/** A line of a block without R's `[1]`, a bullet or a rank. */
const bare = (text: string) => text.replace(/^\s*(?:\[\d+\]|[-*•]|\d+[.)])\s+/, "").trim();

function wordsUnder(lines: readonly Line[], file: ListFile, place: string): string[] {
  const { column } = file.options;
  const captions = lines.map(({ text }) => CAPTION.exec(text));
  let texts = lines.map(({ text }) => bare(text));
  if (captions[0]) {
    const names = captions.map((caption) => caption?.[1]?.toLowerCase());
    const chosen =
      column === undefined
        ? Math.max(
            0,
            names.findIndex((name) => /words|terms/.test(name ?? "")),
          )
        : names.indexOf(column.toLowerCase());
    if (chosen < 0) throw malformed(place, `no line "${column}:"`);
    const next = captions.findIndex((caption, i) => i > chosen && caption);
    for (const [i, caption] of captions.entries())
      if (caption && i !== chosen) file.skip(`the lines ${excerpt(`${caption[1]}:`)}`);
    texts = texts.slice(chosen, next < 0 ? undefined : next);
    texts[0] = lines[chosen]!.text.slice(captions[chosen]![0].length);
  }
  if (texts.length === 0) return [];
  if (texts.length === 1 || LITERAL.test(texts[0]!) || texts[0]!.endsWith("+")) return wordsIn(texts.join("\n"), place);
  // A word or phrase a line, perhaps with its weight; or a list that is wrapped.
  const rows = texts.map((text) => (isSum(text) ? wordsIn(text, place) : cellsOf(text).filter(Boolean)));
  const words = rows.map((cells) => (cells.length > 1 ? cells.filter((cell) => !isNumber(cell)) : cells));
  const isWrapped = texts.some((text, i) => words[i]!.length > 3 || (words[i]!.length > 1 && /[,;"]/.test(text)));
  if (isWrapped) return texts.flatMap((text) => wordsIn(text, place));
  const hasHeader = rows[0]!.length > 1 && rows[0]!.every(isKnownName);
  if (hasHeader) skipLine(file, lines[0]!);
  return words.slice(Number(hasHeader)).map((parts) => parts.join(" "));
}

/** A list under each heading. Where there are no headings, blank lines part the lists. */
export function blocksReader(sample: readonly Line[], file: ListFile): Sink<Line> {
  const headingOf = headingsOf(sample);
  let block: (Partial<Heading> & { start: Line; lines: Line[] }) | undefined;
  function end(): void {
    if (!block) return;
    const { id, name, start, lines } = block;
    const place = placeOf(file, start);
    block = undefined;
    if (lines.length === 0 && headingOf === namedHeading) skipLine(file, start);
    else alone(file, () => file.emit({ id, name, words: wordsUnder(lines, file, place), place }));
  }
  return {
    add(line) {
      const heading = headingOf?.(line);
      if (!headingOf && startsVector(line)) end();
      if (heading) {
        end();
        block = { ...heading, start: line, lines: [] };
      } else if (isBlank(line)) {
        if (block?.lines.length) end();
      } else if (block && !/^\s*(?:coherence|perplexity|done in)\b.*\d/i.test(line.text)) block.lines.push(line);
      else if (headingOf) skipLine(file, line);
      else block = { start: line, lines: [line] };
    },
    end,
  };
}

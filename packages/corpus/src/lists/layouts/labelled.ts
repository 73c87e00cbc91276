import { malformed } from "@ontopic/core";
import { joinBracketed } from "../join-lines.js";
import { excerpt, isBlank, type Line, type ListFile, placeOf, type Sink, skipLine } from "../list.js";
import { isNumber, TOPIC, TOPIC_STEM } from "../names.js";
import { LITERAL, SUMMAND, wordsIn } from "../words.js";

/** A label is looked for in so many of a line's first characters. */
const REACH = 120;
/** How many lines of titles may stand over the first label, unless that says "topic". */
const TITLES = 2;

interface Labelled {
  id: string | undefined;
  name?: string | undefined;
  /** The rest of the line. */
  list: string;
}
type Style = (text: string) => Labelled | undefined;

/** `Law:` or `Law -`, between an id and a list with commas. */
const NAME = /^\**(\p{Lu}[^,;:\t*]*?)\**(?::| [-–—])\**\s+(?![\d.]+\b)(?=[^,]+,)/u;

/** A line that a spreadsheet or Python has put in quotes as a whole, without them. */
function unquoted(text: string): string {
  if (/^'[^']*'$/.test(text)) return text.slice(1, -1);
  const inner = /^"(.*)"$/s.exec(text.startsWith('"') ? text.replace(/(?<!,),+$/, "") : "")?.[1];
  return inner === undefined || inner.replaceAll('""', "").includes('"') ? text : inner.replaceAll('""', '"');
}

function style(label: RegExp): Style {
  return (text) => {
    const match = label.exec(text.slice(0, REACH));
    if (!match) return undefined;
    const list = text.slice(match[0].length);
    const named = NAME.exec(list.slice(0, REACH));
    const name = (named?.[1] ?? match[2])?.trim();
    return {
      id: match[1]?.trim(),
      name: name && !isNumber(name) ? name : undefined,
      list: list.slice(named?.[0].length),
    };
  };
}

const TOPIC_NUMBER = RegExp(String.raw`\b${TOPIC}(?![\d.]|\*)`, "i");
const LIST_START = RegExp(String.raw`${SUMMAND.source}|\[\(?u?['"]`);

/** `Topic 0:`, `Topic 0 (Law):`, `Cluster 3 words -`, and tomotopy's `| #0 (280) :`. */
const topicLabel = style(
  RegExp(
    String.raw`^[\s*#-]*(?:\| #|${TOPIC_STEM})(-?\d+)(?: ?[([]([^)\]]*)[)\]])?(?:\W{0,3}(?:top )?(?:key)?(?:words?|terms))?\** ?(?:(?::|[-=]>|[-–—=|.)](?= ))\**[ \t,]*| +)(?=\S)`,
    "i",
  ),
);

/** Whatever stands before gensim's sum or a Python list, such as a log's time, unless the list is a table's cell. */
const beforeList: Style = (text) => {
  const start = text.slice(0, REACH).search(LIST_START);
  const label = text.slice(0, start);
  if (start < 0 || /["'|]\s*$|[\t;]$/.test(label)) return undefined;
  const id =
    TOPIC_NUMBER.exec(label)?.[1] ??
    /^\s*(-?\d+)[\s,;:.)]/.exec(label)?.[1] ??
    /^([\p{L} ]+?)[:,=\s]*$/u.exec(label)?.[1];
  return { id: id?.trim(), list: text.slice(start) };
};

/** `1.`, `1)` or `#1:`. */
const numberLabel = style(/^\s*[#([]?(-?\d+)(?:[.):\]]| -)\s+(?=\S)/);
/** `Law:`. A colon before a number is a weight's, and sense keys end in one. */
const nameLabel = style(/^\s*(?:[-*•] )?\**([^,;:\t%*"]+)\**:\**\s+(?=\S)(?!-?\d+\.\d)/);
/** `0  judge, jury`, as pandas prints a series. */
const indexLabel = style(/^\s*(-?\d{1,3}) +(?=[^,\t]+, )/);
const bullet = style(/^\s*[-*•] +(?=\S)/);

const firstCell = style(/^\s*([^,;\t]*)[,;\t]\s*/);

const STYLES = [beforeList, topicLabel, numberLabel, indexLabel, nameLabel, bullet];

/** A model's print: a line without such a label is no list. */
const isSure = (style: Style | undefined) => style === topicLabel || style === beforeList || style === indexLabel;

/** The style of label that most lines have, from the first that has one. */
function styleOf(typed: readonly Line[]): Style | undefined {
  const sample = typed.map(({ text }) => ({ text: unquoted(text) }));
  return STYLES.find((style) => {
    const first = sample.findIndex(({ text }) => style(text));
    if (first < 0 || (style === indexLabel && Number(style(sample[first]!.text)!.id) > 1)) return false;
    if (style === beforeList && SUMMAND.test(sample[first]!.text)) return true;
    // An indented line carries on the one above.
    const lines = sample.slice(first).filter(({ text }) => style(text) || /^\S/.test(text));
    const count = lines.filter(({ text }) => style(text)).length;

    return count > lines.length / 2 && (first === 0 || (count > 1 && (isSure(style) || first <= TITLES)));
  });
}

export const isLabelled = (sample: readonly Line[]): boolean => styleOf(sample) !== undefined;

/** A list a line, after a label. */
export function labelledReader(sample: readonly Line[], file: ListFile): Sink<Line> {
  const usual = styleOf(sample);
  const labelOf = (text: string) => {
    if (!usual) return [...STYLES, firstCell].map((style) => style(text)).find(Boolean);
    return (usual === beforeList ? topicLabel(text) : undefined) ?? usual(text);
  };
  const valueIn = (text: string) => {
    const list = labelOf(text)?.list;
    return list === undefined || LITERAL.test(list) ? list : "";
  };
  let hasStarted = false;
  return joinBracketed(file, valueIn, (line) => {
    if (isBlank(line)) return;
    const place = placeOf(file, line);
    const text = unquoted(line.text);
    const found = labelOf(text);
    if (found && !isNumber(found.list.trim())) {
      hasStarted = true;
      // A score may stand between the label and the list.
      const head = found.list.slice(0, REACH);
      const start = SUMMAND.exec(head)?.index ?? /^.*\d.*\b(?:key)?(?:words|terms) ?[:=]/i.exec(head)?.[0].length;
      file.emit({ id: found.id, name: found.name, words: wordsIn(found.list.slice(start), place), place });
    } else if (hasStarted && !found && !isSure(usual) && /^\S/.test(text)) {
      file.emit({ words: wordsIn(text, place), place });
    } else if (hasStarted && !/[\d:<#]/.test(text)) {
      throw malformed(place, `${excerpt(line.text.trim())} has no label, as the lines above have`);
    } else skipLine(file, line);
  });
}

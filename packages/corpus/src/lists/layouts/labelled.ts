import { malformed } from "@ontopic/core";
import { joinBracketed } from "../join-lines.js";
import { excerpt, isBlank, type Line, type ListFile, placeOf, type Sink, skipLine } from "../list.js";
import { isNumber, TOPIC } from "../names.js";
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

function style(label: RegExp): Style {
  return (text) => {
    const match = label.exec(text.slice(0, REACH));
    if (!match) return undefined;
    const name = match[2]?.trim();
    return {
      id: match[1]?.trim(),
      name: name && !isNumber(name) ? name : undefined,
      list: text.slice(match[0].length),
    };
  };
}

const TOPIC_NUMBER = RegExp(String.raw`\b${TOPIC}(?![\d.]|\*)`, "i");
const LIST_START = RegExp(String.raw`${SUMMAND.source}|\[\(?u?['"]`);

/** `Topic 0:`, `Topic 0 (Law):`, `Cluster 3 words -`, and tomotopy's `| #0 (280) :`. */
const topicLabel = style(
  RegExp(
    String.raw`^[\s*#-]*(?:\| #|${TOPIC.replace(/\(-\?\\d\+\)$/, "")})(-?\d+)(?: ?[([]([^)\]]*)[)\]])?(?:\W{0,3}(?:top )?(?:key)?(?:words?|terms))?\** ?(?:(?::|[-=]>|[-–—=|.)](?= ))\**[ \t,]*| +)(?=\S)`,
    "i",
  ),
);

/** Whatever stands before gensim's sum or a Python list, such as a log's time, unless the list is a table's cell. */
const beforeList: Style = (text) => {
  const start = text.slice(0, REACH).search(LIST_START);
  const label = text.slice(0, start);
  if (start < 0 || /["'|]\s*$|\t$/.test(label)) return undefined;
  const id =
    TOPIC_NUMBER.exec(label)?.[1] ??
    /^\s*(-?\d+)[\s,;:.)]/.exec(label)?.[1] ??
    /^([\p{L} ]+?)[:,=\s]*$/u.exec(label)?.[1];
  return { id: id?.trim(), list: text.slice(start) };
};

/** `1.`, `1)` or `#1:`, perhaps before a name. */
const numberLabel = style(/^\s*[#([]?(-?\d+)(?:[.):\]]| -)\s+(?:\**([^,;:\t*]+)\**:\**\s+(?![\d.]+\b))?(?=\S)/);
/** `Law:`. A colon before a number is a weight's, and sense keys end in one. */
const nameLabel = style(/^\s*(?:[-*•] )?\**([^,;:\t%*"]+)\**:\**\s+(?=\S)(?!-?\d+\.\d)/);
const bullet = style(/^\s*[-*•] +(?=\S)/);

const STYLES = [beforeList, topicLabel, numberLabel, nameLabel, bullet];

/** The style of label that most lines have, from the first that has one. */
function styleOf(sample: readonly Line[]): Style | undefined {
  return STYLES.find((style) => {
    const first = sample.findIndex(({ text }) => style(text));
    if (first < 0) return false;
    if (style === beforeList && SUMMAND.test(sample[first]!.text)) return true;
    // An indented line carries on the one above.
    const lines = sample.slice(first).filter(({ text }) => style(text) || /^\S/.test(text));
    const count = lines.filter(({ text }) => style(text)).length;
    const isSure = style === topicLabel || style === beforeList;
    return count > lines.length / 2 && (first === 0 || (count > 1 && (isSure || first <= TITLES)));
  });
}

export const isLabelled = (sample: readonly Line[]): boolean => styleOf(sample) !== undefined;

/** A list a line, after a label. */
export function labelledReader(sample: readonly Line[], file: ListFile): Sink<Line> {
  const usual = styleOf(sample);
  const labelOf = (text: string) => {
    if (!usual) return STYLES.map((style) => style(text)).find(Boolean);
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
    const found = labelOf(line.text);
    if (found && !isNumber(found.list.trim())) {
      hasStarted = true;
      const start = found.list.slice(0, REACH).search(SUMMAND);
      file.emit({ id: found.id, name: found.name, words: wordsIn(found.list.slice(Math.max(0, start)), place), place });
    } else if (hasStarted && !/[\d:<#]/.test(line.text)) {
      throw malformed(place, `${excerpt(line.text.trim())} has no label, as the lines above have`);
    } else skipLine(file, line);
  });
}

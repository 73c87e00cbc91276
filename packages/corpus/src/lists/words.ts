import { malformed } from "@ontopic/core";
import { cellsOf } from "./cells.js";
import { excerpt } from "./list.js";
import { Digits, type Literal, parseLiteral } from "./literal.js";
import { findName, isInteger, isNumber } from "./names.js";

/** How each term of gensim's `0.016*"car" + 0.014*"power"` starts. Its HDP model leaves the quotes out. */
export const SUMMAND = /-?\d{1,9}\.\d{1,20}(?:e-?\d{1,3})? ?\* ?(?=\S)/;
const SUM = RegExp(`^${SUMMAND.source}`);
const PLUS = RegExp(String.raw`\s\+\s{1,99}(?=${SUMMAND.source})`);
/** What else people put between the words of a list. */
const BETWEEN = / [-+/·] /;
/** How JSON or a Python value starts. R's `[1]` and a word in brackets do not. */
export const LITERAL = /^\s*(?:array\(|[[({][\s[({]*(?:u?['"]|np\.|array\(|-?[\d.]+\s*[,:](?!\])|[\]}]|$))/;

export const isSum = (text: string): boolean => SUM.test(text);

/** `0_judge_jury_trial`. */
const isBertopicName = (text: string): boolean => /^-?\d+_[^_]*_[^_]*_/.test(text);

/** A cell of so many words between spaces is a list, not a phrase. */
const LONGER_THAN_A_PHRASE = 4;

export const hasWords = (text: string, count: number): boolean => text.split(" ", count).length === count;

/** Whether a value is a whole list in one string. */
export const isWholeList = (value: Literal): boolean =>
  typeof value === "string" && (isSum(value) || isBertopicName(value) || hasWords(value, LONGER_THAN_A_PHRASE));

/** The word of `"car"`, `["car", 0.2]`, `(0.2, "car")` or `{"word": "car", "weight": 0.2}`. */
export function wordOf(value: Literal): string | undefined {
  if (typeof value === "string") return isSum(value) ? undefined : value.trim();
  if (value instanceof Map) {
    const names = [...value.keys()];
    const word = findName(names, "id") < 0 && value.get(names[findName(names, "word")]!);
    return typeof word === "string" ? word.trim() : undefined;
  }
  if (!Array.isArray(value) || value.length !== 2) return undefined;
  const [a, b] = value;
  if (typeof a === "string" && b instanceof Digits) return wordOf(a);
  if (typeof b !== "string" || !(a instanceof Digits)) return undefined;
  // `(0, "judge jury trial")` is a topic with its id.
  return isInteger(a.text) && hasWords(b, 3) ? undefined : wordOf(b);
}

/** The words of a value that is one list, with or without weights. */
export function wordsOf(value: Literal): string[] | undefined {
  if (value instanceof Map) {
    const areWeights = [...value.values()].every((item) => item instanceof Digits);
    return areWeights && ![...value.keys()].every(isNumber) ? [...value.keys()] : undefined;
  }
  if (!Array.isArray(value) || (value.length > 1 && value.every(isWholeList))) return undefined;
  const words = value.map((item) => (item === null ? "" : wordOf(item)));
  return words.every((word) => word !== undefined) ? words : undefined;
}

/** The words of a piece of text that holds one list, however that is written. */
export function wordsIn(typed: string, place: string): string[] {
  const text = typed.trim();
  if (isSum(text)) {
    const terms = text.split(PLUS).map((term) => term.replace(SUM, "").trim());
    return terms.map((term) => (term.startsWith('"') ? term.slice(1, term.lastIndexOf('"') || undefined) : term));
  }
  if (LITERAL.test(text) && !/^\[\d+, ?[^\s\d'"[(]/.test(text)) {
    const value = parseLiteral(text.startsWith("(") ? `[${text}]` : text, place);
    const words = wordsOf(value) ?? (Array.isArray(value) && value.length === 1 ? wordsOf(value[0]!) : undefined);
    if (!words) throw malformed(place, `expected one list of words, not ${excerpt(text)}`);
    return words;
  }
  if (isBertopicName(text)) return text.split("_").slice(1);
  const lines = text.split("\n");
  const cells = lines.flatMap((line) => {
    if (lines.length > 1 && !/[\t,;"]|\d\.\d/.test(line) && !isWholeList(line.trim())) return line.trim();
    return !/[\t,;]/.test(line) && BETWEEN.test(line) ? line.split(BETWEEN).map((cell) => cell.trim()) : cellsOf(line);
  });
  const words = cells.filter(Boolean);
  const isWeighted = (side: number) => words.every((word, i) => isNumber(word) === (i % 2 === side));
  return words.length % 2 === 0 && (isWeighted(0) || isWeighted(1)) && words.length > 2
    ? words.filter((word) => !isNumber(word))
    : words;
}

/** The word in a cell, which may be Python's `('car', 0.2)` or gensim's `0.2*"car"`. */
export const wordIn = (cell: string, place: string): string =>
  /^(?:[([]u?['"].*\d\)?[)\]]$|-?\d\.\d+\*)/.test(cell)
    ? wordsIn(cell.replace(/^\[(.*)\]$/, "($1)"), place).join(" ")
    : cell;

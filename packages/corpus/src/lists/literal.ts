import { malformed } from "@ontopic/core";
import { excerpt } from "./list.js";

/** A number as it was typed, since it may be an id. */
export class Digits {
  constructor(readonly text: string) {}
}

/** Tuples, sets and arrays are lists; booleans are null. A map keeps the order of its keys, as an object would not. */
export type Literal = string | Digits | null | Literal[] | Map<string, Literal>;

const DEEPEST = 20;
const CLOSERS: Record<string, string> = { "[": "]", "(": ")", "{": "}" };
const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r", b: "\b", f: "\f" };

const unescaped = (text: string) =>
  text.replace(/\\(?:u([\da-f]{4})|x([\da-f]{2})|(.))/gis, (_, unit, byte, sign) =>
    sign ? (ESCAPES[sign] ?? sign) : String.fromCharCode(Number.parseInt(unit ?? byte, 16)),
  );

/** Where the string that opens at `start` closes, or -1. */
function closingQuote(text: string, start: number): number {
  for (let at = start + 1; at < text.length && text[at] !== "\n"; at++) {
    if (text[at] === text[start]) return at;
    if (text[at] === "\\") at++;
  }
  return -1;
}

/** How many more brackets a line opens than it closes, outside strings. */
export function bracketsOpened(line: string): number {
  let opened = 0;
  for (let at = 0; at < line.length; at++) {
    const sign = line[at]!;
    if ("[({".includes(sign)) opened++;
    else if ("])}".includes(sign)) opened--;
    else if ((sign === '"' || sign === "'") && !/\w\w$/.test(line.slice(Math.max(0, at - 2), at))) {
      at = closingQuote(line, at);
      if (at < 0) break;
    }
  }
  return opened;
}

/**
 * Reads JSON, or what Python prints of lists, tuples, dicts and NumPy's arrays and numbers. No parser of JSON or JSON5
 * takes `np.float32(0.1)`, a list without commas, or a string that `pprint` has broken over lines.
 */
export function parseLiteral(text: string, place: string): Literal {
  let at = 0;
  const fault = (cause: string) => malformed(place, `not valid JSON or Python (${cause})`);
  const unexpected = () => fault(at < text.length ? `at ${excerpt(text.slice(at))}` : "it ends too soon");
  function take(shape: RegExp): string | undefined {
    shape.lastIndex = at;
    const found = shape.exec(text)?.[0];
    if (found) at += found.length;
    return found;
  }

  function items(opener: string, depth: number): Literal {
    const list: Literal[] = [];
    const map = new Map<string, Literal>();
    let commas = 0;
    for (take(/\s*/y); text[at] !== CLOSERS[opener]; take(/\s*/y)) {
      if (take(/dtype=(?:'[^']*'|\w+)/y)) continue;
      const item = value(depth + 1);
      if (opener === "{" && take(/\s*:/y)) map.set(textOf(item), value(depth + 1));
      else if (opener === "(" && typeof item === "string" && list.length > commas && typeof list.at(-1) === "string")
        list.push(list.pop() + item);
      else list.push(item);
      if (take(/\s*,/y)) commas++;
    }
    at++;
    if (map.size > 0 && list.length > 0) throw fault("a key has no value");
    if (opener === "{" && list.length === 0) return map;
    return opener === "(" && list.length === 1 ? list[0]! : list;
  }

  function value(depth: number): Literal {
    if (depth > DEEPEST) throw fault(`nested more than ${DEEPEST} deep`);
    take(/\s*(?:[ub](?=['"])|[a-z][\w.]{0,30}(?=\())?/iy);
    const sign = text[at] ?? "";
    if (CLOSERS[sign]) return items(text[at++]!, depth);
    if (sign === '"' || sign === "'") {
      const [start, end] = [at + 1, closingQuote(text, at)];
      if (end < 0) throw fault("a quote is never closed");
      at = end + 1;
      return unescaped(text.slice(start, end));
    }
    const digits = take(/-?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|-?inf(?:inity)?\b/iy);
    if (digits) return new Digits(digits);
    if (take(/(?:null|none|nan|true|false)\b/iy)) return null;
    throw unexpected();
  }

  const whole = value(0);
  take(/[\s,;]*/y);
  if (at < text.length) throw unexpected();
  return whole;
}

export const isNested = (value: Literal): value is Literal[] | Map<string, Literal> =>
  Array.isArray(value) || value instanceof Map;

function sourceOf(value: Literal): string {
  if (Array.isArray(value)) return `[${value.map(sourceOf).join(",")}]`;
  if (value instanceof Map) return `{${Array.from(value, (entry) => entry.map(sourceOf).join(":")).join(",")}}`;
  return value instanceof Digits ? value.text : JSON.stringify(value);
}

/** A value as a table's cell would hold it. */
export const textOf = (value: Literal | undefined): string =>
  typeof value === "string" ? value.trim() : value ? sourceOf(value) : "";

import { parse } from "csv-parse/sync";

/** A weight that is written on to its word: `judge (0.2)`, `judge: 0.2`. */
const WEIGHT =
  /(?<=\S)(?<!float\d\d) ?\(-?\d{1,9}\.[\de-]{1,25}%?\)|(?<=\p{L}) \(\d{1,9}%?\)|(?<=\p{L}) ?[:=] ?-?\d{1,9}\.[\de-]{1,25}(?![\w.])/gu;

/** A tab, a semicolon, a comma or a bar outside quotes, in that order; else a space. */
export function delimiterOf(line: string): string {
  if (!/[\t;,|]/.test(line)) return " ";
  const bare = line.replace(/"[^"]*"/g, "q").trim();
  if (bare.startsWith("|") && bare.endsWith("|")) return "|";
  if (bare.includes(" ") && /\d,\d{3}(?![\d.,])/.test(bare) && !/[\t;,]/.test(bare.replace(/\d,(?=\d{3}\b)/g, "")))
    return " ";
  return [..."\t;,"].find((delimiter) => bare.includes(delimiter)) ?? (bare.includes(" | ") ? "|" : " ");
}

/** Whether a comma or semicolon belongs to a word of a long list between spaces, as in `1,000`. */
export const hasStrayDelimiter = (line: string): boolean =>
  !/[\t"]/.test(line) && line.split(/[,;]/).some((part) => part.trim().split(" ", 5).length === 5);

/** The delimiter of most of the lines that have one. */
export function usualDelimiter(lines: readonly string[]): string | undefined {
  const found = lines.map(delimiterOf).filter((delimiter) => delimiter !== " ");
  const count = (delimiter: string) => found.filter((other) => other === delimiter).length;
  return found.toSorted((a, b) => count(b) - count(a))[0];
}

/** Undefined where a quote is never closed. */
function quotedCells(line: string, delimiter: string): string[] | undefined {
  if (delimiter === " ")
    return Array.from(line.matchAll(/"([^"]*[^"\s])"(?!\S)|\S+/g), ([word, phrase]) => phrase ?? word);
  const tight = line.replace(RegExp(`[${delimiter}] +"`, "g"), `${delimiter}"`);
  try {
    return parse(tight.replace(/^ +/, "").trimEnd(), { delimiter, record_delimiter: "\0", relax_quotes: true })[0];
  } catch {
    return undefined;
  }
}

/**
 * Splits a line into trimmed cells. Topic models emit words with stray quotes, so one that is never closed is part of
 * its word, unless `onOpenQuote` throws.
 */
export function cellsOf(typed: string, usual?: string, onOpenQuote?: () => void): string[] {
  let line = typed;
  // Curly quotes stand for straight ones only where those are not in use.
  if (!line.includes('"')) line = line.replace(/“([^“”]*)”/g, '"$1"');
  if (/[(:=]/.test(line)) line = line.replace(WEIGHT, "");
  // pandas prints a list in brackets without quotes, and R as `c("a", "b")`.
  line = /^(?:\[|c\()([^[\]()]*)[\])]$/.exec(line)?.[1] ?? line;
  const delimiter = usual ?? delimiterOf(line);
  if (delimiter === "|") line = line.trim().replace(/^\||\|$/g, "");
  let cells = line.includes('"') ? quotedCells(line, delimiter) : line.split(delimiter);
  if (!cells) onOpenQuote?.();
  cells = (cells ?? line.split(delimiter)).map((cell) => cell.trim());
  if (line.includes("'")) cells = cells.map((cell) => cell.replace(/^'([^']+)'$/, "$1"));
  return delimiter === " " ? cells.filter(Boolean) : cells;
}

import { lazy } from "@ontopic/core";

const NOT_ASCII = /[^\0-\x7f]/;

const plainly = (run: string) =>
  run
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]|\p{Cf}/gu, "")
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[‐‑]/g, "-");

/** Lower case, without accents or invisible characters, and with plain apostrophes and hyphens: as WordNet spells. */
export function fold(text: string): string {
  if (!NOT_ASCII.test(text)) return text.toLowerCase();
  return text.replace(/[^\0-\x7f]+/g, plainly).toLowerCase();
}

/** The folded runs of letters and digits in `text`. Hyphens, underscores and apostrophes all separate words. */
export function splitWords(text: string): string[] {
  const folded = fold(text);
  return folded.match(NOT_ASCII.test(folded) ? /[\p{L}\p{N}\p{M}]+/gu : /[a-z0-9]+/g) ?? [];
}

/** `part` is a character of a word. */
function nameReader(part: string): RegExp {
  const dotted = `\\.(?:js|ts|py|net|io|ai)(?!${part})`;
  const marks = [
    dotted, // node.js
    "\\+\\+", // c++
    `\\+(?<=[a-z].)(?!${part})`, // disney+
    `#(?<=(?<!${part})[a-z].)`, // f#
    `&(?<=(?<!${part})[a-z]{1,2}.)[a-z]{1,2}(?!${part})`, // at&t
  ];
  return RegExp(`${part}+(?:${marks.join("|")})?|(?<!\\.)${dotted}`, "gu");
}

const NAMES = { ascii: nameReader("[a-z0-9]"), any: lazy(() => nameReader("[\\p{L}\\p{N}\\p{M}]")) };
const ANY_BUT_ASCII_WORD = /[^\0-\x7f](?<=[\p{L}\p{N}\p{M}])/u;

/** As `splitWords`, but a mark that belongs to a name stays in it: `c++`, `f#`, `.net`, `node.js`, `at&t`. */
export function splitKeepingNames(text: string): string[] {
  const folded = fold(text);
  return folded.match(ANY_BUT_ASCII_WORD.test(folded) ? NAMES.any() : NAMES.ascii) ?? [];
}

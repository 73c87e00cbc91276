import { Tag } from "@ontopic/corpus";
import type { Form, FormReader } from "./form.js";
import type { Token } from "./token.js";
import { Capital } from "./wordnet-digest.js";

/** The function words that a title leaves in lower case. */
const MINOR = /^(?:an?|the|and|or|but|nor|as|at|by|for|from|in|into|of|on|to|up|via|with|'s)$/;

const isOrdinary = (form: Form) => form.isStopWord || (form.usualPos >= 0 && form.capital !== Capital.usually);

/** Whether every word has a capital that a title would give it, and at least two do. */
function isTitle(tokens: Token[], start: number, end: number): boolean {
  let capitals = 0;
  for (let at = start; at < end; at++) {
    const { form } = tokens[at]!;
    if (form.isLowerCase && !MINOR.test(form.key)) return false;
    if (form.capitalised && (at > start || !form.isStopWord) && form.key !== "i") capitals++;
  }
  return capitals >= 2;
}

/** In a title, "George Bush" keeps both capitals. */
function lowerTitle(tokens: Token[], start: number, end: number, formOf: FormReader): void {
  for (let at = start; at < end; at++) {
    const { form } = tokens[at]!;
    if (isOrdinary(form) && !(form.isName && tokens[at - 1]?.form.capitalised)) tokens[at]!.form = formOf(form.key);
  }
}

function lowerOpening(tokens: Token[], start: number, end: number, formOf: FormReader): void {
  let first = start;
  while (first < end - 1 && !tokens[first]!.form.isWord) first++;
  const { form } = tokens[first]!;
  const isPlain = form.usualPos >= 0 && form.capital === Capital.never && !tokens[first + 1]?.form.capitalised;
  if (form.capitalised && (form.isStopWord ? !(form.possibleTags & (1 << Tag.properNoun)) : isPlain))
    tokens[first]!.form = formOf(form.key);
}

/**
 * Takes away the capitals that do not mark a name: in a title, in a sentence that is all capitals, and on an ordinary
 * word that opens a sentence. What comes before a colon is judged apart from what follows.
 */
export function dropFalseCapitals(tokens: Token[], formOf: FormReader): void {
  for (let start = 0, end = 0; start < tokens.length; start = ++end) {
    while (end < tokens.length && tokens[end]!.form.key !== ":") end++;
    (isTitle(tokens, start, end) ? lowerTitle : lowerOpening)(tokens, start, end, formOf);
  }
}

import { leadsOn } from "./abbreviations.js";
import type { Form } from "./form.js";
import type { MissingStops } from "./missing-stops.js";
import { Gap, type Token } from "./token.js";
import type { Tokeniser } from "./tokeniser.js";

/** How many tokens are held while no stop comes. */
const LONGEST_WAIT = 2000;

const isStop = ({ key }: Form) => key.length === 1 && ".!?。؟।".includes(key);
const isEllipsis = ({ key }: Form) => key.startsWith("..");
const isCloser = ({ key }: Form) => key.length === 1 && `"')]»`.includes(key);
/** A capital on such a word is there because a sentence opens. */
const isOpener = (form: Form) => form.capitalised && (form.isStopWord || (form.isCommon && !form.isName));

/** The place of the last token that is not a closing quote or bracket. */
function beforeClosers(tokens: readonly Token[]): number {
  let at = tokens.length - 1;
  while (at > 0 && tokens.length - at < 4 && isCloser(tokens[at]!.form)) at--;
  return at;
}

/** After "Dr.", "U.S." or an initial, only the next word can tell. */
function endsAtAbbreviation({ key }: Form, before: Form | undefined, next: Form): boolean {
  if (!next.capitalised || leadsOn(key)) return false;
  if (next.isStopWord) return true;
  if (/^(?:etc|[ap]\.m|inc|ltd)\.$/.test(key)) return isOpener(next) || key === "etc.";
  // "Plan B. Costs rose", but "Mary B. Baker" and "by J. Field".
  if (key.length > 2 || !before?.isWord || before.isStopWord || !next.isCommon) return false;
  return (
    before.isCommon &&
    (isOpener(next) ? !before.capitalised || next.singular !== null : !before.capitalised && next.singular !== null)
  );
}

function endsAtStop(tokens: readonly Token[], at: number, { form: next, gap }: Token): boolean {
  const before = tokens[at - 1]?.form;
  if (isStop(next) || isEllipsis(next) || /^[,;:)\]&]/.test(next.key)) return false;
  if (gap === Gap.none) return next.capitalised || (next.isStopWord && at === tokens.length - 1);
  // The number or letter of an item.
  if (at === 1 && tokens[at]!.form.key === "." && /^(?:[\d.]+|[a-z]|[ivx]+)$/.test(before!.key)) return false;
  if (next.capitalised || !(next.isWord || /^\d/.test(next.key))) return true;
  // In `"Why?" she asked`, the sentence goes on.
  if (at < tokens.length - 1 && (tokens[at]!.form.key !== "." || tokens[0]!.form.capitalised)) return !next.isWord;
  // A writer who opens sentences with capitals has shortened a word: "the Admin. wing".
  const seemsShortened = before?.isWord && before.key.length <= 6 && !before.isCommon && !before.isStopWord;
  const isCareful = tokens[0]!.form.capitalised && tokens[at]!.gap === Gap.none && gap === Gap.space;
  return !(seemsShortened && isCareful && tokens[at]!.form.key === "." && (next.isWord || !before.isName));
}

/** Whether the punctuation before `next` ends a sentence. */
function endsBefore(tokens: readonly Token[], next: Token): boolean {
  const last = tokens[tokens.length - 1]!.form;
  if (last.isWord && !last.isShortened) return false;
  const at = beforeClosers(tokens);
  const { form } = tokens[at]!;
  if (isStop(form)) return endsAtStop(tokens, at, next);
  if (form.isShortened) return endsAtAbbreviation(form, tokens[at - 1]?.form, next.form);
  // A smiley does for a stop.
  return (isEllipsis(form) || /^[:;]./.test(form.key)) && isOpener(next.form);
}

/** Cuts tokens into sentences, in one pass: at blocks and stops, and where `missing` finds that a stop was left out. */
export function* sentencesOf(tokeniser: Tokeniser, missing: MissingStops): Generator<Token[]> {
  let tokens: Token[] = [];
  for (let next = tokeniser.next(); next || tokens.length > 0; next = tokeniser.next()) {
    if (tokens.length > 0 && (!next || next.gap === Gap.block || endsBefore(tokens, next))) {
      const { form } = tokens[beforeClosers(tokens)]!;
      yield* missing.cut(tokens, isStop(form) || form.isShortened || form.key === ":");
      tokens = [];
    } else if (tokens.length >= LONGEST_WAIT) {
      const sentences = missing.cut(tokens, false);
      tokens = sentences.pop()!;
      yield* sentences;
    }
    if (next) tokens.push(next);
  }
}

/** Takes each line for a sentence. */
export function* linesOf(tokeniser: Tokeniser): Generator<Token[]> {
  let tokens: Token[] = [];
  for (let next = tokeniser.next(); next; next = tokeniser.next()) {
    if (next.gap >= Gap.line && tokens.length > 0) {
      yield tokens;
      tokens = [];
    }
    tokens.push(next);
  }
  if (tokens.length > 0) yield tokens;
}

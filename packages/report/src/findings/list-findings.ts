// What a word list's score means, and which words are to blame.
import type { GroupResult } from "@ontopic/measures";
import type { NO_TOPIC_NOTES } from "@ontopic/topics";
import { standingOf } from "../standing.js";
import { bandOf, isPoor, LIST_SCALE, type Scale } from "./bands.js";
import type { Entry } from "./tally.js";
import { capitalised, listed, quoted, spelled } from "./wording.js";

export interface ListFindings {
  /** A few words, without a stop, that can stand in a row. */
  verdict: string;
  /** A sentence that says more, or "". */
  reason: string;
  /** The words that do not belong with the rest. A list's `outlier` need not be one. */
  strays: string[];
  /** Whether its words are linked, and still make no topic. */
  isHollow: boolean;
  /** Those that the verdict does not give already. */
  notes: string[];
}

const HOLLOW: Record<(typeof NO_TOPIC_NOTES)[keyof typeof NO_TOPIC_NOTES], [verdict: string, reason: string]> = {
  "The words are too vague to be a topic.": [
    "Too vague to be a topic",
    "The words go with each other only as they go with anything.",
  ],
  "The words are alike, but a list of names is not a topic.": [
    "Names, not a topic",
    "The words are of one kind, but are about nothing.",
  ],
  "The words are alike, but dates and amounts are not a topic.": [
    "Dates or amounts, not a topic",
    "The words are of one kind, but are about nothing.",
  ],
};
const isHollowNote = (note: string): note is keyof typeof HOLLOW => Object.hasOwn(HOLLOW, note);

const VERDICTS: Record<keyof Scale, string> = {
  clear: "One clear topic",
  loose: "A loose topic",
  weak: "Only partly a topic",
  none: "No topic",
};

/** A stray has under this share of the fit of the list's middle word, which must fit well enough to stray from. */
const STRAY = { ofMiddle: 0.5, leastMiddle: 0.45 };

function straysOf({ words, fit }: GroupResult): string[] {
  const fits = fit.filter((value) => value !== null).sort((a, b) => a - b);
  const middle = fits[fits.length >> 1] ?? 0;
  if (middle < STRAY.leastMiddle) return [];
  return [...new Set(words.filter((_, i) => (fit[i] ?? 1) < STRAY.ofMiddle * middle))];
}

/** The share of a list that, left unjudged, accounts for a low score. */
const MANY_UNJUDGED = 0.3;

function unjudgedClause({ words, fit, missing }: GroupResult): string {
  const count = fit.filter((value) => value === null).length;
  if (count < MANY_UNJUDGED * words.length) return "";
  const kind = missing.length === 0 ? "stop words" : missing.length < count ? "unknown or stop words" : "unknown";
  return `${count} of ${words.length} words ${count === 1 ? `is ${kind.replace("stop words", "a stop word")}` : `are ${kind}`}`;
}

export function listFindings(result: GroupResult): ListFindings {
  const { homogeneity, parts, notes } = result;
  const plain = { reason: "", strays: [], isHollow: false, notes };
  if (homogeneity === null)
    return { ...plain, verdict: "Not judged", reason: notes.at(-1) ?? "", notes: notes.slice(0, -1) };
  const hollow = notes.find(isHollowNote);
  if (hollow) {
    const [verdict, reason] = HOLLOW[hollow];
    return { ...plain, verdict, reason, isHollow: true, notes: notes.filter((note) => note !== hollow) };
  }
  if (parts.length > 1) {
    const reason = `${parts.map((part, i) => `(${i + 1}) ${listed(part, 5)}`).join("; ")}.`;
    return { ...plain, verdict: `${capitalised(spelled(parts.length, "topic"))} in one list`, reason };
  }
  const band = bandOf(LIST_SCALE, homogeneity);
  const [strays, unjudged] = [straysOf(result), band === "clear" ? "" : unjudgedClause(result)];
  if (unjudged) return { ...plain, strays, verdict: unjudged, reason: "Such words lower the score." };
  if (strays.length === 0) return { ...plain, verdict: VERDICTS[band] };
  const named = listed(strays.map(quoted), strays.length === 3 ? 3 : 2);
  if (isPoor(LIST_SCALE, homogeneity)) return { ...plain, strays, verdict: `Pulled down by ${named}` };
  return { ...plain, strays, verdict: `${VERDICTS[band]}, but for ${named}` };
}

/** What is to be said of the word at `at`, or "". */
export function remarkOn(
  at: number,
  { words, fit, missing, parts, homogeneity }: GroupResult,
  { strays }: ListFindings,
): string {
  const word = words[at]!;
  if (missing.includes(word)) return "unknown";
  if (fit[at] === null) return homogeneity === null ? "" : "not counted";
  const part = parts.findIndex((members) => members.includes(word));
  return strays.includes(word) ? "stray" : part < 0 ? "" : `topic ${part + 1}`;
}

export const listEntry = (result: GroupResult): Entry => ({
  standing: standingOf(result),
  scale: LIST_SCALE,
  notes: result.notes.filter((note) => !isHollowNote(note)),
  missing: result.missing,
});

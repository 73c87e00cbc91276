import type { Term } from "@ontopic/lexicon";
import { kindOf } from "@ontopic/search";
import type { Resources } from "@ontopic/similarity";
import type { Group } from "./read-group.js";
import type { ListReader } from "./readers.js";
import type { TermProfile } from "./term-profile.js";

export interface Member extends TermProfile {
  term: Term;
}

/** The words of a group that homogeneity judges, each once. */
export interface Members {
  /** In alphabetical order, so that the order of typing changes no digit. */
  members: Member[];
  /** For each word typed, its place in `members`, or null. */
  memberOf: (number | null)[];
  /** How many different words are not members: stop words and unknown ones. */
  strangers: number;
  /** How many of those are unknown. */
  unknown: number;
}

/** The user's own index. A web service is not one: asking it about every pair would take a request each. */
export const isCorpus = ({ counts }: Resources): boolean => kindOf(counts) === "corpus";

export const canJudge = (resources: Resources, reader: ListReader, term: Term): boolean =>
  reader.profile(term).whole !== null || isCorpus(resources);

const distinct = (words: readonly string[]) => new Set(words.map((word) => word.trim().toLowerCase())).size;

/** Terms that may be forms of one word, as "paint" and "painting" or "app" and "apps" may, make one member. */
export function membersOf(resources: Resources, { words, reader, terms, termOf, missing }: Group): Members {
  const members: Member[] = [];
  const byForm = new Map<number | string, number>();
  const places = new Map<Term, number>();
  const unjudged = terms.filter((term) => !canJudge(resources, reader, term));
  for (const term of terms.toSorted((a, b) => (a.lemma < b.lemma ? -1 : 1))) {
    if (unjudged.includes(term)) continue;
    const profile = reader.profile(term);
    const spelling =
      profile.words.length > 0 ? profile.words.map(({ vector }) => vector.word).join("_") : profile.whole?.word;
    const forms = [...profile.forms, spelling ?? term.lemma];
    const taken = forms.find((form) => byForm.has(form));
    const place = taken === undefined ? members.push({ term, ...profile }) - 1 : byForm.get(taken)!;
    if (taken === undefined) for (const form of forms) byForm.set(form, place);
    places.set(term, place);
  }
  const memberOf = termOf.map((term) => (term === null ? null : (places.get(terms[term]!) ?? null)));
  const strangers = distinct(words.filter((word, i) => memberOf[i] === null && word.trim()));
  return { members, memberOf, strangers, unknown: distinct(missing) + unjudged.length };
}

export function whyNoScore({ members, strangers, unknown }: Members): string | null {
  if (members.length < 2) return "Homogeneity needs two known words that are neither stop words nor forms of one word.";
  return 2 * unknown > members.length + strangers
    ? "Most of the words are unknown. A corpus of your own would tell what they mean."
    : null;
}

import type { Term, WordId } from "@ontopic/lexicon";
import { kindOf } from "@ontopic/search";
import type { Resources } from "@ontopic/similarity";
import type { Group } from "./read-group.js";
import { profileOf, type TermProfile } from "./term-profile.js";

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
}

/** The user's own index. A web service is not one: asking it about every pair would take a request each. */
export const isCorpus = ({ counts }: Resources): boolean => kindOf(counts) === "corpus";

export const canJudge = (resources: Resources, { senses }: Term): boolean => senses.length > 0 || isCorpus(resources);

/** Terms that may be forms of one lemma, as "paint" and "painting" may, make one member. */
export function membersOf(resources: Resources, { words, terms, termOf }: Group): Members {
  const members: Member[] = [];
  const byForm = new Map<WordId, number>();
  const places = new Map<Term, number>();
  for (const term of terms.toSorted((a, b) => (a.lemma < b.lemma ? -1 : 1))) {
    if (!canJudge(resources, term)) continue;
    const profile = profileOf(resources.lexicon, term);
    const taken = profile.forms.find((form) => byForm.has(form));
    const place = taken === undefined ? members.push({ term, ...profile }) - 1 : byForm.get(taken)!;
    if (taken === undefined) for (const form of profile.forms) byForm.set(form, place);
    places.set(term, place);
  }
  const memberOf = termOf.map((term) => (term === null ? null : (places.get(terms[term]!) ?? null)));
  const strangers = words.filter((word, i) => memberOf[i] === null && word.trim());
  return { members, memberOf, strangers: new Set(strangers.map((word) => word.trim().toLowerCase())).size };
}

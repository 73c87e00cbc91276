import { OntopicError, type WorkOptions } from "@ontopic/core";
import { LIMITS } from "@ontopic/corpus";
import { readTerm, type Term } from "@ontopic/lexicon";
import type { Resources } from "@ontopic/similarity";
import { profileOf } from "./term-profile.js";

/** A list of words, read once for every measure. */
export interface Group {
  /** As typed. */
  words: readonly string[];
  /** The distinct terms that the lexicon or the counts know, without stop words. */
  terms: Term[];
  /** For each of `words`, its place in `terms`; null for a stop word or a missing one. */
  termOf: (number | null)[];
  /** What count measures ask for: the distinct known words as typed, stop words too. */
  queries: string[];
  /** The words that no resource knows. */
  missing: string[];
  notes: string[];
}

/** The terms that neither the lexicon nor the counts have. */
async function unknownTerms({ lexicon, counts }: Resources, typed: Term[], options: WorkOptions): Promise<Set<Term>> {
  const doubtful = typed.filter(
    (term) => term.readings.length === 0 && !term.isStopWord && !profileOf(lexicon, term).whole,
  );
  if (doubtful.length === 0) return new Set();
  const hits = await counts.count(
    doubtful.map((term) => [term.text]),
    options,
  );
  return new Set(doubtful.filter((_, i) => hits[i] === 0));
}

/** A source may have its own idea of which spellings are one term: a `plain` index tells "cars" from "car". */
function queriesFor({ counts }: Resources, known: Term[]): string[] {
  const distinct = new Map<string, string>();
  for (const { text, lemma } of known) {
    const key = counts.termKey?.(text) ?? lemma;
    if (!distinct.has(key)) distinct.set(key, text);
  }
  return [...distinct.values()];
}

/** Reads the words of a group. The counts are asked only about words that the lexicon lacks. */
export async function readGroup(
  resources: Resources,
  words: readonly string[],
  options: WorkOptions = {},
): Promise<Group> {
  if (!Array.isArray(words) || words.some((word) => typeof word !== "string"))
    throw new OntopicError("BAD_OPTION", 'a group is a list of strings, such as ["judge", "jury"]');
  if (words.length > LIMITS.groupWords) {
    const cause = `a group may hold at most ${LIMITS.groupWords} words, and this one has ${words.length}`;
    throw new OntopicError("LIMIT_EXCEEDED", `${cause}. To score running text, use "score".`);
  }
  const typed = [...new Set(words)].filter((word) => word.trim()).map((word) => readTerm(resources.lexicon, word));
  const unknown = await unknownTerms(resources, typed, options);
  const known = typed.filter((term) => !unknown.has(term));

  const terms: Term[] = [];
  const [byLemma, byTyped] = [new Map<string, number>(), new Map<string, number>()];
  for (const term of known.filter(({ isStopWord }) => !isStopWord)) {
    if (!byLemma.has(term.lemma)) byLemma.set(term.lemma, terms.push(term) - 1);
    const place = byLemma.get(term.lemma)!;
    // Of "rose" and "rise", the less ambiguous stands for both, whichever came first.
    if (term.senses.length < terms[place]!.senses.length) terms[place] = term;
    byTyped.set(term.typed, place);
  }
  const { version } = resources.lexicon.wordnet;
  return {
    words,
    terms,
    termOf: words.map((word) => byTyped.get(word) ?? null),
    queries: queriesFor(resources, known),
    missing: [...unknown].map((term) => term.typed),
    notes: terms
      .filter((term) => term.throughWords && !resources.lexicon.wordVectors.has(term.lemma))
      .map((term) => `WordNet ${version} lacks "${term.typed}", so it is read through its words.`),
  };
}

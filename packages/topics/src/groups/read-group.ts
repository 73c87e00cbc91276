import { OntopicError, type WorkOptions } from "@ontopic/core";
import { LIMITS } from "@ontopic/corpus";
import type { Term } from "@ontopic/lexicon";
import { kindOf } from "@ontopic/search";
import type { Resources } from "@ontopic/similarity";
import { type ListReader, type ReaderOptions, readerFor } from "./readers.js";

/** A list of words, read once for every measure. */
export interface Group {
  /** As typed. */
  words: readonly string[];
  reader: ListReader;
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

/** The built-in counts are of English alone. */
export const canCount = (counts: Resources["counts"], { isForeign }: ListReader): boolean =>
  !isForeign || kindOf(counts) !== "builtin";

/** The terms that neither the reader nor the counts have. */
async function unknownTerms(
  { counts }: Resources,
  reader: ListReader,
  typed: Term[],
  options: WorkOptions,
): Promise<Set<Term>> {
  const doubtful = typed.filter(
    (term) => term.readings.length === 0 && !term.isStopWord && !reader.profile(term).whole,
  );
  if (doubtful.length === 0 || !canCount(counts, reader)) return new Set(doubtful);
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

export function checkGroup(words: readonly string[]): void {
  if (!Array.isArray(words) || words.some((word) => typeof word !== "string"))
    throw new OntopicError("BAD_OPTION", 'a group is a list of strings, such as ["judge", "jury"]');
  if (words.length > LIMITS.groupWords) {
    const cause = `a group may hold at most ${LIMITS.groupWords} words, and this one has ${words.length}`;
    throw new OntopicError("LIMIT_EXCEEDED", `${cause}. To score running text, use "score".`);
  }
}

export interface ReadOptions extends ReaderOptions {
  /** That of the topic model which the group belongs to. */
  reader?: ListReader;
}

/** Reads the words of a group. The counts are asked only about words that the reader lacks. */
export async function readGroup(
  resources: Resources,
  words: readonly string[],
  options: ReadOptions = {},
): Promise<Group> {
  checkGroup(words);
  const reader = options.reader ?? (await readerFor(resources.lexicon, words, options));
  const typed = [...new Set(words)].filter((word) => word.trim()).map(reader.term);
  const unknown = await unknownTerms(resources, reader, typed, options);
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
    reader,
    terms,
    termOf: words.map((word) => byTyped.get(word) ?? null),
    queries: queriesFor(resources, known),
    missing: [...unknown].map((term) => term.typed),
    notes: terms
      .filter((term) => term.throughWords && !resources.lexicon.wordVectors.has(term.lemma))
      .map((term) => `WordNet ${version} lacks "${term.typed}", so it is read through its words.`),
  };
}

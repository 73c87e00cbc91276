import { StringTable } from "@ontopic/core";
import { type Document, Tag } from "@ontopic/corpus";
import type { WordNet } from "@ontopic/lexicon";
import {
  dropFalseCapitals,
  type FormReader,
  linesOf,
  TERM_BITS,
  type Term,
  type TermFinder,
  type Token,
  Tokeniser,
  termFeatures,
  termTraits,
} from "@ontopic/text/training";
import { fitSparse } from "./sparse-logistic.js";

/** A place where a term's words occur, and whether the annotators made one token of them. */
export interface Occurrence {
  tokens: Token[];
  at: number;
  term: Term;
  isJoined: boolean;
}

/** Those that the tagger would be asked about. Where `onlyVerbs` are annotated, other terms were not looked for. */
export function occurrencesIn(
  document: Document,
  finder: TermFinder,
  formOf: FormReader,
  onlyVerbs: boolean,
): Occurrence[] {
  const goldAt = new Map(Array.from(document.starts, (start, token) => [start, token]));
  const found: Occurrence[] = [];
  for (const tokens of linesOf(new Tokeniser(document.text, formOf))) {
    dropFalseCapitals(tokens, formOf);
    for (const [at, { start }] of tokens.entries()) {
      const gold = goldAt.get(start);
      if (gold === undefined) continue;
      for (const term of finder.candidates(tokens, at) ?? []) {
        const { end } = tokens[at + term.length - 1]!;
        const goldEnd = document.ends[gold]!;
        if (end < goldEnd || (onlyVerbs && term.form.usualPos !== Tag.verb)) continue;
        found.push({ tokens, at, term, isJoined: end === goldEnd });
      }
    }
  }
  return found;
}

function tally(occurrences: Occurrence[]) {
  const counts = new Map<string, { joined: number; apart: number }>();
  for (const { term, isJoined } of occurrences) {
    if (!counts.has(term.lemma)) counts.set(term.lemma, { joined: 0, apart: 0 });
    counts.get(term.lemma)![isJoined ? "joined" : "apart"]++;
  }
  return counts;
}

/** Each text's examples, with counts that leave that text out, as they will a user's. */
export function termExamples(texts: Occurrence[][], wordnet: WordNet) {
  const traitsOf = termTraits(wordnet);
  const all = tally(texts.flat());
  return texts.map((occurrences) => {
    const own = tally(occurrences);
    return occurrences.map(({ tokens, at, term, isJoined }) => {
      const [total, here, traits] = [all.get(term.lemma)!, own.get(term.lemma)!, traitsOf(term.form)];
      const counts = {
        joined: total.joined - here.joined,
        apart: total.apart - here.apart,
        tagged: Math.max(0, traits.tagged - here.joined),
      };
      return { rows: termFeatures(tokens, at, term, traits, counts), label: isJoined };
    });
  });
}

export const fitTerms = (examples: ReturnType<typeof termExamples>) =>
  fitSparse(examples.flat(), TERM_BITS, { epochs: 4, rate: 0.1 });

export function termSections(texts: Occurrence[][]) {
  const counts = tally(texts.flat());
  return {
    ...StringTable.of([...counts.keys()]).sections("terms"),
    joined: Uint16Array.from(counts.values(), ({ joined }) => joined),
    apart: Uint16Array.from(counts.values(), ({ apart }) => apart),
  };
}

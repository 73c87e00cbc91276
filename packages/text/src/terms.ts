import type { WordNet } from "@ontopic/lexicon";
import type { Form } from "./form.js";
import type { Token } from "./token.js";

const BEFORE_NOUN = new Set("a an the my your his its our their of no every".split(" "));
const PARTICLE = /_(?:up|out|off|down|away|back|together|apart|forward|aside)$/;

/** Whether a term that SemCor says nothing about is likely to be meant wherever its words occur. */
function isLikelyTerm(term: Form, first: Form, last: Form): boolean {
  if (term.usualPos === 1) return !last.isStopWord || PARTICLE.test(term.key);
  if (term.usualPos === 0) return !first.isStopWord && !last.isStopWord;
  return term.key.split("_").length > 2 || (!first.isStopWord && !last.isStopWord);
}

/** Finds WordNet's multiword terms in a sentence. */
export class TermFinder {
  constructor(
    private readonly wordnet: WordNet,
    private readonly formOf: (text: string) => Form,
    /** For a lemma, whether SemCor mostly marks it as a term where its words occur; undefined if they never do. */
    private readonly isMarked: (lemma: string) => boolean | undefined,
  ) {}

  /** The terms that a token can open, by their second word: the words after the first, the longest term first. */
  private endings(first: Form): Map<string, string[][]> | null {
    if (first.terms !== undefined) return first.terms;
    const endings = new Map<string, string[][]>();
    for (const base of new Set([first.key, ...first.lemmas])) {
      if (!base) continue;
      for (const lemma of [...this.wordnet.lemmasFrom(`${base}_`), ...this.wordnet.lemmasFrom(`${base}-`)]) {
        const rest = lemma.slice(base.length + 1).split(/[_-]/);
        const others = endings.get(rest[0]!);
        if (!others) endings.set(rest[0]!, [rest]);
        else others.splice(others.findLastIndex(({ length }) => length >= rest.length) + 1, 0, rest);
      }
    }
    first.terms = endings.size > 0 ? endings : null;
    return first.terms;
  }

  /** The terms whose words start at a token, the longest first. */
  candidates(tokens: readonly Token[], at: number): { length: number; form: Form; lemma: string }[] | null {
    const first = tokens[at]!.form;
    const second = tokens[at + 1]?.form;
    const endings = first.isWord && second?.isWord ? this.endings(first) : null;
    const possible = endings?.get(second!.key) ?? (second?.singular ? endings?.get(second.singular) : undefined);
    if (!possible) return null;
    const found = [];
    const third = tokens[at + 2]?.form;
    for (const rest of possible) {
      // Dozens of terms begin with "in the"; nearly all fail here.
      if (rest.length > 1 && rest[1] !== third?.key && rest[1] !== third?.singular) continue;
      const isThere = (word: string, i: number) =>
        word === tokens[at + 1 + i]?.form.key || word === tokens[at + 1 + i]?.form.singular;
      if (!rest.every(isThere)) continue;
      const length = rest.length + 1;
      const joined = tokens
        .slice(at, at + length)
        .map(({ form }) => form.key)
        .join("_");
      const form = this.formOf(first.capitalised && at > 0 ? joined[0]!.toUpperCase() + joined.slice(1) : joined);
      if (form.usualPos >= 0) found.push({ length, form, lemma: form.lemmas[form.usualPos]! });
    }
    return found;
  }

  /** The sentence with each term as one token. */
  merge(tokens: readonly Token[]): Token[] {
    const merged: Token[] = [];
    for (let at = 0; at < tokens.length; at++) {
      const first = tokens[at]!;
      const term = this.candidates(tokens, at)?.find(({ length, form, lemma }) => {
        // "A look at" is no verb.
        if (form.usualPos === 1 && BEFORE_NOUN.has(tokens[at - 1]?.form.key ?? "")) return false;
        return this.isMarked(lemma) ?? isLikelyTerm(form, first.form, tokens[at + length - 1]!.form);
      });
      if (term) at += term.length - 1;
      merged.push(term ? { start: first.start, end: tokens[at]!.end, gap: first.gap, form: term.form } : first);
    }
    return merged;
  }
}

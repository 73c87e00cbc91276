import type { Form, FormReader } from "./form.js";
import type { Token } from "./token.js";
import { chain, holds } from "./wordnet-digest.js";

/** A run of tokens that spells one of WordNet's multiword terms. */
export interface Term {
  /** In tokens. */
  length: number;
  form: Form;
  lemma: string;
}

type TermTest = (tokens: readonly Token[], at: number, term: Term) => boolean;

/** Finds WordNet's multiword terms in a sentence. */
export class TermFinder {
  constructor(
    private readonly chains: Int32Array,
    private readonly formOf: FormReader,
  ) {}

  /** The terms whose words start at a token, the longest first. */
  candidates(tokens: readonly Token[], at: number): Term[] | null {
    const first = tokens[at]!.form;
    if (!first.isWord) return null;
    let lengths = this.lengthsFrom(first.keyHash, tokens, at, 1);
    if (first.singularHash) lengths |= this.lengthsFrom(first.singularHash, tokens, at, 1);
    if (first.verbHash) lengths |= this.lengthsFrom(first.verbHash, tokens, at, 1);
    if (lengths === 0) return null;
    const found: Term[] = [];
    for (let length = 31 - Math.clz32(lengths); length > 1; length--) {
      if ((lengths & (1 << length)) === 0) continue;
      let joined = first.capitalised && at > 0 ? first.key[0]!.toUpperCase() + first.key.slice(1) : first.key;
      for (let i = at + 1; i < at + length; i++)
        joined += (tokens[i]!.form.key === "'s" ? "" : "_") + tokens[i]!.form.key;
      const form = this.formOf(joined);
      if (form.usualPos >= 0) found.push({ length, form, lemma: form.lemmas[form.usualPos]! });
    }
    return found;
  }

  /** The sentence with each term that `isMeant` as one token. */
  merge(tokens: Token[], isMeant: TermTest): Token[] {
    const merged: Token[] = [];
    for (let at = 0; at < tokens.length; at++) {
      const first = tokens[at]!;
      const term = this.meantAt(tokens, at, isMeant);
      if (term) at += term.length - 1;
      merged.push(term ? { start: first.start, end: tokens[at]!.end, gap: first.gap, form: term.form } : first);
    }
    return merged;
  }

  private meantAt(tokens: readonly Token[], at: number, isMeant: TermTest): Term | null {
    const candidates = this.candidates(tokens, at);
    if (candidates) for (const term of candidates) if (isMeant(tokens, at, term)) return term;
    return null;
  }

  /** As bits, the lengths of the terms that go on from the `length` words whose chain is `words`. */
  private lengthsFrom(words: number, tokens: readonly Token[], at: number, length: number): number {
    if (at + length >= tokens.length) return 0;
    const { keyHash, singularHash } = tokens[at + length]!.form;
    let lengths = 0;
    for (let word = keyHash; word !== 0; word = word === singularHash ? 0 : singularHash) {
      const longer = chain(words, word);
      if (!holds(this.chains, longer)) continue;
      if (holds(this.chains, ~longer)) lengths |= 2 << length;
      lengths |= this.lengthsFrom(longer, tokens, at, length + 1);
    }
    return lengths;
  }
}

import { hash, memoize } from "@ontopic/core";
import { PARTS_OF_SPEECH, type SynsetId, type WordNet } from "@ontopic/lexicon";
import { EDGE, type Form } from "./form.js";
import { rowOf } from "./hashed-weights.js";
import type { Term } from "./terms.js";
import type { Token } from "./token.js";

export const TERM_BITS = 16;

/** How often SemCor has a term's words as one token and as several, and how often WordNet has seen the term. */
export interface TermCounts {
  joined: number;
  apart: number;
  tagged: number;
}

const row = (feature: number, a: number, b?: number) => rowOf(TERM_BITS, feature, a, b);
/** 0, 1, 2 for 2 and 3, 3 up to 7, and so on. */
const level = (count: number) => 32 - Math.clz32(count);

/** Whether a noun is just a kind of its last word, in that word's commonest sense: "wicker basket", but not "corn chip". */
function isTransparent(wordnet: WordNet, synset: SynsetId, lemma: string): boolean {
  const head = wordnet.word(lemma.slice(lemma.lastIndexOf("_") + 1));
  if (head === null || wordnet.senseCount(head, "n") === 0) return false;
  const usual = wordnet.synsetOf(wordnet.firstSense(head, "n"));
  return synset === usual || wordnet.related(synset, "hypernym").includes(usual);
}

/** What WordNet says of a term that tells whether it is more than the sum of its words. */
export function termTraits(wordnet: WordNet) {
  return memoize(20_000, ({ lemmas, usualPos }: Form) => {
    const lemma = lemmas[usualPos]!;
    const word = wordnet.word(lemma)!;
    const pos = PARTS_OF_SPEECH[usualPos]!;
    const synset = wordnet.synsetOf(wordnet.firstSense(word, pos));
    const members = wordnet.members(synset);
    let synonymUses = 0;
    for (const sense of members) if (wordnet.wordOf(sense) !== word) synonymUses += wordnet.tagCount(sense);
    return {
      tagged: wordnet.frequency(word),
      hash: hash(lemma),
      senses: level(wordnet.senseCount(word, pos)),
      lexFile: wordnet.lexFile(synset),
      /** Whether it is its meaning's only name, its first, or a later one; and how common the others are. */
      standing:
        (members.length === 1 ? 0 : wordnet.wordOf(members[0]!) === word ? 1 : 2) + 4 * Math.min(3, level(synonymUses)),
      isTransparent: pos === "n" && isTransparent(wordnet, synset, lemma),
      hasHyphen: Number(lemma.includes("-")),
    };
  });
}

export type TermTraits = ReturnType<ReturnType<typeof termTraits>>;

/** The features by which a run of words is taken for a term. */
export function termFeatures(
  tokens: readonly Token[],
  at: number,
  { length, form }: Term,
  traits: TermTraits,
  { joined, apart, tagged }: TermCounts,
): number[] {
  const first = tokens[at]!.form;
  const last = tokens[at + length - 1]!.form;
  const before = at > 0 ? tokens[at - 1]!.form : EDGE;
  const after = at + length < tokens.length ? tokens[at + length]!.form : EDGE;
  const pos = form.usualPos;
  const group = pos * 4 + Number(first.isStopWord) * 2 + Number(last.isStopWord);
  const isNew = Number(joined + tagged === 0);
  const lean = Math.round(1.5 * Math.log2((joined + 0.5) / (apart + 0.5)));
  return [
    row(1, group, isNew),
    row(2, lean),
    row(3, level(joined), level(apart)),
    row(4, group, lean),
    row(5, level(tagged), level(apart)),
    row(6, group, Math.min(length, 4)),
    row(7, pos, last.isStopWord ? last.word : last.readings),
    row(8, pos, first.isStopWord ? first.word : first.readings),
    row(9, group, before.kind),
    row(10, group, after.kind),
    row(11, last.kind ^ pos, after.kind),
    row(12, first.kind ^ pos, before.kind),
    row(13, traits.hash, after.kind),
    row(14, traits.hash, before.kind),
    row(15, group * 2 + isNew, traits.lexFile),
    row(16, group * 2 + isNew, traits.standing),
    row(17, group * 2 + isNew, traits.senses),
    row(18, group * 2 + isNew, first.familiarity * 4 + last.familiarity),
    row(19, pos * 2 + traits.hasHyphen, first.kind),
    row(20, form.capital, Number(first.capitalised) * 2 + Number(last.capitalised)),
    row(23, group * 2 + isNew, Number(traits.isTransparent)),
    row(21, pos, first.verbHash || first.keyHash),
    row(22, pos, last.singularHash || last.keyHash),
  ];
}

import type { Random } from "@ontopic/core";
import { type Document, Tag } from "@ontopic/corpus";
import type { Lexicon } from "@ontopic/lexicon";
import { kFolds } from "@ontopic/statistics";
import { type Cases, learnTree, type Tally } from "@ontopic/statistics/learners";
import { decide, type Tree } from "@ontopic/statistics/models";
import { traitsOf, type WordTraits } from "@ontopic/text/training";

/** A word or sense in more than this share of SemCor's texts says nothing about a topic. */
export const COMMON_SHARE = 0.25;
/** The paper's least number of cases in a leaf. */
const LEAST_LEAF = 4000;

/** One noun or verb of an annotated text. Tokens of one lemma and part of speech share their `traits`. */
export interface LabelledWord {
  traits: WordTraits;
  topical: boolean;
}

/** The nouns and verbs that have a gold sense. Names are left out: SemCor gives them the sense of their kind. */
function taggedWords({ gold, tags, lemmas, vocabulary }: Document) {
  return [...(gold ?? [])]
    .filter(([token]) => tags[token]! <= Tag.verb)
    .map(([token, keys]) => {
      const [lemma, pos] = [vocabulary[lemmas[token]!]!, tags[token] === Tag.verb ? "v" : "n"] as const;
      return { lemma, pos, name: `${lemma}#${pos}`, key: keys[0]! };
    });
}

/** How many of the texts hold each word (`bank#n`) or each sense key. */
export function textCounts(texts: Document[], of: "name" | "key"): Map<string, number> {
  const counts = new Map<string, number>();
  for (const text of texts)
    for (const item of new Set(taggedWords(text).map((word) => word[of])))
      counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** Labels the words of `texts` by the paper's rule: a topic sense has a domain and is not common in `semcor`. */
export function labelledWords(lexicon: Lexicon, semcor: Document[], texts: Document[]): LabelledWord[] {
  const { wordnet, domains } = lexicon;
  const [wordTexts, senseTexts] = [textCounts(semcor, "name"), textCounts(semcor, "key")];
  const known = new Map<string, WordTraits>();
  return texts.flatMap(taggedWords).flatMap(({ lemma, pos, name, key }) => {
    const [word, sense] = [wordnet.word(lemma), wordnet.senseByKey(key)];
    if (word === null || sense === null || wordnet.senseCount(word, pos) === 0) return [];
    if (!known.has(name)) known.set(name, traitsOf(lexicon, word, pos, (wordTexts.get(name) ?? 0) / semcor.length));
    const common = (senseTexts.get(key) ?? 0) > COMMON_SHARE * semcor.length;
    return { traits: known.get(name)!, topical: !common && !domains.isFactotum(wordnet.synsetOf(sense)) };
  });
}

export function learnFilter(words: readonly LabelledWord[]): Tree {
  const cases = new Map<WordTraits, Cases>();
  for (const { traits, topical } of words) {
    if (!cases.has(traits)) cases.set(traits, { traits, topical: 0, other: 0 });
    cases.get(traits)![topical ? "topical" : "other"]++;
  }
  return learnTree([...cases.values()], LEAST_LEAF);
}

/** By true class, then by the class given. */
export type Confusion = Record<keyof Tally, Tally>;

/** Ten-fold cross-validation over tokens, as in the paper. */
export function crossValidate(words: readonly LabelledWord[], random: Random): Confusion & { accuracy: number } {
  const confusion: Confusion = { topical: { topical: 0, other: 0 }, other: { topical: 0, other: 0 } };
  for (const { train, test } of kFolds(words, 10, random)) {
    const tree = learnFilter(train);
    for (const { traits, topical } of test)
      confusion[topical ? "topical" : "other"][decide(tree, traits) ? "topical" : "other"]++;
  }
  return { ...confusion, accuracy: (confusion.topical.topical + confusion.other.other) / words.length };
}

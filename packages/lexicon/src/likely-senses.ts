import type { SenseId } from "./ids.js";
import type { Term } from "./term.js";
import type { WordNet } from "./wordnet.js";

/** A sense's tag count, smoothed so that WordNet's order decides among untagged senses. */
export function usesOf(wordnet: WordNet, sense: SenseId): number {
  const rank = sense - wordnet.firstSense(wordnet.wordOf(sense), wordnet.posOf(wordnet.synsetOf(sense)));
  return wordnet.tagCount(sense) + 2 / (2 + rank);
}

/**
 * A term's senses, each with its share of the term's uses, the likeliest first. The words of a phrase are equals. Of a
 * form's lemmas, the fourth root lets the flower be heard in "rose", where "rise" is far commoner; one that was never
 * tagged is dropped.
 */
export function likelySenses(wordnet: WordNet, { senses, throughWords }: Term): { sense: SenseId; share: number }[] {
  const weighed = [...new Set(senses.map((sense) => wordnet.wordOf(sense)))].flatMap((word, rank) => {
    const own = senses.filter((sense) => wordnet.wordOf(sense) === word);
    const tags = own.reduce((sum, sense) => sum + wordnet.tagCount(sense), 0);
    const say = throughWords ? 1 : (rank === 0 ? tags + 1 : tags) ** 0.25;
    const uses = own.reduce((sum, sense) => sum + usesOf(wordnet, sense), 0);
    return say === 0 ? [] : own.map((sense) => ({ sense, share: (say * usesOf(wordnet, sense)) / uses }));
  });
  const total = weighed.reduce((sum, { share }) => sum + share, 0);
  return weighed.sort((a, b) => b.share - a.share).map(({ sense, share }) => ({ sense, share: share / total }));
}

import { perWord } from "../measured-word.js";
import type { WordsUsed } from "../paper/paper-measures.js";
import type { Sample } from "../sample.js";

/** What raises or lowers a measure whatever the topic is: the mean number of senses, and their mean entropy in bits. */
export interface Ambiguity {
  polysemy: number;
  senseEntropy: number;
}

/** It belongs to the lemma, so it is the same where only gold senses are read. */
const ofWord = perWord(({ wordnet }, { lemma, senses }): Ambiguity => {
  const word = wordnet.word(lemma);
  if (word === null) return { polysemy: senses.length, senseEntropy: 0 };
  return { polysemy: wordnet.senseCount(word), senseEntropy: wordnet.senseEntropy(word) };
});

/** The mean over those of `words` that WordNet has; 0 if there is none. */
function meanOf(words: readonly Ambiguity[]): Ambiguity {
  let polysemy = 0;
  let senseEntropy = 0;
  let known = 0;
  for (const own of words) {
    polysemy += own.polysemy;
    senseEntropy += own.senseEntropy;
    if (own.polysemy > 0) known++;
  }
  return { polysemy: polysemy / (known || 1), senseEntropy: senseEntropy / (known || 1) };
}

/** The ambiguity of each set of words that a measure may use. */
export function ambiguities({ resources: { lexicon }, entries, leading }: Sample): Record<WordsUsed, Ambiguity> {
  const all = entries.map(({ word }) => ofWord(lexicon, word));
  return {
    all: meanOf(all),
    leading: meanOf(leading.map((word) => ofWord(lexicon, word))),
    nouns: meanOf(all.filter((_, i) => entries[i]!.nouns > 0)),
  };
}

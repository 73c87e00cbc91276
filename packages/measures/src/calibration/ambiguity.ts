import type { Lexicon, SensedWord } from "@ontopic/lexicon";
import type { WordsUsed } from "../paper/paper-measures.js";
import { perWord } from "../per-word.js";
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
function ofWords(lexicon: Lexicon, words: readonly SensedWord[]): Ambiguity {
  let [polysemy, senseEntropy, known] = [0, 0, 0];
  for (const word of words) {
    const own = ofWord(lexicon, word);
    polysemy += own.polysemy;
    senseEntropy += own.senseEntropy;
    if (own.polysemy > 0) known++;
  }
  return { polysemy: polysemy / (known || 1), senseEntropy: senseEntropy / (known || 1) };
}

/** The ambiguity of each set of words that a measure may use. */
export function ambiguities({ resources: { lexicon }, entries, leading }: Sample): Record<WordsUsed, Ambiguity> {
  const all = entries.map(({ word }) => word);
  const nouns = all.filter((_, i) => entries[i]!.nouns > 0);
  return { all: ofWords(lexicon, all), leading: ofWords(lexicon, leading), nouns: ofWords(lexicon, nouns) };
}

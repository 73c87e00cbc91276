import { memoize } from "@ontopic/core";
import { Tag, type Tokens } from "@ontopic/corpus";
import { PARTS_OF_SPEECH, type Pos, type WordId, type WordNet } from "@ontopic/lexicon";

/** The part of speech in WordNet that a tag stands for. */
export const posOfTag = (tag: number): Pos | null => (tag === Tag.properNoun ? "n" : (PARTS_OF_SPEECH[tag] ?? null));

/** For each entry of the document's vocabulary, its word in WordNet, or −1. */
export function wordIds(wordnet: WordNet, { vocabulary }: Tokens): number[] {
  return vocabulary.map((lemma) => wordnet.word(lemma) ?? -1);
}

/** For each of the two generations of lemmas that WordNet lacks. */
const STRANGERS_KEPT = 20_000;
/** Of WordNet's words. Beyond that, all are forgotten, and the common ones soon come back. */
const WORDS_KEPT = 50_000;

/**
 * Remembers what `derive` finds out about a lemma, from one document to the next. `word` is as `wordIds` gives it:
 * finding a number is several times quicker than finding a string.
 */
export function perLemma<Value extends object>(
  wordnet: WordNet,
  derive: (lemma: string, word: WordId) => Value,
): (lemma: string, word: WordId) => Value {
  const known = new Array<Value | undefined>(wordnet.size.words);
  const ofStranger = memoize(STRANGERS_KEPT, (lemma: string) => derive(lemma, -1));
  let count = 0;
  return (lemma, word) => {
    if (word < 0) return ofStranger(lemma);
    const kept = known[word];
    if (kept) return kept;
    if (++count % WORDS_KEPT === 0) known.fill(undefined);
    known[word] = derive(wordnet.lemma(word), word);
    return known[word];
  };
}

import type { Lexicon, SensedWord } from "@ontopic/lexicon";

/** Remembers what `derive` finds out about a word for as long as the word is kept. A word belongs to one lexicon. */
export function perWord<Value extends object | number>(
  derive: (lexicon: Lexicon, word: SensedWord) => Value,
): (lexicon: Lexicon, word: SensedWord) => Value {
  const known = new WeakMap<SensedWord, Value>();
  return (lexicon, word) => {
    let value = known.get(word);
    if (value === undefined) {
      value = derive(lexicon, word);
      known.set(word, value);
    }
    return value;
  };
}

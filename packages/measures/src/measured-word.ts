import type { Lexicon, SensedWord, SenseId } from "@ontopic/lexicon";

/** How many kinds of fact there are. */
let kinds = 0;

/** A word that holds on to what the measures find out about it. It belongs to one lexicon. */
export class MeasuredWord implements SensedWord {
  readonly facts = new Array<unknown>(kinds);

  constructor(
    readonly lemma: string,
    readonly senses: readonly SenseId[],
    readonly throughWords = false,
  ) {}
}

/** Asks `derive` once for each word. */
export function perWord<Fact>(
  derive: (lexicon: Lexicon, word: SensedWord) => Fact,
): (lexicon: Lexicon, word: MeasuredWord) => Fact {
  const kind = kinds++;
  return (lexicon, word) => {
    word.facts[kind] ??= derive(lexicon, word);
    return word.facts[kind] as Fact;
  };
}

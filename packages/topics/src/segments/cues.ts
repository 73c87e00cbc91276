import { Growing } from "@ontopic/core";
import { type Document, type Span, Tag } from "@ontopic/corpus";
import type { Sequence } from "@ontopic/statistics/models";

/** A cue word means one thing first in its sentence, and others second, early, late and last. */
const [EARLY, LATE, LAST, POSITIONS] = [2, 3, 4, 5];
/** In tokens: where "early" ends, and where a long sentence is no longer read. */
const [EARLY_TOKENS, READ_TOKENS] = [6, 40];
/** The tags of so many tokens at the start of a sentence are cues too. */
const TAGGED = 3;
const TAGS = Tag.other + 1;

export const symbolCount = (words: readonly string[]): number => TAGGED * TAGS + POSITIONS * words.length;

/** Reads how English sentences open and close: "he", "however", "okay, next", "do you". `words` are lemmas. */
export function cueReader(words: readonly string[]) {
  const firstSymbols = new Map(words.map((word, place) => [word, TAGGED * TAGS + POSITIONS * place]));
  return ({ sentences, tags, lemmas, vocabulary }: Document, { first, end }: Span): Omit<Sequence, "features"> => {
    const [symbols, symbolStarts] = [new Growing(), new Uint32Array(end - first + 1)];
    const known = new Int32Array(vocabulary.length);
    function add(token: number, position: number): void {
      const entry = lemmas[token]!;
      known[entry] ||= firstSymbols.get(vocabulary[entry]!) ?? -1;
      if (known[entry]! > 0) symbols.push(known[entry]! + position);
    }
    for (let sentence = first; sentence < end; sentence++) {
      const from = sentences[sentence]!;
      let length = sentences[sentence + 1]! - from;
      if (length > 1 && vocabulary[lemmas[from + length - 1]!] === ".") length--;
      for (let place = 0; place < Math.min(length - 1, READ_TOKENS); place++) {
        if (place < TAGGED) symbols.push(place * TAGS + tags[from + place]!);
        add(from + place, place < EARLY_TOKENS ? Math.min(place, EARLY) : LATE);
      }
      add(from + length - 1, length > 1 ? LAST : 0);
      symbolStarts[sentence - first + 1] = symbols.length;
    }
    return { symbols: symbols.view(), symbolStarts };
  };
}

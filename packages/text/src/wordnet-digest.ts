import { hash, type PackedFormat } from "@ontopic/core";
import type { Lexicon, WordNet } from "@ontopic/lexicon";

export const DIGEST_FORMAT: PackedFormat = {
  kind: "digest of WordNet",
  version: 1,
  remedy: "Reinstall @ontopic/text.",
};

/** How WordNet writes a word's nouns: never with a capital, some so, or the first so. */
export const Capital = { never: 0, sometimes: 1, usually: 2 } as const;

/** What the tagger asks of WordNet as a whole. */
export type Digest = {
  /** Each word's `Capital`. */
  capitals: Uint8Array;
  /** An open-addressed set of the `chain` of each multiword term's first words, and of its complement for a whole term. */
  chains: Int32Array;
};

/** The hash of some words and one more. Never 0, and never −1. */
export const chain = (words: number, word: number): number => ((Math.imul(words, 0x01000193) ^ word) & ~3) | 1;

/** Where `value` is, or else an empty slot. */
function slotOf(set: Int32Array, value: number): number {
  let slot = (value >>> 8) & (set.length - 1);
  while (set[slot] !== 0 && set[slot] !== value) slot = (slot + 1) & (set.length - 1);
  return slot;
}

export const holds = (set: Int32Array, value: number): boolean => set[slotOf(set, value)] !== 0;

export function digestOf(wordnet: WordNet): Digest {
  const capitals = new Uint8Array(wordnet.size.words);
  const values = new Set<number>();
  for (let word = 0; word < capitals.length; word++) {
    const place = wordnet.senses(word, "n").findIndex((sense) => wordnet.isCapitalised(sense));
    capitals[word] = place < 0 ? Capital.never : place > 0 ? Capital.sometimes : Capital.usually;
    // A text may have "long-term memory" as two tokens or as three.
    for (const separator of [/_/, /_|(?='s_)/, /[_-]|(?='s_)/]) {
      const [first, ...rest] = wordnet.lemma(word).split(separator).map(hash);
      let words = first!;
      for (const next of rest) {
        words = chain(words, next);
        values.add(words);
      }
      if (rest.length > 0) values.add(~words);
    }
  }
  const chains = new Int32Array(2 ** Math.ceil(Math.log2(1.5 * values.size + 2)));
  for (const value of values) chains[slotOf(chains, value)] = value;
  return { capitals, chains };
}

/** The build makes the built-in WordNet's; another's takes a fraction of a second. */
export function openDigest({ wordnet, files, folder }: Lexicon): Digest {
  if (folder) return digestOf(wordnet);
  const file = files.open(new URL("../built/digest.bin", import.meta.url), DIGEST_FORMAT);
  return { capitals: file.section("capitals", "u8"), chains: file.section("chains", "i32") };
}

import { memoize } from "@ontopic/core";
import type { SenseId, SynsetId, WordId, WordNet, WordNetVectors } from "@ontopic/lexicon";
import type { Passage } from "../passage.js";
import type { Mentions } from "../ranking/mentions.js";
import { priorOf } from "../ranking/prior.js";
import { type ContextWord, total } from "./knowledge.js";

/** A synset such as "person" has hundreds of relatives, and most say little about it. */
const MOST_RELATIVES = 24;
/** A gloss word of less weight is too bland to count. */
const TELLING = 0.4;
/** A sense with a smaller share of its word's prior is not suggested by a mention. */
const LIKELY_SHARE = 0.1;

/** What one word of a stretch brings to it. */
interface Entry {
  word: WordId;
  salience: number;
  suggests: { synset: SynsetId; strength: number }[];
}

/** Which of the words and synsets around a sense in WordNet a stretch of text has too, the word in focus apart. */
export class GlossOverlaps {
  private readonly entries = new Map<ContextWord | null, Entry>();
  private focused: Entry | undefined;
  /** By word, its weight times the log of its count. */
  private readonly salience: Float32Array;
  /** By synset, how strongly the words suggest it. */
  private readonly presence: Float32Array;

  constructor(
    private readonly wordnet: WordNet,
    private readonly vectors: WordNetVectors,
  ) {
    this.salience = new Float32Array(wordnet.size.words);
    this.presence = new Float32Array(wordnet.size.synsets);
  }

  /** Forgets the last stretch. A word counts in the part of speech of its first mention. */
  read(passage: Passage, { mentions, places }: Mentions): void {
    for (const { word, suggests } of this.entries.values()) {
      this.salience[word] = 0;
      for (const { synset } of suggests) this.presence[synset] = 0;
    }
    this.entries.clear();
    this.focused = undefined;
    for (const [known, own] of places) {
      const { token } = mentions[own[0]!]!;
      if (!passage.isAsked(token)) continue;
      const suggests = this.suggestedBy(this.wordnet.firstSense(known.word!, passage.pos(token)!));
      const entry = { word: known.word!, salience: known.weight * Math.log1p(own.length), suggests };
      this.entries.set(known, entry);
      this.count(entry, 1);
    }
  }

  focusOn(word: ContextWord | null): void {
    if (this.focused) this.count(this.focused, 1);
    this.focused = this.entries.get(word);
    if (this.focused) this.count(this.focused, -1);
  }

  /** How much of the definitions around the synset the stretch repeats. */
  glossOverlap(synset: SynsetId): number {
    const { glossWords } = this.surroundings(synset);
    return total(this.salience, glossWords) / Math.sqrt(glossWords.length + 5);
  }

  /** How strongly the other words suggest the synset, or one that it points to. */
  relativesPresent(synset: SynsetId): number {
    const strength = total(this.presence, this.surroundings(synset).relatives);
    return strength > 0 ? Math.log1p(strength) : 0;
  }

  /** Puts a word in (`sign` 1) or takes it out (−1). */
  private count({ word, salience, suggests }: Entry, sign: 1 | -1): void {
    this.salience[word] = sign > 0 ? salience : 0;
    for (const { synset, strength } of suggests) this.presence[synset]! += sign * strength;
  }

  private readonly suggestedBy = memoize(Infinity, (first: SenseId): Entry["suggests"] => {
    const { wordnet } = this;
    const word = wordnet.wordOf(first);
    const senses = wordnet.senses(word, wordnet.posOf(wordnet.synsetOf(first)));
    return priorOf(wordnet, senses).shares.flatMap((share, i) =>
      share < LIKELY_SHARE ? [] : { synset: wordnet.synsetOf(senses[i]!), strength: this.vectors.weight(word) * share },
    );
  });

  /** The synset with those that it points to, and the telling words of their definitions. */
  private readonly surroundings = memoize(Infinity, (synset: SynsetId) => {
    const relatives = [synset].concat(this.wordnet.related(synset).slice(0, MOST_RELATIVES));
    const words = new Set<WordId>();
    for (const relative of relatives)
      for (const word of this.wordnet.glossWords(relative)) if (this.vectors.weight(word) >= TELLING) words.add(word);
    return { relatives: Uint32Array.from(relatives), glossWords: Uint32Array.from(words) };
  });
}

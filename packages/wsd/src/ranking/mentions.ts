import { memoize } from "@ontopic/core";
import { isContent, Tag } from "@ontopic/corpus";
import { isStopWord, type WordId, type WordNet } from "@ontopic/lexicon";
import type { ContextWord, ContextWords } from "../knowledge/knowledge.js";
import type { Passage } from "../passage.js";

/** A token that can say something about the topic. */
export interface Mention {
  token: number;
  known: ContextWord;
  weight: number;
}

/** In tokens. Longer texts are read a stretch at a time, which keeps time linear and memory bounded. */
export const LONGEST_STRETCH = 2400;
const NEW_WORDS_KEPT = 10_000;

const NOWHERE: readonly number[] = [];

/**
 * The words of one stretch of text. Everything is asked on behalf of one word, whose own occurrences are left out: they
 * would only favour whichever sense is most like the word in general.
 */
export class Mentions {
  mentions: Mention[] = [];
  /** Where each word that WordNet has stands in `mentions`. */
  readonly places = new Map<ContextWord, number[]>();
  /** The word in focus, and its places. */
  focused: ContextWord | null = null;
  ownPlaces = NOWHERE;
  /** By word of WordNet; undefined until it is met. */
  private readonly words: (ContextWord | null | undefined)[];
  /** By token from `first`, the number of mentions before it. */
  private readonly before = new Uint16Array(LONGEST_STRETCH);
  private first = 0;

  constructor(
    wordnet: WordNet,
    private readonly knowledge: ContextWords,
  ) {
    this.words = new Array(wordnet.size.words);
  }

  /** Forgets the last stretch, and reads the tokens from `first` up to `end`. */
  read(passage: Passage, first: number, end: number): void {
    const { tags } = passage.document;
    this.places.clear();
    this.mentions = [];
    this.first = first;
    for (let token = first; token < end; token++) {
      this.before[token - first] = this.mentions.length;
      if (!isContent(tags[token]!)) continue;
      const known = this.wordAt(passage, token);
      const weight = (known?.weight ?? 0) * (tags[token] === Tag.properNoun ? this.knowledge.nameShare : 1);
      if (!known || weight === 0) continue;
      const place = this.mentions.push({ token, known, weight }) - 1;
      if (known.word !== null && !this.places.get(known)?.push(place)) this.places.set(known, [place]);
    }
  }

  /** The place in `mentions` of the token, or of the first mention after it. */
  placeOf(token: number): number {
    return this.before[token - this.first]!;
  }

  /** Chooses the word that the next questions are about, by a content token of the stretch. */
  focusOn(passage: Passage, token: number): void {
    this.focused = this.wordAt(passage, token);
    this.ownPlaces = this.places.get(this.focused!) ?? NOWHERE;
  }

  private wordAt(passage: Passage, token: number): ContextWord | null {
    const word = passage.word(token);
    if (word === null) return this.newWord(passage.lemma(token));
    if (this.words[word] === undefined) this.words[word] = this.lookUp(passage.wordnet.lemma(word), word);
    return this.words[word];
  }

  private readonly newWord = memoize(NEW_WORDS_KEPT, (lemma: string) => this.lookUp(lemma));

  private lookUp(lemma: string, word?: WordId): ContextWord | null {
    return isStopWord(lemma) ? null : this.knowledge.contextWord(lemma, word);
  }
}

import { Tag } from "@ontopic/corpus";
import type { WordId, WordNet, WordNetVectors } from "@ontopic/lexicon";
import type { Passage } from "../passage.js";
import type { Candidate } from "./candidates.js";
import type { Choice, Choices } from "./choices.js";

/** A word that can say something about the topic. */
export interface Mention {
  token: number;
  choice: Choice;
  vector: Float32Array;
}

/** In tokens. Longer texts are read a stretch at a time, which keeps time linear and memory bounded. */
export const LONGEST_STRETCH = 2400;

const NOWHERE: readonly number[] = [];

/**
 * The words of one stretch of text. Everything is asked on behalf of one word, whose own occurrences are left out: they
 * would only favour whichever sense is most like the word in general.
 */
export class Mentions {
  mentions: Mention[] = [];
  /** The word in focus, and its places in `mentions`. */
  word: WordId = -1;
  ownPlaces = NOWHERE;
  private readonly places = new Map<WordId, number[]>();
  /** By token from `first`, the number of mentions before it. */
  private readonly before = new Uint16Array(LONGEST_STRETCH);
  private first = 0;
  /** By word, its weight times the log of its count. */
  private readonly salience: Float32Array;
  /** By synset, how strongly the words suggest it. */
  private readonly presence: Float32Array;

  constructor(
    wordnet: WordNet,
    private readonly vectors: WordNetVectors,
    private readonly choices: Choices,
  ) {
    this.salience = new Float32Array(wordnet.size.words);
    this.presence = new Float32Array(wordnet.size.synsets);
  }

  /** Forgets the last stretch, and reads the tokens from `first` up to `end`. */
  read(passage: Passage, first: number, end: number): void {
    this.clear();
    this.first = first;
    for (let token = first; token < end; token++) {
      this.before[token - first] = this.mentions.length;
      if (!passage.isAsked(token) || passage.document.tags[token] === Tag.properNoun) continue;
      const choice = this.choices.of(passage.word(token)!, passage.pos(token)!);
      if (choice.weight === 0) continue;
      const place = this.mentions.push({ token, choice, vector: this.vectors.word(choice.word) }) - 1;
      if (!this.places.get(choice.word)?.push(place)) this.places.set(choice.word, [place]);
    }
    for (const places of this.places.values()) this.count(places, 1);
  }

  /** The place in `mentions` of the token, or of the first mention after it. */
  placeOf(token: number): number {
    return this.before[token - this.first]!;
  }

  /** Chooses the word that the next questions are about. */
  focusOn(word: WordId): void {
    this.count(this.ownPlaces, 1);
    this.word = word;
    this.ownPlaces = this.places.get(word) ?? NOWHERE;
    this.count(this.ownPlaces, -1);
  }

  /** How much of the definitions around the sense the stretch repeats. */
  glossOverlap({ glossWords }: Candidate): number {
    return total(this.salience, glossWords) / Math.sqrt(glossWords.length + 5);
  }

  /** How strongly the other words suggest the sense's synset, or one that it points to. */
  relativesPresent({ relatives }: Candidate): number {
    const strength = total(this.presence, relatives);
    return strength > 0 ? Math.log1p(strength) : 0;
  }

  /** Puts a word in (`sign` 1) or takes it out (−1), in the part of speech of its first mention. */
  private count(places: readonly number[], sign: 1 | -1): void {
    if (places.length === 0) return;
    const { word, weight, suggests } = this.mentions[places[0]!]!.choice;
    this.salience[word] = sign > 0 ? weight * Math.log1p(places.length) : 0;
    for (const { synset, strength } of suggests) this.presence[synset]! += sign * strength;
  }

  private clear(): void {
    for (const { choice } of this.mentions) {
      this.salience[choice.word] = 0;
      for (const { synset } of choice.suggests) this.presence[synset] = 0;
    }
    this.places.clear();
    this.mentions = [];
    this.ownPlaces = NOWHERE;
  }
}

/** The sum of `values` at `ids`. */
export function total(values: Float32Array, ids: readonly number[]): number {
  let sum = 0;
  for (let i = 0; i < ids.length; i++) sum += values[ids[i]!]!;
  return sum;
}

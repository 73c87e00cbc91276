import { firstWhere } from "@ontopic/core";
import { type Document, isContent } from "@ontopic/corpus";
import type { Pos, SenseId, WordId, WordNet } from "@ontopic/lexicon";
import { posOfTag, wordIds } from "@ontopic/text";

/** A document as a method sees it: joined to WordNet, and without its gold senses. */
export class Passage {
  readonly document: Omit<Document, "gold">;
  /** Whether its tags and lemmas come from a corpus rather than from the tagger. */
  readonly isAnnotated: boolean;
  private readonly words: number[];

  constructor(
    readonly wordnet: WordNet,
    { gold: _, ...document }: Document,
  ) {
    this.document = document;
    this.isAnnotated = document.instances !== undefined;
    this.words = wordIds(wordnet, document);
  }

  /** In tokens. */
  get length(): number {
    return this.document.tags.length;
  }

  /** The sentence that holds the token. */
  sentenceOf(token: number): number {
    const { sentences } = this.document;
    return firstWhere(sentences.length - 2, (sentence) => sentences[sentence + 1]! > token);
  }

  text(token: number): string {
    return this.document.text.slice(this.document.starts[token], this.document.ends[token]);
  }

  lemma(token: number): string {
    return this.document.vocabulary[this.document.lemmas[token]!]!;
  }

  /** Null unless the token is a content word. */
  pos(token: number): Pos | null {
    return posOfTag(this.document.tags[token]!);
  }

  /** Null unless the token is a content word whose lemma WordNet has, in any part of speech. */
  word(token: number): WordId | null {
    const word = this.words[this.document.lemmas[token]!]!;
    return word >= 0 && isContent(this.document.tags[token]!) ? word : null;
  }

  /** The senses of the token's lemma in its part of speech. */
  senses(token: number): SenseId[] {
    const word = this.word(token);
    return word === null ? [] : this.wordnet.senses(word, this.pos(token)!);
  }

  /** Whether the token has a sense and, where there are `targets`, is one of them. */
  isAsked(token: number, targets?: ReadonlySet<number>): boolean {
    const word = this.word(token);
    return word !== null && (targets?.has(token) ?? true) && this.wordnet.senseCount(word, this.pos(token)!) > 0;
  }
}

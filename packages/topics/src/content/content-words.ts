import { type Document, isContent, Tag } from "@ontopic/corpus";
import type { Lexicon, WordId } from "@ontopic/lexicon";
import { wordIds } from "@ontopic/text";
import { addScaled, dot, normalise, type WordVector } from "@ontopic/vectors";
import { foreignContent } from "./foreign-words.js";
import { lemmaReader } from "./lemma-content.js";

/** How many of the word vectors' dimensions are read. The rest tell words apart, but not subjects. */
export const DIMENSIONS = 128;
/** How much a word of each content tag says about the subject. Chosen on passages of Wikipedia and SemCor. */
const TAG_WEIGHTS = { [Tag.noun]: 1, [Tag.verb]: 0.6, [Tag.adjective]: 0.8, [Tag.adverb]: 0.4, [Tag.properNoun]: 1 };

/** Two entries of the vocabulary that are known to go together. They are given a stem in common. */
export type Link = readonly [number, number];

export interface Reading {
  links?: readonly Link[] | undefined;
  /** The words of another text, which settle a word's use where the document's own do not. */
  context?: ContentWords;
}

/** The length that the context's centre is given: under that of one telling word. */
const CONTEXT = 0.5;

const NO_STEMS: readonly number[] = [];

/** The tokens of a document that can say what it is about: its content words, names and jargon included. */
export class ContentWords {
  /** By entry of the vocabulary: its word in WordNet, or −1. */
  readonly words: readonly WordId[];
  /** By entry: what it means in this document. Null for a stop word or an unknown one. */
  readonly meanings: (WordVector | null)[] = [];
  /** By entry: the numbers of its stems, which are the base forms of its words. A stop word has none. */
  readonly stems: (readonly number[])[] = [];
  /** The number of each stem. */
  readonly stemNumbers = new Map<string, number>();
  readonly stemCount: number;
  private readonly centre = new Float32Array(DIMENSIONS);
  private readonly weights: Float32Array;
  private readonly rarities: Float32Array;

  constructor(
    { wordnet, wordVectors }: Lexicon,
    private readonly document: Document,
    { links = [], context }: Reading = {},
  ) {
    const { vocabulary, lemmas, tags } = document;
    const uses = new Uint32Array(vocabulary.length);
    for (let token = 0; token < tags.length; token++) if (isContent(tags[token]!)) uses[lemmas[token]!]!++;
    const numbers = this.stemNumbers;
    const stemOf = (word: string) => numbers.get(word) ?? numbers.set(word, numbers.size).size - 1;
    this.words = wordIds(wordnet, document);
    this.weights = new Float32Array(vocabulary.length);
    this.rarities = new Float32Array(vocabulary.length).fill(1);
    const read = document.isForeign ? foreignContent : lemmaReader(wordVectors);
    const newerUses = new Map<number, WordVector>();
    for (let entry = 0; entry < vocabulary.length; entry++) {
      const content = uses[entry] ? read(vocabulary[entry]!) : null;
      this.meanings.push(content?.meaning ?? null);
      this.stems.push(content ? content.stems.map(stemOf) : NO_STEMS);
      if (!content) continue;
      this.weights[entry] = content.weight;
      this.rarities[entry] = content.rarity;
      if (content.newer) newerUses.set(entry, content.newer);
    }
    if (context) addScaled(this.centre, normalise(context.centre.slice()), CONTEXT);
    this.chooseUses(newerUses, uses);
    for (const [link, entries] of links.entries()) {
      for (const entry of entries) this.stems[entry] = [...this.stems[entry]!, numbers.size + link];
    }
    this.stemCount = numbers.size + links.length;
  }

  /** A word with a newer use is read in it where the document's other words are nearer to that. */
  private chooseUses(newerUses: Map<number, WordVector>, uses: Uint32Array): void {
    const { meanings, centre } = this;
    const share = (entry: number) => Math.sqrt(uses[entry]!) * meanings[entry]!.weight;
    for (let entry = 0; entry < uses.length; entry++) {
      if (meanings[entry]) addScaled(centre, meanings[entry]!.vector, share(entry));
    }
    for (const [entry, newer] of newerUses) {
      const usual = meanings[entry]!;
      const others = centre.slice();
      addScaled(others, usual.vector, -share(entry));
      if (dot(others, newer.vector) > dot(others, usual.vector)) meanings[entry] = { ...usual, vector: newer.vector };
    }
  }

  rarity(token: number): number {
    return this.rarities[this.document.lemmas[token]!]!;
  }

  /** How much a token says about the subject: about 1 at most, and 0 if it is not a term. */
  weight(token: number): number {
    const tag = this.document.tags[token]!;
    return isContent(tag)
      ? TAG_WEIGHTS[tag as keyof typeof TAG_WEIGHTS] * this.weights[this.document.lemmas[token]!]!
      : 0;
  }
}

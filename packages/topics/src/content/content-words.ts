import { type Document, isContent, Tag } from "@ontopic/corpus";
import type { Lexicon, WordId } from "@ontopic/lexicon";
import { wordIds } from "@ontopic/text";
import { addScaled, dot, normalise } from "@ontopic/vectors";
import { foreignContent } from "./foreign-words.js";
import { DIMENSIONS, type LemmaContent, lemmaReader, type Meaning, type Stem } from "./lemma-content.js";
import { unpackedFrom } from "./unpacked.js";

/** How much a word of each content tag says about the subject. Chosen on passages of Wikipedia and SemCor. */
const TAG_WEIGHTS: Record<number, number> = {
  [Tag.noun]: 1,
  [Tag.verb]: 0.6,
  [Tag.adjective]: 0.8,
  [Tag.adverb]: 0.4,
  [Tag.properNoun]: 1,
};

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
const NO_CONTENT: LemmaContent = { stems: [], meaning: null, newer: null, weight: 0, rarity: 1 };

/** The tokens of a document that can say what it is about: its content words, names and jargon included. */
export class ContentWords {
  /** By entry of the vocabulary: its word in WordNet, or −1. */
  readonly words: readonly WordId[];
  /** By entry: the numbers of its stems, which are the base forms of its words. A stop word has none. */
  readonly stems: (readonly number[])[] = [];
  /** The number of each stem. */
  readonly stemNumbers = new Map<Stem, number>();
  readonly stemCount: number;
  /** By entry: what it means in this document. */
  private readonly meanings: (Meaning | null)[] = [];
  private readonly centre = new Float32Array(DIMENSIONS);
  private readonly weights: Float32Array;
  private readonly rarities: Float32Array;
  private readonly unpacked: ReturnType<typeof unpackedFrom>;

  constructor(
    lexicon: Lexicon,
    private readonly document: Document,
    { links = [], context }: Reading = {},
  ) {
    const { vocabulary } = document;
    const uses = contentUses(document);
    this.words = wordIds(lexicon.wordnet, document);
    this.unpacked = unpackedFrom(lexicon.wordVectors.table);
    this.weights = new Float32Array(vocabulary.length);
    this.rarities = new Float32Array(vocabulary.length);
    const read = document.isForeign ? foreignContent : lemmaReader(lexicon);
    const contents: LemmaContent[] = [];
    for (let entry = 0; entry < uses.length; entry++)
      contents.push(uses[entry] ? read(vocabulary[entry]!, this.words[entry]!) : NO_CONTENT);
    this.take(contents);
    if (context) addScaled(this.centre, normalise(context.centre.slice()), CONTEXT);
    this.chooseUses(contents, uses);
    for (const [link, entries] of links.entries()) {
      for (const entry of entries) this.stems[entry] = [...this.stems[entry]!, this.stemNumbers.size + link];
    }
    this.stemCount = this.stemNumbers.size + links.length;
  }

  private take(contents: readonly LemmaContent[]): void {
    const numbers = this.stemNumbers;
    const numberOf = (stem: Stem) => numbers.get(stem) ?? numbers.set(stem, numbers.size).size - 1;
    // In a loop of their own, the processor fetches many contents at once.
    for (let entry = 0; entry < contents.length; entry++) {
      this.weights[entry] = contents[entry]!.weight;
      this.rarities[entry] = contents[entry]!.rarity;
    }
    for (const { meaning, stems } of contents) {
      this.meanings.push(meaning);
      this.stems.push(stems.length > 0 ? stems.map(numberOf) : NO_STEMS);
    }
  }

  /** A word with a newer use is read in it where the document's other words are nearer to that. */
  private chooseUses(contents: readonly LemmaContent[], uses: Uint32Array): void {
    const { centre } = this;
    const share = (entry: number) => Math.sqrt(uses[entry]!) * contents[entry]!.weight;
    const changing: number[] = [];
    for (let entry = 0; entry < uses.length; entry++) {
      const usual = this.vector(entry);
      if (usual) addScaled(centre, usual, share(entry));
      if (contents[entry]!.newer !== null) changing.push(entry);
    }
    const others = new Float32Array(DIMENSIONS);
    for (const entry of changing) {
      const [usual, newer] = [this.vector(entry)!, contents[entry]!.newer!];
      others.set(centre);
      addScaled(others, usual, -share(entry));
      const toUsual = dot(others, usual);
      if (dot(others, this.unpacked.vector(newer, entry)) > toUsual) this.meanings[entry] = newer;
    }
  }

  /** Null for a stop word or an unknown one. Callers must not change it, nor keep it while asking for another. */
  vector(entry: number): Float32Array | null {
    const meaning = this.meanings[entry] ?? null;
    return meaning === null ? null : this.unpacked.vector(meaning, entry);
  }

  rarity(token: number): number {
    return this.rarities[this.document.lemmas[token]!]!;
  }

  /** How much a token says about the subject: about 1 at most, and 0 if it is not a term. */
  weight(token: number): number {
    const tag = this.document.tags[token]!;
    return isContent(tag) ? TAG_WEIGHTS[tag]! * this.weights[this.document.lemmas[token]!]! : 0;
  }
}

/** By entry of the vocabulary: how often it is a content word. */
function contentUses({ vocabulary, lemmas, tags }: Document): Uint32Array {
  const uses = new Uint32Array(vocabulary.length);
  for (let token = 0; token < tags.length; token++) if (isContent(tags[token]!)) uses[lemmas[token]!]!++;
  return uses;
}

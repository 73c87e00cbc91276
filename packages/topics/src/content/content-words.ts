import { type Document, isContent, Tag } from "@ontopic/corpus";
import { isStopWord, type Lexicon, type WordId } from "@ontopic/lexicon";
import { wordIds } from "@ontopic/text";

/** How much a word of each content tag says about the subject. Chosen on spliced Wikipedia passages. */
const TAG_WEIGHTS = { [Tag.noun]: 1, [Tag.verb]: 0.5, [Tag.adjective]: 0.8, [Tag.adverb]: 0.3, [Tag.properNoun]: 1 };
/** The weight of a word that WordNet lacks: that of its rarest ones. */
const UNKNOWN_WEIGHT = 1;
/** Words that begin with the same so many letters count as one: "Albania" and "Albanian". */
const STEM_LENGTH = 5;

/** Two entries of the vocabulary that are known to go together. They are given a stem in common. */
export type Link = readonly [number, number];

const hasMeaning = (word: string) => word.length > 1 && !isStopWord(word);

/** The tokens of a document that can say what it is about: its content words, names and jargon included. */
export class ContentWords {
  /** By entry of the vocabulary: its word in WordNet, or −1. */
  readonly words: readonly WordId[];
  /** By entry: the numbers of the stems of its words. A stop word has none. */
  readonly stems: readonly (readonly number[])[];
  readonly stemCount: number;
  private readonly weights: readonly number[];

  constructor(
    { wordnet, vectors }: Lexicon,
    private readonly document: Document,
    links: readonly Link[] = [],
  ) {
    const numbers = new Map<string, number>();
    const stemOf = (word: string) => {
      const stem = word.slice(0, STEM_LENGTH);
      return numbers.get(stem) ?? numbers.set(stem, numbers.size).size - 1;
    };
    this.words = wordIds(wordnet, document);
    this.weights = this.words.map((word) => (word < 0 ? UNKNOWN_WEIGHT : vectors.weight(word)));
    const stems = document.vocabulary.map((lemma) =>
      (lemma.includes("_") ? lemma.split("_") : [lemma]).filter(hasMeaning).map(stemOf),
    );
    for (const [link, entries] of links.entries()) for (const entry of entries) stems[entry]!.push(numbers.size + link);
    this.stems = stems;
    this.stemCount = numbers.size + links.length;
  }

  /** How much a token says about the subject: up to 1, and 0 if it is not a term. */
  weight(token: number): number {
    const tag = this.document.tags[token]!;
    const entry = this.document.lemmas[token]!;
    if (!isContent(tag) || this.stems[entry]!.length === 0) return 0;
    return TAG_WEIGHTS[tag as keyof typeof TAG_WEIGHTS] * this.weights[entry]!;
  }
}

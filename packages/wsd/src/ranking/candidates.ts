import type { SenseId, SynsetId, WordId, WordNet, WordNetVectors } from "@ontopic/lexicon";
import { dot } from "@ontopic/vectors";
import type { SenseTraits } from "../usage/sense-traits.js";
import type { UsageModel } from "../usage/usage-model.js";

/** One meaning, with all that is known of it apart from any text. */
interface SynsetFacts {
  /** Its synset, and those that it points to. */
  relatives: SynsetId[];
  /** The telling words of their definitions. */
  glossWords: WordId[];
  exampleWords: readonly WordId[];
}

export interface Candidate extends SynsetFacts {
  topicVector: Float32Array;
  usageVector: Float32Array;
  /** The cosine with its own word's vector, which leans to the senses that the glosses use. */
  typicality: number;
  /** The log of its synonyms' tag counts. */
  synonymUse: number;
  capitalised: boolean;
  /** The words that name its kinds together with its own: "garden" and "pot" for a living "plant". */
  compoundWords: readonly WordId[];
}

/** A synset such as "person" has hundreds of relatives, and most say little about it. */
const MOST_RELATIVES = 24;
/** A gloss word of less weight is too bland to count. */
const TELLING = 0.4;

const NONE: readonly WordId[] = [];

function compoundWords(wordnet: WordNet, sense: SenseId): readonly WordId[] {
  const synset = wordnet.synsetOf(sense);
  const ending = `_${wordnet.lemma(wordnet.wordOf(sense))}`;
  const words = new Set<WordId>();
  for (const kind of [synset, ...wordnet.related(synset, "hyponym")]) {
    for (const member of wordnet.members(kind)) {
      const lemma = wordnet.lemma(wordnet.wordOf(member));
      const word = lemma.endsWith(ending) ? wordnet.word(lemma.slice(0, -ending.length)) : null;
      if (word !== null) words.add(word);
    }
  }
  return words.size > 0 ? [...words] : NONE;
}

/** Describes each sense when it is first met. What is kept is bounded by WordNet's size. */
export class Candidates {
  private readonly bySense: (Candidate | null)[];
  private readonly bySynset: (SynsetFacts | null)[];
  /** By word, the last synset described whose surroundings hold it. */
  private readonly lastSeenIn: Int32Array;

  constructor(
    private readonly wordnet: WordNet,
    private readonly vectors: WordNetVectors,
    private readonly traits: SenseTraits,
    private readonly usage: UsageModel,
  ) {
    this.bySense = new Array(wordnet.size.senses).fill(null);
    this.lastSeenIn = new Int32Array(wordnet.size.words).fill(-1);
    this.bySynset = new Array(wordnet.size.synsets).fill(null);
  }

  of(sense: SenseId): Candidate {
    this.bySense[sense] ??= this.describeSense(sense);
    return this.bySense[sense];
  }

  private describeSense(sense: SenseId): Candidate {
    const { wordnet, vectors } = this;
    const synset = wordnet.synsetOf(sense);
    this.bySynset[synset] ??= this.describeSynset(synset);
    const { relatives, glossWords, exampleWords } = this.bySynset[synset];
    const topicVector = vectors.sense(sense);
    let synonymCount = -wordnet.tagCount(sense);
    for (const member of wordnet.members(synset)) synonymCount += wordnet.tagCount(member);
    return {
      topicVector,
      relatives,
      glossWords,
      exampleWords,
      usageVector: this.usage.sense(this.usage.zero(), this.traits.of(sense)),
      typicality: dot(topicVector, vectors.word(wordnet.wordOf(sense))),
      synonymUse: Math.log1p(synonymCount),
      compoundWords: wordnet.posOf(synset) === "n" ? compoundWords(wordnet, sense) : NONE,
      capitalised: wordnet.isCapitalised(sense),
    };
  }

  private describeSynset(synset: SynsetId): SynsetFacts {
    const { wordnet, vectors } = this;
    const relatives = [synset].concat(wordnet.related(synset).slice(0, MOST_RELATIVES));
    const glossWords: WordId[] = [];
    for (const relative of relatives) {
      const words = wordnet.glossWords(relative);
      for (let i = 0; i < words.length; i++) {
        const word = words[i]!;
        if (this.lastSeenIn[word] !== synset && vectors.weight(word) >= TELLING) glossWords.push(word);
        this.lastSeenIn[word] = synset;
      }
    }
    const exampleWords: WordId[] = [];
    for (const word of wordnet.exampleWords(synset)) exampleWords.push(word);
    // A slice has no spare capacity.
    return {
      relatives,
      glossWords: glossWords.slice(),
      exampleWords: exampleWords.length > 0 ? exampleWords.slice() : NONE,
    };
  }
}

import { memoize } from "@ontopic/core";
import { blend, newerUse, type WordTable, type WordVector, type WordVectors } from "@ontopic/vectors";
import type { SenseId, WordId } from "../ids.js";
import type { Morphology } from "../morphology.js";
import { isStopWord } from "../stop-words.js";
import type { Term } from "../term.js";
import type { WordNet } from "../wordnet.js";

/** Rarer senses add little to what a rare word means. */
const SENSES_READ = 3;
/** How much a synonym counts beside a word of the gloss. */
const SYNONYM_SHARE = 1.5;
const RARE_WEIGHT = 0.9;
const [WORDS_KEPT, SENSES_KEPT] = [10_000, 20_000];

/** The word table, with what WordNet adds to it: irregular forms, and rare words, which are read through their glosses. */
export class GlossedVectors implements WordVectors {
  readonly checksum: string;
  readonly dimensions: number;
  /** By word: its row plus 2, or 1 if it has none, or 0 until it is looked up. */
  private readonly rows: Int32Array;

  constructor(
    readonly table: WordTable,
    private readonly wordnet: WordNet,
    private readonly morphology: Morphology,
  ) {
    ({ checksum: this.checksum, dimensions: this.dimensions } = table);
    this.rows = new Int32Array(wordnet.size.words);
  }

  of(word: string): WordVector | null {
    return this.table.own(word) ?? this.withoutRow(word);
  }

  private readonly withoutRow = memoize(WORDS_KEPT, (form: string): WordVector | null => {
    const { table, wordnet } = this;
    const word = wordnet.word(form) ?? this.morphology.lookup(form)[0]?.word;
    if (word === undefined) return table.of(form);
    return this.ofWord(word) ?? this.throughGlosses(word);
  });

  /** Whether the word or phrase is known as a whole, rather than by its pieces or its gloss. */
  has(word: string): boolean {
    return this.table.has(word);
  }

  /** Of a term as a user gave it. A phrase is read without its stop words. */
  ofTerm({ lemma, senses, specific }: Term): WordVector | null {
    if (specific) return senses.length > 0 ? (this.sense(senses[0]!) ?? this.of(lemma)) : null;
    if (!lemma.includes("_") || this.has(lemma) || this.wordnet.word(lemma) !== null) return this.of(lemma);
    return blend(
      lemma,
      lemma.split("_").flatMap((word) => (isStopWord(word) ? [] : (this.of(word) ?? []))),
    );
  }

  /** The use that a word has gained since WordNet was written, if it is known to have one. */
  newerUse(lemma: string): WordVector | null {
    return this.table.own(newerUse(lemma));
  }

  /** A sense by its synonyms, its definition and its hypernym, without its own word, whose vector stands for all its uses. */
  readonly sense = memoize(SENSES_KEPT, (sense: SenseId): WordVector | null => {
    const { wordnet } = this;
    const [synset, own] = [wordnet.synsetOf(sense), wordnet.wordOf(sense)];
    const parts: WordVector[] = [];
    const add = (word: WordId, share: number) => {
      const part = word !== own && this.ofWord(word);
      if (part) parts.push(share === 1 ? part : { ...part, weight: share * part.weight });
    };
    for (const member of wordnet.members(synset)) add(wordnet.wordOf(member), SYNONYM_SHARE);
    for (const word of wordnet.glossWords(synset)) add(word, 1);
    for (const above of wordnet.related(synset, "hypernym")) add(wordnet.wordOf(wordnet.members(above)[0]!), 1);
    return blend(wordnet.lemma(own), parts);
  });

  private ofWord(word: WordId): WordVector | null {
    this.rows[word] ||= (this.table.rowOf(this.wordnet.lemma(word)) ?? -1) + 2;
    return this.rows[word] === 1 ? null : this.table.at(this.rows[word]! - 2);
  }

  private throughGlosses(word: WordId): WordVector | null {
    const lemma = this.wordnet.lemma(word);
    const senses = this.wordnet.senses(word).slice(0, SENSES_READ);
    const defined = blend(
      lemma,
      senses.flatMap((sense) => this.sense(sense) ?? []),
    );
    // A term means something of its own words too.
    const spelt = /[_-]/.test(lemma) || !defined ? this.table.of(lemma) : null;
    const both = blend(
      lemma,
      [defined, spelt].flatMap((part) => (part ? [{ ...part, weight: 1 }] : [])),
    );
    return both && { ...both, weight: spelt?.weight ?? RARE_WEIGHT, frequency: 0 };
  }
}

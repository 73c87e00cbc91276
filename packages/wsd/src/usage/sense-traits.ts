import { hash } from "@ontopic/core";
import type { SenseId, SynsetId, WordNet } from "@ontopic/lexicon";

/** Joins two hashes into one. The stored tables depend on it. */
export function mix(a: number, b: number): number {
  const bits = Math.imul(a ^ (a >>> 15), 0x2c1b3c6d) + b;
  return Math.imul(bits ^ (bits >>> 13), 0x297a2d39) >> 1;
}

const KIND = { synset: 1, lexFile: 2, frame: 3, glossWord: 4, link: 5 };
/** The lexicographer file noun.person. */
export const PERSON = mix(KIND.lexFile, 18);
/** A definition's first words say what kind of thing it is. */
const GLOSS_WORDS = 6;
const LINKS_OF_A_KIND = 2;
/** "Entity" and its children are above too many nouns to tell any apart. */
const NOUN_TOP = 2;

/**
 * What a sense has in common with others, so that what is learned of one carries over to the rest. Each trait is a
 * hash of sense keys, lemmas or fixed numbers, and so holds from one WordNet version to the next.
 */
export class SenseTraits {
  /** By synset, 0 until it is looked up: its hash, and its first hypernym plus 2 (1 for none). */
  private readonly names: Int32Array;
  private readonly parents: Int32Array;

  constructor(private readonly wordnet: WordNet) {
    this.names = new Int32Array(wordnet.size.synsets);
    this.parents = new Int32Array(wordnet.size.synsets);
  }

  of(sense: SenseId): number[] {
    const { wordnet } = this;
    const synset = wordnet.synsetOf(sense);
    const lineage = this.lineage(synset);
    const top = wordnet.posOf(synset) === "n" && lineage.length > NOUN_TOP + 1 ? NOUN_TOP : 0;
    const traits = [this.lexFile(synset), ...lineage.slice(0, lineage.length - top)];
    for (const frame of wordnet.frames(sense)) traits.push(mix(KIND.frame, frame));
    for (const word of wordnet.glossWords(synset).subarray(0, GLOSS_WORDS))
      traits.push(mix(KIND.glossWord, hash(wordnet.lemma(word))));
    for (const relation of ["topic", "derivation", "pertainym"] as const) {
      for (const other of wordnet.related(synset, relation).slice(0, LINKS_OF_A_KIND))
        traits.push(mix(KIND.link, relation === "topic" ? this.name(other) : this.lexFile(other)));
    }
    return traits;
  }

  lexFile(synset: SynsetId): number {
    return mix(KIND.lexFile, this.wordnet.lexFile(synset));
  }

  /** The synset, its first hypernym, and so on up to the root. For a satellite adjective, itself and its head. */
  lineage(synset: SynsetId): number[] {
    const similar = this.wordnet.related(synset, "similar");
    const line = similar.length === 1 ? [synset, ...similar] : [synset];
    // WordNet 3.0 has a cycle among its verbs.
    for (let above = this.parent(synset); above !== null && !line.includes(above); above = this.parent(above))
      line.push(above);
    return line.map((member) => this.name(member));
  }

  private parent(synset: SynsetId): SynsetId | null {
    this.parents[synset] ||= (this.wordnet.related(synset, "hypernym")[0] ?? -1) + 2;
    return this.parents[synset] === 1 ? null : this.parents[synset]! - 2;
  }

  name(synset: SynsetId): number {
    this.names[synset] ||= mix(KIND.synset, hash(this.wordnet.senseKey(this.wordnet.members(synset)[0]!)));
    return this.names[synset]!;
  }
}

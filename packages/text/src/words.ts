import { type Document, Tag } from "@ontopic/corpus";
import { PARTS_OF_SPEECH, type Pos, type WordNet } from "@ontopic/lexicon";

/** The part of speech in WordNet that a tag stands for. */
export const posOfTag = (tag: number): Pos | null => (tag === Tag.properNoun ? "n" : (PARTS_OF_SPEECH[tag] ?? null));

/** For each entry of the document's vocabulary, its word in WordNet, or −1. */
export function wordIds(wordnet: WordNet, { vocabulary }: Document): number[] {
  return vocabulary.map((lemma) => wordnet.word(lemma) ?? -1);
}

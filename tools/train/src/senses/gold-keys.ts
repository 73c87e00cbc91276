import type { Document } from "@ontopic/corpus";
import type { SenseId, WordNet } from "@ontopic/lexicon";

/** The keys that `older` has and `wordnet` lacks, each with the sense of the same word that took its place. */
export function renamedSenses(older: WordNet, wordnet: WordNet): Map<string, SenseId> {
  const renamed = new Map<string, SenseId>();
  for (let sense = 0; sense < older.size.senses; sense++) {
    const key = older.senseKey(sense);
    const word = wordnet.senseByKey(key) === null ? wordnet.word(older.lemma(older.wordOf(sense))) : null;
    if (word === null) continue;
    const synset = older.synsetOf(sense);
    const senses = wordnet.senses(word, older.posOf(synset));
    const heir =
      senses.find((one) => wordnet.definition(wordnet.synsetOf(one)) === older.definition(synset)) ??
      senses.find((one) => wordnet.synsetOf(one) === older.synsetIn(wordnet, synset));
    if (heir !== undefined) renamed.set(key, heir);
  }
  return renamed;
}

/** The text with its gold keys as `wordnet` spells them. */
export function rekeyed(document: Document, wordnet: WordNet, renamed: Map<string, SenseId>): Document {
  const spelt = (key: string) => (renamed.has(key) ? wordnet.senseKey(renamed.get(key)!) : key);
  return { ...document, gold: new Map([...document.gold!].map(([token, keys]) => [token, keys.map(spelt)])) };
}

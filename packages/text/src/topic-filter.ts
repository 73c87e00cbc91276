import { type PackedFormat, StringTable } from "@ontopic/core";
import { isStopWord, type Lexicon, type WordId } from "@ontopic/lexicon";
import { decide, type Tree } from "@ontopic/statistics/models";

export const TOPIC_FILTER_FORMAT: PackedFormat = { kind: "topic filter", version: 1, remedy: "Reinstall ontopic." };

/** What can be known about a noun or verb without its sense. Truth values are 0 and 1. */
export type WordTraits = {
  isVerb: number;
  senseCount: number;
  senseEntropy: number;
  allFactotum: number;
  /** The share of SemCor's texts that hold the word. */
  textShare: number;
};

export function traitsOf({ wordnet, domains }: Lexicon, word: WordId, pos: "n" | "v", textShare: number): WordTraits {
  return {
    isVerb: Number(pos === "v"),
    senseCount: wordnet.senseCount(word, pos),
    senseEntropy: wordnet.senseEntropy(word, pos),
    allFactotum: Number(wordnet.senses(word, pos).every((sense) => domains.isFactotum(wordnet.synsetOf(sense)))),
    textShare,
  };
}

/** Whether a noun or verb lemma is likely to say something about a text's topic. */
export type TopicFilter = (lemma: string, pos: "n" | "v") => boolean;

/**
 * The topic-word filter of Gledson and Keane (2008): a decision tree, trained on SemCor, that guesses whether a word's
 * sense has a domain and is rare enough. A word that WordNet lacks is a name or jargon, and so passes.
 */
export function createTopicFilter(lexicon: Lexicon): TopicFilter {
  const location = new URL("../data/topic-filter.bin", import.meta.url);
  const file = lexicon.files.open<{ tree: Tree; texts: number }>(location, TOPIC_FILTER_FORMAT);
  const [seen, textCounts] = [StringTable.read(file, "words"), file.section("textCounts", "u8")];
  const { tree, texts } = file.meta;
  return (lemma, pos) => {
    if (lemma.length < 2 || isStopWord(lemma)) return false;
    const word = lexicon.wordnet.word(lemma);
    if (word === null || lexicon.wordnet.senseCount(word, pos) === 0) return true;
    const place = seen.find(`${lemma}#${pos}`);
    return decide(tree, traitsOf(lexicon, word, pos, place === null ? 0 : textCounts[place]! / texts));
  };
}

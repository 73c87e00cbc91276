import type { PackedFile } from "@ontopic/core";
import type { Lexicon, SenseId } from "@ontopic/lexicon";
import { normalise, vectorMaker, type WordVector } from "@ontopic/vectors";
import { Embedding } from "../usage/embedding.js";
import { CUE_SHARE } from "../usage/usage-model.js";
import { type ContextWords, type Knowledge, NO_WORDS } from "./knowledge.js";
import {
  SENSE_TABLE_FORMAT,
  type SenseRow,
  SenseTable,
  type SenseTableMeta,
  TOPIC_DIMENSIONS,
  USAGE_DIMENSIONS,
} from "./sense-table.js";

/** A name's words may have nothing to do with its bearer. */
const NAME_SHARE = 0.5;
/** About the mean of the table's rows, for a sense that has none. */
const USUAL = { typicality: 0.69, currency: 0.67 };

/** How widely a sense is used, from the number of texts that have it. */
export const spreadOf = (texts: number): number => Math.log1p(2 * texts);

export type SenseTableFile = Pick<PackedFile<SenseTableMeta>, "meta" | "checksum" | "section">;

const zero = vectorMaker(TOPIC_DIMENSIONS);

function leading(known: WordVector | null): Float32Array {
  const vector = zero();
  if (known) vector.set(known.vector.subarray(0, TOPIC_DIMENSIONS));
  return normalise(vector);
}

export const todaysWords = ({ wordnet, wordVectors }: Lexicon): ContextWords => ({
  nameShare: NAME_SHARE,
  contextWord(lemma, word = wordnet.word(lemma)) {
    const { table } = wordVectors;
    const row = table.rowOf(lemma);
    if (row !== null) return { word, vector: normalise(table.unpack(row, zero())), weight: table.weightAt(row) };
    const known = wordVectors.of(lemma);
    return known && { word, vector: leading(known), weight: known.weight };
  },
});

/** Today's word vectors, and a table of senses that was learned from WordNet, SemCor and a sentence encoder. */
export function taughtKnowledge(
  lexicon: Lexicon,
  file: SenseTableFile = lexicon.files.open(new URL("../../data/senses.bin", import.meta.url), SENSE_TABLE_FORMAT),
): Knowledge {
  const { wordnet, wordVectors } = lexicon;
  const table = new SenseTable(file, file.meta.salt);
  const cueTable = new Embedding(file.section("cues", "i8"), USAGE_DIMENSIONS);
  const noUsage = new Float32Array(USAGE_DIMENSIONS);
  /** For a sense that another WordNet has added, or that has no rival in the built-in one. */
  const fromGloss = (sense: SenseId): SenseRow => ({
    topicVector: leading(wordVectors.sense(sense)),
    usageVector: noUsage,
    ...USUAL,
    spread: spreadOf(Math.sqrt(wordnet.tagCount(sense))),
    links: Math.log1p(wordnet.related(wordnet.synsetOf(sense)).length),
    capitalised: wordnet.isCapitalised(sense),
  });
  return {
    sources: [wordVectors, file],
    topicDimensions: TOPIC_DIMENSIONS,
    usageDimensions: USAGE_DIMENSIONS,
    ...todaysWords(lexicon),
    company: (vector, cues) => cueTable.sum(vector, cues, file.meta.unit * CUE_SHARE),
    candidate(sense) {
      const row = table.get(wordnet.senseKey(sense)) ?? fromGloss(sense);
      const { topicVector, usageVector, typicality, currency, spread, links, capitalised } = row;
      const examples = wordnet.exampleWords(wordnet.synsetOf(sense));
      const exampleWords = examples.length > 0 ? examples : NO_WORDS;
      return {
        topicVector,
        usageVector,
        typicality,
        currency,
        spread,
        links,
        capitalised,
        exampleWords,
        compoundWords: NO_WORDS,
      };
    },
    newerUse(lemma) {
      const known = wordVectors.newerUse(lemma);
      return known && leading(known);
    },
  };
}

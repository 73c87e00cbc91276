import type { WorkOptions } from "@ontopic/core";
import type { Document } from "@ontopic/corpus";
import type { Lexicon } from "@ontopic/lexicon";
import { languageOf, wordIds } from "@ontopic/text";
import type { SentenceEncoder, StandardEncoder, WordEncoder } from "@ontopic/vectors";
import { createDisambiguator, disambiguatorOf, type WsdResult, withAllTokens } from "../disambiguate.js";
import { taughtKnowledge } from "../knowledge/taught.js";
import { Passage } from "../passage.js";
import { fitOf, rankerOf } from "../ranking/ranker.js";
import { ENCODED_SENSES_FORMAT, EncodedSenses } from "./encoded-senses.js";
import { glossReader } from "./gloss-reader.js";

export type EncodedDisambiguator = (document: Document, options?: WorkOptions) => Promise<WsdResult>;

const NOTES = {
  foreign: "The text is not English, and WordNet has only English senses.",
  noWords: "The encoder was not used: word senses need a vector for each word, which an ONNX model gives.",
};

const readsWords = (encoder: SentenceEncoder): encoder is SentenceEncoder & WordEncoder =>
  "encodeParts" in encoder && "senseTable" in encoder;

/** Through the model's table of senses, or else through its vectors of the glosses. */
async function hearing(lexicon: Lexicon, texts: StandardEncoder, words: WordEncoder): Promise<EncodedDisambiguator> {
  const [{ wordnet, files }, knowledge, table] = [lexicon, taughtKnowledge(lexicon), await words.senseTable()];
  const senses = table && new EncodedSenses(wordnet, files.open(table, ENCODED_SENSES_FORMAT));
  const read = senses ? senses.readerOf(words) : await glossReader(lexicon, texts, words);
  const fit = senses ? fitOf("encoded")(...knowledge.sources, senses.file) : fitOf("gloss")(...knowledge.sources);
  const disambiguate = withAllTokens(disambiguatorOf(lexicon, rankerOf(lexicon, knowledge, fit)));
  return async (document, options) =>
    disambiguate(document, { reading: await read(new Passage(wordnet, document), options) });
}

/** A model's vector of the whole sentence adds nothing to the other clues. */
function deaf(lexicon: Lexicon): EncodedDisambiguator {
  const disambiguate = createDisambiguator(lexicon);
  return async (document) => ({ ...disambiguate(document), notes: [NOTES.noWords] });
}

/** The `default` method, which also hears what the encoder makes of each word in its sentence. */
export async function createEncodedDisambiguator(
  lexicon: Lexicon,
  standard: StandardEncoder,
): Promise<EncodedDisambiguator> {
  const { encoder } = standard;
  const inEnglish = readsWords(encoder) ? await hearing(lexicon, standard, encoder) : deaf(lexicon);
  return async (document, options) =>
    !document.instances && languageOf(document, wordIds(lexicon.wordnet, document)) === "foreign"
      ? { id: document.id, tokens: [], notes: [NOTES.foreign] }
      : inEnglish(document, options);
}

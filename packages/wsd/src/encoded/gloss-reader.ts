import type { Lexicon, WordNet } from "@ontopic/lexicon";
import { dot, normalise, type StandardEncoder, type WordEncoder } from "@ontopic/vectors";
import { TargetFinder } from "../ranking/targets.js";
import { GlossVectors } from "./gloss-vectors.js";
import { directionFrom, meanOf, type SenseReader, WordReader } from "./word-reader.js";

/** A model's centre is the mean of its vectors for the words of so many definitions. */
const DEFINITIONS = 60;

async function centreOf(wordnet: WordNet, encoder: WordEncoder): Promise<Float32Array> {
  const [reader, words] = [new WordReader(encoder, normalise), [] as Float32Array[]];
  for (let i = 0; i < DEFINITIONS; i++) {
    const definition = wordnet.definition(Math.floor((i * wordnet.size.synsets) / DEFINITIONS));
    words.push(...(await reader.wordsOf(definition.split(/(\w{4,})/))));
  }
  return meanOf(words);
}

/**
 * For a model that has no table, and reads both `texts` and `words`. A sense's reading is the cosine of its gloss with the
 * word in its sentence, less the mean over the senses.
 */
export async function glossReader(lexicon: Lexicon, texts: StandardEncoder, words: WordEncoder): Promise<SenseReader> {
  const { wordnet } = lexicon;
  const [finder, glosses] = [new TargetFinder(lexicon), new GlossVectors(wordnet, texts)];
  const centre = await centreOf(wordnet, words);
  const reader = new WordReader(words, (vector) => directionFrom(centre, vector));
  return async (passage, options, wanted) => {
    const choices = [...finder.find(passage, 0, passage.length, wanted)].filter(([{ senses }]) => senses.length > 1);
    const synsets = choices.flatMap(([{ senses }]) => senses.map((sense) => wordnet.synsetOf(sense)));
    await glosses.load(new Set(synsets), options);
    const tokens = choices.flatMap(([, targets]) => targets.map(({ token }) => token));
    const read = await reader.read(passage, options, new Set(tokens));
    return (token, senses) => {
      const cosines = senses.map((sense) => dot(glosses.of(wordnet.synsetOf(sense)), read.get(token)!));
      const mean = cosines.reduce((sum, cosine) => sum + cosine) / cosines.length;
      return cosines.map((cosine) => cosine - mean);
    };
  };
}

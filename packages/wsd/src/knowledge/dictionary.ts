import type { Lexicon, SenseId, WordId, WordNet } from "@ontopic/lexicon";
import { dot } from "@ontopic/vectors";
import { SenseTraits } from "../usage/sense-traits.js";
import { USAGE_FORMAT, type UsageMeta, UsageModel } from "../usage/usage-model.js";
import { GlossOverlaps } from "./gloss-overlaps.js";
import { type Knowledge, NO_WORDS } from "./knowledge.js";
import { topicVectors } from "./topic-vectors.js";

function compoundWords(wordnet: WordNet, sense: SenseId): Uint32Array {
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
  return words.size > 0 ? Uint32Array.from(words) : NO_WORDS;
}

/** What can be learned from WordNet alone. */
export function dictionaryKnowledge(lexicon: Lexicon): Knowledge {
  const { wordnet, files } = lexicon;
  const file = files.open<UsageMeta>(new URL("../../data/dictionary-usage.bin", import.meta.url), USAGE_FORMAT);
  const [usage, vectors, traits] = [UsageModel.read(file), topicVectors(lexicon), new SenseTraits(wordnet)];
  return {
    sources: [vectors, file],
    topicDimensions: vectors.dimensions,
    usageDimensions: usage.dimensions,
    nameShare: 0,
    overlaps: new GlossOverlaps(wordnet, vectors),
    company: (vector, cues) => usage.context(vector, cues),
    contextWord(lemma, word = wordnet.word(lemma)) {
      return word === null ? null : { word, vector: vectors.word(word), weight: vectors.weight(word) };
    },
    candidate(sense) {
      const [synset, topicVector] = [wordnet.synsetOf(sense), vectors.sense(sense)];
      return {
        topicVector,
        usageVector: usage.sense(usage.zero(), traits.of(sense)),
        typicality: dot(topicVector, vectors.word(wordnet.wordOf(sense))),
        currency: 0,
        spread: 0,
        links: Math.log1p(wordnet.related(synset).length),
        capitalised: wordnet.isCapitalised(sense),
        exampleWords: wordnet.exampleWords(synset),
        compoundWords: wordnet.posOf(synset) === "n" ? compoundWords(wordnet, sense) : NO_WORDS,
      };
    },
  };
}

import { lazy, memoize, type Sections } from "@ontopic/core";
import type { Document } from "@ontopic/corpus";
import { isStopWord, type Lexicon, type SenseId } from "@ontopic/lexicon";
import { addScaled, dot, normalise } from "@ontopic/vectors";
import { FIXED_SCOPES } from "@ontopic/wsd";
import {
  goldCounts,
  Mentions,
  Passage,
  type SenseRow,
  SenseTable,
  type SenseTableMeta,
  spreadOf,
  stretchesOf,
  TOPIC_DIMENSIONS,
  TopicContext,
  todaysWords,
  topicVectors,
  type UsageModel,
} from "@ontopic/wsd/training";
import { Contexts, SenseVectors } from "./sense-vectors.js";
import { UNIT } from "./usage-trainer.js";

/** How far a sense's vector moves toward the contexts in which it is used. Chosen on held-out SemCor. */
const PULL = { definitions: { share: 0.6, usual: 4 }, texts: { share: 0.7, usual: 6 } };

export interface MadeTable {
  meta: SenseTableMeta;
  sections: Sections;
}

/** Makes the table of senses of `default`. */
export class TableMaker {
  private readonly vectors: SenseVectors;
  private readonly inDefinitions = lazy(() => this.vectors.inDefinitions());
  private readonly typicality: (sense: SenseId) => number;

  /** `renamed` has further keys for some senses. */
  constructor(
    private readonly lexicon: Lexicon,
    glosses: Float32Array[],
    private readonly traitsOf: (sense: SenseId) => number[],
    private readonly renamed: ReadonlyMap<string, SenseId>,
  ) {
    const { wordnet } = lexicon;
    const [words, own] = [todaysWords(lexicon), topicVectors(lexicon)];
    this.vectors = new SenseVectors(wordnet, (lemma) => (isStopWord(lemma) ? null : words.contextWord(lemma)), glosses);
    this.typicality = memoize(Infinity, (sense: SenseId) => dot(own.sense(sense), own.word(wordnet.wordOf(sense))));
  }

  /** From `texts`, and a usage model that has read the same. */
  make(texts: Document[], usage: UsageModel<Int8Array>): MadeTable {
    const { wordnet } = this.lexicon;
    const [inTexts, textCounts] = [this.inTexts(texts), new Uint16Array(wordnet.size.senses)];
    for (const text of texts) for (const sense of goldCounts(wordnet, text).keys()) textCounts[sense]!++;
    const usualContext = normalise(inTexts.all.sum.slice());
    const rows = new Map<string, SenseRow>();
    for (let sense = 0; sense < wordnet.size.senses; sense++) {
      const [synset, word] = [wordnet.synsetOf(sense), wordnet.wordOf(sense)];
      if (!this.hasRivals(sense)) continue;
      const [topicVector, known] = [this.vectors.sense(sense).slice(), this.vectors.word(word)];
      this.inDefinitions().pull(topicVector, synset, PULL.definitions);
      inTexts.pull(topicVector, synset, PULL.texts);
      // What all contexts share would favour the vaguest sense.
      addScaled(topicVector, usualContext, -dot(topicVector, usualContext));
      rows.set(wordnet.senseKey(sense), {
        topicVector: normalise(topicVector),
        usageVector: usage.sense(usage.zero(), this.traitsOf(sense)),
        typicality: this.typicality(sense),
        currency: known ? dot(this.vectors.taught(synset), known.vector) : 0,
        spread: spreadOf(textCounts[sense]!),
        links: Math.log1p(wordnet.related(synset).length),
        capitalised: wordnet.isCapitalised(sense),
      });
    }
    for (const [key, sense] of this.renamed) {
      const row = rows.get(wordnet.senseKey(sense));
      if (row) rows.set(key, row);
    }
    const { salt, sections } = SenseTable.pack(rows);
    return { meta: { salt, unit: UNIT }, sections: { ...sections, cues: usage.cues.values } };
  }

  /** A noun such as "glasses" is also weighed against the one whose plural it may be. */
  private hasRivals(sense: SenseId): boolean {
    const { wordnet, morphology } = this.lexicon;
    const [word, pos] = [wordnet.wordOf(sense), wordnet.posOf(wordnet.synsetOf(sense))];
    if (wordnet.senseCount(word, pos) > 1) return true;
    const lemma = wordnet.lemma(word);
    return pos === "n" && (wordnet.word(`${lemma}s`) !== null || morphology.baseForms(lemma, pos).length > 1);
  }

  /** The contexts of the gold senses, as the ranker sees them. A sense's many uses in one text count as their root. */
  private inTexts(texts: Document[]): Contexts {
    const { wordnet } = this.lexicon;
    const [contexts, stretch] = [new Contexts(), new Mentions(wordnet, todaysWords(this.lexicon))];
    const topic = new TopicContext(wordnet, TOPIC_DIMENSIONS, stretch);
    for (const text of texts) {
      const [passage, counts] = [new Passage(wordnet, text), goldCounts(wordnet, text)];
      for (const [first, end] of stretchesOf(passage, FIXED_SCOPES)) {
        stretch.read(passage, first, end);
        topic.prepare();
        for (let token = first; token < end; token++) {
          const sense = wordnet.senseByKey(text.gold!.get(token)?.[0] ?? "");
          if (sense === null || !passage.isAsked(token)) continue;
          const sentence = passage.sentenceOf(token);
          stretch.focusOn(passage, token);
          topic.moveTo(
            token,
            text.sentences[sentence]!,
            text.sentences[sentence + 1]!,
            FIXED_SCOPES.width(sentence),
            1,
          );
          contexts.add(wordnet.synsetOf(sense), topic.direction, 1 / Math.sqrt(counts.get(sense)!));
        }
      }
    }
    return contexts;
  }
}

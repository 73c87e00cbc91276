import type { Document } from "@ontopic/corpus";
import type { Lexicon, SenseId } from "@ontopic/lexicon";
import { createTagger, type Tagger } from "@ontopic/text";
import { addScaled, normalise, type WordEncoder } from "@ontopic/vectors";
import { directionFrom, meanOf, Passage, WordReader } from "@ontopic/wsd/training";
import { findMember } from "../senses/lessons.js";
import { rivalsOf, type Use } from "./space.js";

/** Chosen on held-out SemCor: what a synset's relatives, and theirs, add to its gloss. */
const SHARE = { relatives: 1, theirRelatives: 0.7 };

/** Has the model read the uses of senses that have rivals. The vectors are yet to be centred. */
export class UseReader {
  private readonly reader: WordReader;
  private readonly tag: Tagger;

  constructor(
    private readonly lexicon: Lexicon,
    encoder: WordEncoder,
  ) {
    this.reader = new WordReader(encoder, normalise);
    this.tag = createTagger(lexicon);
  }

  /** But for "be", which is a tenth of SemCor's verbs. */
  async inText(document: Document): Promise<Use[]> {
    const { wordnet } = this.lexicon;
    const passage = new Passage(wordnet, document);
    const golds = [...document.gold!].flatMap(([token, keys]): [number, SenseId][] => {
      const sense = passage.senses(token).find((one) => keys.includes(wordnet.senseKey(one)));
      return sense === undefined || !this.hasRivals(sense) || passage.lemma(token) === "be" ? [] : [[token, sense]];
    });
    const words = await this.reader.read(passage, {}, new Set(golds.map(([token]) => token)));
    return golds.map(([token, sense]) => ({ sense, direction: words.get(token)!.slice(), isRunningText: true }));
  }

  async inExamples(): Promise<Use[]> {
    const { wordnet } = this.lexicon;
    const uses: Use[] = [];
    for (let synset = 0; synset < wordnet.size.synsets; synset++) {
      for (const text of wordnet.examples(synset)) {
        const passage = new Passage(wordnet, this.tag({ id: "", text }, { sentencePerLine: true }));
        const shown = findMember(this.lexicon, passage, synset);
        if (!shown || !this.hasRivals(shown.sense)) continue;
        const [start, end] = [passage.document.starts[shown.token], passage.document.ends[shown.token]];
        const [direction] = await this.reader.wordsOf([text.slice(0, start), text.slice(start, end), text.slice(end)]);
        uses.push({ sense: shown.sense, direction: direction!.slice(), isRunningText: false });
      }
    }
    return uses;
  }

  /** By sense, the vector of its word in "word, synonyms: definition". */
  async inGlosses(): Promise<Map<SenseId, Float32Array>> {
    const { wordnet } = this.lexicon;
    const bySense = new Map<SenseId, Float32Array>();
    for (let synset = 0; synset < wordnet.size.synsets; synset++) {
      const members = [...wordnet.members(synset)];
      if (!members.some(this.hasRivals)) continue;
      const names = members.flatMap((sense, i) => [i > 0 ? "," : "", wordnet.spelling(sense).replaceAll("_", " ")]);
      const vectors = await this.reader.wordsOf([...names, `: ${wordnet.definition(synset)}`]);
      for (const [i, sense] of members.entries()) if (this.hasRivals(sense)) bySense.set(sense, vectors[i]!.slice());
    }
    return bySense;
  }

  private readonly hasRivals = (sense: SenseId) => rivalsOf(this.lexicon.wordnet, sense).length > 1;
}

/** By synset, its gloss among those of its relatives. */
export function glossesInCompany({ wordnet }: Lexicon, glosses: Float32Array[]): Float32Array[] {
  const centre = meanOf(glosses);
  const around = (vectors: Float32Array[]) =>
    vectors.map((vector, synset) => {
      const sum = new Float32Array(vector.length);
      for (const relative of wordnet.related(synset)) addScaled(sum, vectors[relative]!, 1);
      return normalise(sum);
    });
  const own = glosses.map((gloss) => directionFrom(centre, gloss.slice()));
  const relatives = around(own);
  return around(relatives).map((theirs, synset) => {
    addScaled(own[synset]!, relatives[synset]!, SHARE.relatives);
    addScaled(own[synset]!, theirs, SHARE.theirRelatives);
    return normalise(own[synset]!);
  });
}

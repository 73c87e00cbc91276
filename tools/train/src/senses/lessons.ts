import type { Random } from "@ontopic/core";
import { type Document, Tag } from "@ontopic/corpus";
import { fold, isStopWord, type Lexicon, posIndex, type SenseId, type SynsetId } from "@ontopic/lexicon";
import { createTagger, type Tagger } from "@ontopic/text";
import { dot } from "@ontopic/vectors";
import { CueReader, createProfiler, Passage, priorOf, SenseTraits, softmax } from "@ontopic/wsd/training";

/** One use of one sense. */
export interface Lesson {
  cues: number[];
  sense: SenseId;
  /**
   * What the word's other senses must be told apart from it against. "prior": running text, where their tag counts
   * already say much. "even": a dictionary example, which rare senses have as often as common ones. "none": a label
   * that is only a guess.
   */
  rivals: "prior" | "even" | "none";
}

/** A gloss word is labelled by its prior and its closeness to the glossed synset, with these weights. */
const GUESS = { prior: 0.7, cosine: 7, leastChance: 0.5 };
/** After this many uses in glosses, a word is taken ever less often. */
const COMMON = 30;
/** "Be" is a tenth of SemCor's verbs, and needs far fewer. */
const SHARE_OF_BE = 0.25;

/** The first token of an example that is one of the synset's own words. */
export function findMember(
  { wordnet, morphology }: Lexicon,
  passage: Passage,
  synset: SynsetId,
): { token: number; sense: SenseId } | null {
  for (let token = 0; token < passage.length; token++) {
    const lemmas = morphology.baseForms(fold(passage.text(token)).replaceAll(" ", "_"), wordnet.posOf(synset));
    const sense = wordnet.members(synset).find((member) => lemmas.includes(wordnet.wordOf(member)));
    if (sense !== undefined) return { token, sense };
  }
  return null;
}

/** Draws lessons from WordNet's examples and definitions, and from annotated texts. */
export class Lessons {
  private readonly tag: Tagger;
  private readonly profile;
  private readonly reader = new CueReader();

  constructor(
    private readonly lexicon: Lexicon,
    private readonly random: Random,
  ) {
    this.tag = createTagger(lexicon);
    this.profile = createProfiler(lexicon, new SenseTraits(lexicon.wordnet));
  }

  fromText(document: Document): Lesson[] {
    const { wordnet } = this.lexicon;
    const passage = new Passage(wordnet, document);
    return [...document.gold!].flatMap(([token, keys]) => {
      const senses = passage.senses(token);
      const sense = keys.map((key) => wordnet.senseByKey(key)!).find((gold) => senses.includes(gold));
      if (sense === undefined || (passage.lemma(token) === "be" && this.random.next() > SHARE_OF_BE)) return [];
      return [this.lesson(passage, token, sense, "prior")];
    });
  }

  /** An example shows the sense of the synset's own word. All other words of glosses get a guessed sense. */
  fromWordNet(): { examples: Lesson[]; guesses: Lesson[] } {
    const { wordnet } = this.lexicon;
    const [examples, guesses, uses] = [[] as Lesson[], [] as Lesson[], new Map<SenseId, number>()];
    for (let synset = 0; synset < wordnet.size.synsets; synset++) {
      const definition = (wordnet.posOf(synset) === "v" ? "to " : "") + wordnet.definition(synset);
      for (const text of wordnet.isInstance(synset) ? [] : [definition, ...wordnet.examples(synset)]) {
        const document = this.tag({ id: "", text }, { sentencePerLine: true });
        const passage = new Passage(wordnet, document);
        const shown = text === definition ? null : findMember(this.lexicon, passage, synset);
        if (shown) {
          document.tags[shown.token] = posIndex(wordnet.posOf(synset));
          examples.push(this.lesson(passage, shown.token, shown.sense, "even"));
        }
        for (let token = 0; token < passage.length; token++) {
          const sense = token === shown?.token ? null : this.guess(passage, token, synset, uses);
          if (sense !== null) guesses.push(this.lesson(passage, token, sense, "none"));
        }
      }
    }
    return { examples, guesses };
  }

  private guess(passage: Passage, token: number, glossed: SynsetId, uses: Map<SenseId, number>): SenseId | null {
    const { wordnet, vectors } = this.lexicon;
    if (passage.document.tags[token]! > Tag.adjective || isStopWord(passage.lemma(token))) return null;
    const senses = passage.senses(token);
    if (senses.length === 0) return null;
    const count = (uses.get(senses[0]!) ?? 0) + 1;
    uses.set(senses[0]!, count);
    if (this.random.next() ** 2 > COMMON / count) return null;
    if (senses.length === 1) return senses[0]!;
    const closeness = (sense: SenseId) => dot(vectors.synset(wordnet.synsetOf(sense)), vectors.synset(glossed));
    const { shares } = priorOf(wordnet, senses);
    const chances = softmax(
      senses.map((sense, i) => GUESS.prior * Math.log(shares[i]!) + GUESS.cosine * closeness(sense)),
    );
    return senses[chances.findIndex((chance) => chance > GUESS.leastChance)] ?? null;
  }

  private lesson(passage: Passage, token: number, sense: SenseId, rivals: Lesson["rivals"]): Lesson {
    const sentence = passage.sentenceOf(token);
    const [first, end] = passage.document.sentences.subarray(sentence, sentence + 2);
    const profiles = Array.from({ length: end! - first! }, (_, place) => this.profile(passage, first! + place));
    return { cues: this.reader.read(profiles, token - first!).slice(), sense, rivals };
  }
}

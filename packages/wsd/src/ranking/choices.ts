import { memoize } from "@ontopic/core";
import {
  isStopWord,
  type Pos,
  type SenseId,
  type SynsetId,
  type WordId,
  type WordNet,
  type WordNetVectors,
} from "@ontopic/lexicon";
import { type Prior, priorOf } from "./prior.js";

/** The senses that a token may have. */
export interface Choice {
  word: WordId;
  pos: Pos;
  senses: SenseId[];
  prior: Prior;
  /** How much the word says about a topic, from 0 to 1. */
  weight: number;
  /** The synsets that a mention of the word suggests, and how strongly. */
  suggests: { synset: SynsetId; strength: number }[];
}

/** About the share of a noun's occurrences that are plural. */
const PLURAL_SHARE = 0.25;
/** A sense with a smaller share of its word's prior is not suggested by a mention. */
const LIKELY_SHARE = 0.1;
/**
 * A verb's sense with a smaller share is not weighed at all: the commonest verbs have dozens that never win. A noun's
 * rare sense can, given the right topic.
 */
const LEAST_VERB_SHARE = 0.005;

/** Equal questions get the same object. What is kept is bounded by WordNet's size. */
export class Choices {
  private readonly byFirstSense: (Choice | null)[];

  constructor(
    private readonly wordnet: WordNet,
    private readonly vectors: WordNetVectors,
  ) {
    this.byFirstSense = new Array(wordnet.size.senses).fill(null);
  }

  of(word: WordId, pos: Pos): Choice {
    const first = this.wordnet.firstSense(word, pos);
    this.byFirstSense[first] ??= this.create(word, pos);
    return this.byFirstSense[first];
  }

  /** For a form such as "chips" or "glasses", which is a noun of its own and also the plural of another. */
  ofPlural(own: WordId, singular: WordId): Choice {
    return this.byPair(own * this.wordnet.size.words + singular);
  }

  private create(word: WordId, pos: Pos): Choice {
    const { wordnet, vectors } = this;
    const all = wordnet.senses(word, pos);
    const prior = priorOf(wordnet, all);
    const { shares } = prior;
    // A slice has no spare capacity.
    const senses = all.filter((_, i) => pos !== "v" || shares[i]! >= LEAST_VERB_SHARE).slice();
    const weight = isStopWord(wordnet.lemma(word)) ? 0 : vectors.weight(word);
    const suggests = [...all.keys()]
      .filter((i) => shares[i]! >= LIKELY_SHARE)
      .map((i) => ({ synset: wordnet.synsetOf(all[i]!), strength: weight * shares[i]! }));
    return {
      word,
      pos,
      senses,
      prior: senses.length < all.length ? priorOf(wordnet, senses) : prior,
      weight,
      suggests,
    };
  }

  private readonly byPair = memoize(Infinity, (pair: number): Choice => {
    const { words } = this.wordnet.size;
    const [own, singular] = [this.of(Math.floor(pair / words), "n"), this.of(pair % words, "n")];
    const [ownUses, pluralUses] = [own.prior.total + 0.5, PLURAL_SHARE * (singular.prior.total + 2)];
    const scaled = ({ prior }: Choice, uses: number) =>
      prior.shares.map((share) => (share * uses) / (ownUses + pluralUses));
    const prior = {
      shares: [...scaled(own, ownUses), ...scaled(singular, pluralUses)],
      counts: [...own.prior.counts, ...singular.prior.counts],
      total: own.prior.total + singular.prior.total,
    };
    return { ...singular, senses: [...own.senses, ...singular.senses], prior };
  });
}

import { memoize } from "@ontopic/core";
import type { Pos, SenseId, WordId, WordNet } from "@ontopic/lexicon";
import { type Prior, priorOf } from "./prior.js";

/** The senses that a token may have. */
export interface Choice {
  word: WordId;
  pos: Pos;
  senses: SenseId[];
  prior: Prior;
  /** Which of the senses WordNet writes with a capital. Filled in when the word is first met as a name. */
  capitalised?: boolean[];
}

/** About the share of a noun's occurrences that are plural. */
const PLURAL_SHARE = 0.25;
/**
 * A verb's sense with a smaller share is not weighed at all: the commonest verbs have dozens that never win. A noun's
 * rare sense can, given the right topic.
 */
const LEAST_VERB_SHARE = 0.005;

/** Equal questions get the same object. What is kept is bounded by WordNet's size. */
export class Choices {
  private readonly byFirstSense: (Choice | undefined)[];

  constructor(private readonly wordnet: WordNet) {
    this.byFirstSense = new Array(wordnet.size.senses);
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
    const { wordnet } = this;
    const all = wordnet.senses(word, pos);
    const prior = priorOf(wordnet, all);
    const senses = pos === "v" ? all.filter((_, i) => prior.shares[i]! >= LEAST_VERB_SHARE) : all;
    // A slice has no spare capacity.
    return { word, pos, senses: senses.slice(), prior: senses.length < all.length ? priorOf(wordnet, senses) : prior };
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
    return { word: singular.word, pos: "n", senses: [...own.senses, ...singular.senses], prior };
  });
}

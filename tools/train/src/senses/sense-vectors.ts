import { memoize, Random } from "@ontopic/core";
import type { SenseId, SynsetId, WordId, WordNet } from "@ontopic/lexicon";
import { addScaled, dot, normalise, vectorMaker } from "@ontopic/vectors";
import { type Knowledge, priorOf, softmax, TOPIC_DIMENSIONS } from "@ontopic/wsd/training";

// Chosen on held-out SemCor.
/** What each part of its entry adds to a sense's vector, once the part's own sum has unit length. */
const SHARE = { definition: 1, members: 0.7, examples: 0.5, relatives: 1.2, theirRelatives: 0.4, teacher: 0.6 };
const MOST_RELATIVES = 16;
/** A word of a definition is shared among its senses by their priors and their cosines with it, with these weights. */
const GUESS = { prior: 0.3, cosine: 12, leastChance: 0.05 };
/** After this many uses in definitions, a word is taken ever less often. */
const COMMON = 40;
/** The definitions that the map from the teacher's space is fitted on. */
const MAPPED_GLOSSES = 20_000;

const zero = vectorMaker(TOPIC_DIMENSIONS);

function weighted(...parts: [vector: Float32Array, weight: number][]): Float32Array {
  const sum = new Float32Array(TOPIC_DIMENSIONS);
  for (const [vector, weight] of parts) addScaled(sum, vector, weight);
  return normalise(sum);
}

/** How the contexts in which each synset is used differ from the usual one. */
export class Contexts {
  private readonly bySynset = new Map<SynsetId, { sum: Float32Array; count: number }>();
  readonly all = { sum: zero(), count: 0 };

  add(synset: SynsetId, context: Float32Array, weight: number): void {
    if (!this.bySynset.has(synset)) this.bySynset.set(synset, { sum: zero(), count: 0 });
    for (const tally of [this.bySynset.get(synset)!, this.all]) {
      addScaled(tally.sum, context, weight);
      tally.count += weight;
    }
  }

  /** Adds `share` of the difference to `vector`, as if the synset also had `usual` uses in the usual context. */
  pull(vector: Float32Array, synset: SynsetId, { share, usual }: { share: number; usual: number }): void {
    const own = this.bySynset.get(synset);
    if (!own) return;
    addScaled(vector, own.sum, share / (own.count + usual));
    addScaled(vector, this.all.sum, (-share * own.count) / (own.count + usual) / this.all.count);
  }
}

/** Senses in the space of today's words, from what WordNet and the teacher say of them. */
export class SenseVectors {
  /** A row for each dimension of the words' space. */
  private readonly fromTeacher: Float32Array[];

  /** `glosses` has the teacher's vector of each synset. */
  constructor(
    private readonly wordnet: WordNet,
    private readonly contextWord: Knowledge["contextWord"],
    private readonly glosses: Float32Array[],
  ) {
    this.fromTeacher = Array.from({ length: TOPIC_DIMENSIONS }, () => new Float32Array(glosses[0]!.length));
    // Least squares, by one pass of the delta rule.
    for (const [step, synset] of new Random(1).sample([...glosses.keys()], MAPPED_GLOSSES).entries()) {
      const [gloss, target] = [glosses[synset]!, this.entry(synset)];
      for (const [i, row] of this.fromTeacher.entries())
        addScaled(row, gloss, (1 - step / MAPPED_GLOSSES) * (target[i]! - dot(row, gloss)));
    }
  }

  readonly word = memoize(Infinity, (word: WordId) => this.contextWord(this.wordnet.lemma(word)));

  /** The teacher's view of the gloss. It reads each word of it in its right sense, as a sum of words cannot. */
  readonly taught = memoize(Infinity, (synset: SynsetId) =>
    normalise(Float32Array.from(this.fromTeacher, (row) => dot(row, this.glosses[synset]!))),
  );

  /** Its own word is left out wherever it stands, since that word's vector stands for all its senses. */
  readonly sense = memoize(Infinity, (sense: SenseId): Float32Array => {
    const { wordnet } = this;
    const [synset, own] = [wordnet.synsetOf(sense), wordnet.wordOf(sense)];
    const relatives = this.relativesOf(synset);
    const without = (other: SynsetId) =>
      wordnet.glossWords(other).includes(own) || this.membersOf(other).includes(own)
        ? this.describe(other, own)
        : this.entry(other);
    return weighted(
      [this.sumOf(wordnet.glossWords(synset), own), SHARE.definition],
      [this.sumOf(this.membersOf(synset), own), SHARE.members],
      [this.sumOf(wordnet.exampleWords(synset), own), SHARE.examples],
      [this.meanOf(relatives, without), SHARE.relatives],
      [this.meanOf(relatives, this.surroundings), SHARE.theirRelatives],
      [this.taught(synset), SHARE.teacher],
    );
  });

  /** The definitions that use each sense, as far as that can be guessed. */
  inDefinitions(): Contexts {
    const { wordnet } = this;
    const [contexts, random, uses] = [new Contexts(), new Random(1), new Uint32Array(wordnet.size.words)];
    const entryOf = memoize(Infinity, (word: WordId) => {
      const senses = wordnet.senses(word);
      return { senses, odds: priorOf(wordnet, senses).shares.map((share) => GUESS.prior * Math.log(share)) };
    });
    for (const synset of random.sample([...this.glosses.keys()])) {
      for (const word of wordnet.glossWords(synset)) {
        if (wordnet.senseCount(word) === 1 || random.next() > COMMON / ++uses[word]!) continue;
        const [context, { senses, odds }] = [this.describe(synset, word), entryOf(word)];
        softmax(senses.map((sense, i) => odds[i]! + GUESS.cosine * dot(this.sense(sense), context))).forEach(
          (chance, i) => {
            if (chance >= GUESS.leastChance) contexts.add(wordnet.synsetOf(senses[i]!), context, chance);
          },
        );
      }
    }
    return contexts;
  }

  private readonly entry = memoize(Infinity, (synset: SynsetId) => this.describe(synset, -1));

  private readonly surroundings = memoize(Infinity, (synset: SynsetId) =>
    this.meanOf(this.relativesOf(synset), this.entry),
  );

  private describe(synset: SynsetId, without: WordId): Float32Array {
    return weighted(
      [this.sumOf(this.wordnet.glossWords(synset), without), SHARE.definition],
      [this.sumOf(this.membersOf(synset), without), SHARE.members],
    );
  }

  private membersOf(synset: SynsetId): WordId[] {
    return Array.from(this.wordnet.members(synset), (member) => this.wordnet.wordOf(member));
  }

  /** Evenly spaced, where there are too many. */
  private relativesOf(synset: SynsetId): SynsetId[] {
    const all = this.wordnet.related(synset);
    const length = Math.min(all.length, MOST_RELATIVES);
    return Array.from({ length }, (_, i) => all[Math.floor((i * all.length) / length)]!);
  }

  private meanOf(synsets: SynsetId[], vectorOf: (synset: SynsetId) => Float32Array): Float32Array {
    return weighted(...synsets.map((synset): [Float32Array, number] => [vectorOf(synset), 1]));
  }

  private sumOf(words: Iterable<WordId>, without: WordId): Float32Array {
    const sum = zero();
    for (const word of words) {
      const known = word !== without && this.word(word);
      if (known) addScaled(sum, known.vector, known.weight);
    }
    return normalise(sum);
  }
}

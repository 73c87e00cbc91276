import { addScaled, dot } from "@ontopic/vectors";
import { DIMENSIONS } from "../content/lemma-content.js";
import type { Sentences } from "../content/sentences.js";
import type { NamedValues } from "../fitted.js";
import { Overlap, Pool } from "./pool.js";
import { sidesOf } from "./sides.js";

// These constants were chosen on spliced passages of the texts that are kept for fitting.
/** How much repeated words count toward the agreement of two sentences, beside related ones. */
const REPETITION = 1.7;
/** Agreement counts in proportion up to about this, and by its logarithm beyond. */
const STRONG_AGREEMENT = 0.3;
/** Unrelated is unrelated: a cosine further below 0 than this says no more. */
const LOWEST_COSINE = -0.02;
/** The squared mass of a short, plain sentence. */
const LEAST_CONTENT = 2;
/** The most that one stem can add to the mean cosine between sentences: a subject is more than a repeated word. */
const MOST_FROM_A_STEM = 0.025;
/** The mean squared weight of the words of plain prose. Blander words resemble each other without having a topic. */
const PLAIN_WORD = 0.4;
/** A sentence whose stems have this cosine with those of the one before only repeats it. */
const ECHO = 0.8;
/** The mean cosine of the words of a sentence with a clear topic. */
const RELATED_WORDS = 0.05;
/** Pairs of unrelated words that are imagined in a lone sentence, so that two words cannot make it certain. */
const IMAGINED_PAIRS = 3;
/** In sentences: the longest text on which the model is fitted. */
const LONGEST_FITTED = 200;
/** In sentences: how many in a row are taken when a longer text is sampled. */
const RUN = 8;

const scaled = (agreement: number, strong = STRONG_AGREEMENT) =>
  Math.log1p(Math.max(LOWEST_COSINE, agreement) / strong);

/** Measures how far the sentences of one document agree with each other, in time linear in their number. */
export class Agreement {
  private readonly all: Pool;
  private readonly some: Pool;

  constructor(private readonly sentences: Sentences) {
    [this.all, this.some] = [new Pool(sentences), new Pool(sentences)];
  }

  /** Those of `members` that are not echoes, and the overlap of each of them with the one before. */
  withoutEchoes(members: readonly number[]): { kept: number[]; neighbours: Overlap } {
    const [kept, neighbours] = [[] as number[], new Overlap()];
    const previous = this.some.reset();
    for (const sentence of members) {
      const overlap = previous.overlap(sentence);
      if (overlap.repeated > ECHO * overlap.mass) continue;
      kept.push(sentence);
      neighbours.add(overlap);
      previous.reset([sentence]);
    }
    return { kept, neighbours };
  }

  /** For two sentences or more. Each agreement is a mean over pairs, so none grows with the length of the text. */
  ofText(members: readonly number[], neighbours: Overlap): NamedValues {
    const { starts, masses } = this.sentences;
    const all = this.all.reset(members);
    const { everyPair, cuts } = this.sweep(members, all);
    const excess = all.repeatsBeyond(MOST_FROM_A_STEM * everyPair.mass) / (everyPair.repeated || 1);
    const mean = this.of(everyPair, excess);
    // A cut near either end rests on few sentences and parts little from the text, so its shortfall counts for less.
    let shortfall = 0;
    for (const { across, balance } of cuts) {
      shortfall = Math.max(shortfall, (mean - this.of(across, excess)) * balance ** 2);
    }
    const content = members.reduce((sum, sentence) => sum + masses[sentence]! ** 2, 0);
    const words = members.reduce((sum, sentence) => sum + starts[sentence + 1]! - starts[sentence]!, 0);
    const substance = Math.min(1, content / words / PLAIN_WORD) ** 2;
    const division = this.division(members);
    return {
      overall: scaled(substance * mean),
      weakestCut: scaled(substance * (mean - shortfall)),
      adjacent: scaled(substance * this.of(neighbours, excess)),
      divided: scaled(substance * (mean - (mean - this.of(division.across, excess)) * division.balance)),
      // What single words add beyond their due.
      excess: Math.sqrt((excess * everyPair.repeated) / everyPair.mass),
      // Sentences with more to say overlap more by chance.
      content: Math.log(Math.max(content / members.length, LEAST_CONTENT)),
      // The means of a short text are noisy, and its adjacent pairs are most of its pairs.
      brevity: 1 / Math.sqrt(Math.min(members.length, LONGEST_FITTED)),
    };
  }

  /** For a lone sentence: the mean cosine between its words. Null unless two of them are known. */
  ofSentence(sentence: number): NamedValues | null {
    const { terms } = this.sentences;
    const sum = new Float32Array(DIMENSIONS);
    let [related, pairs, mass] = [0, 0, 0];
    this.sentences.eachTerm(sentence, (entry, weight) => {
      const vector = terms.vector(entry);
      if (!vector) return;
      related += weight * dot(sum, vector);
      pairs += weight * mass;
      addScaled(sum, vector, weight);
      mass += weight;
    });
    return pairs === 0 ? null : { words: scaled(related / (pairs + IMAGINED_PAIRS), RELATED_WORDS) };
  }

  /** How the two sides of the sharpest division agree, whatever the order of their sentences, and how even they are. */
  private division(members: readonly number[]) {
    // Runs from all over a long text show its sides as well as the whole does.
    const stride = Math.ceil(members.length / (2 * LONGEST_FITTED));
    const [one, other] = sidesOf(
      this.sentences,
      members.filter((_, place) => Math.floor(place / RUN) % stride === 0),
    );
    const [side, across] = [this.some.reset(one), new Overlap()];
    for (const sentence of other) across.add(side.overlap(sentence));
    const otherMass = other.reduce((sum, sentence) => sum + this.sentences.masses[sentence]!, 0);
    return { across, balance: (4 * side.mass * otherMass) / (side.mass + otherMass) ** 2 };
  }

  /**
   * The mean cosine of the vectors, plus the root of that of the stems: the first shared word says the most. `excess`
   * is the share of the repetition that earns nothing, in either: a repeated word is in the vectors too.
   */
  private of({ related, repeated, mass }: Overlap, excess = 0): number {
    if (mass < 1e-6) return 0;
    const meanings = related - Math.min(Math.max(0, related), excess * repeated);
    const stems = Math.max(0, (1 - excess) * repeated);
    return meanings / mass + REPETITION * Math.sqrt(stems / mass);
  }

  /** The overlap of all pairs, and of those across each cut. A cut's balance is 1 in the middle and 0 at the ends. */
  private sweep(members: readonly number[], all: Pool) {
    const [before, everyPair, across] = [this.some.reset(), new Overlap(), new Overlap()];
    const cuts = members.map((sentence) => {
      const earlier = before.overlap(sentence);
      everyPair.add(earlier);
      // The cut moves past the sentence: its pairs with later ones now cross it, and those with earlier ones do not.
      across.add(all.overlapOfMember(sentence)).add(earlier, -2);
      before.add(sentence);
      return {
        across: new Overlap().add(across),
        balance: (4 * before.mass * (all.mass - before.mass)) / all.mass ** 2,
      };
    });
    return { everyPair, cuts };
  }
}

import type { Span } from "@ontopic/corpus";
import { addScaled, dot } from "@ontopic/vectors";
import type { Sentences } from "../content/sentences.js";
import { PairSums, REACH, ROW } from "./pair-sums.js";

/** The weight, in words, of general English against a segment's own words (a Dirichlet prior's concentration). */
export const PRIOR_WORDS = 300;
/** About the number of content words behind WordNet's tag counts, and what is added to each count. */
const [TAGGED_WORDS, SMOOTHING] = [450_000, 3];
/** The mass of imagined empty sentences, so that a short text is not centred on itself entirely. */
const CENTRE_PRIOR = 20;
/** In sentences: a repetition nearer than this is part of the same passage. */
const NEAREST_COPY = 3;

/** The sentences that use a word, in order, and its weight in each. */
interface Uses {
  /** The first token that has it. */
  token: number;
  places: number[];
  weights: number[];
}

function record(uses: Map<number, Uses>, entry: number, place: number, token: number, weight: number): void {
  const known = uses.get(entry);
  if (!known) uses.set(entry, { token, places: [place], weights: [weight] });
  else if (known.places.at(-1) !== place) {
    known.places.push(place);
    known.weights.push(weight);
  }
}

/** Some consecutive sentences, numbered from 0, and the ways in which nearby ones are alike. */
export class SearchWindow {
  readonly size: number;
  /** By their vectors: as they are, and less what the whole stretch has in common. */
  readonly related: PairSums;
  readonly relatedLocally: PairSums;
  /** By their terms: as they are, and discounted where the stretch uses them throughout. */
  readonly repeated: PairSums;
  readonly repeatedLocally: PairSums;
  /** How much likelier, in nats, the earlier uses of its terms make the later sentence. */
  readonly expected: PairSums;
  /** By their function words, numbers and punctuation, which carry tense, person and register. */
  readonly style: PairSums;
  /** The summed squared masses of the sentences before each. */
  private readonly squares = [0];
  private readonly copies: number[];

  constructor(
    readonly sentences: Sentences,
    readonly span: Span,
  ) {
    this.size = span.end - span.first;
    this.copies = this.findCopies();
    const { terms, others } = this.readWords();
    [this.related, this.relatedLocally] = this.compareVectors();
    const { wordnet } = sentences.lexicon;
    this.repeated = this.shareWords(terms, () => (product) => product);
    this.repeatedLocally = this.shareWords(terms, (_, uses) => {
      const rarity = Math.log((this.size + 10) / uses) / 4;
      return (product) => product * rarity ** 2;
    });
    this.expected = this.shareWords(terms, (token, uses) => {
      const word = uses > 1 ? sentences.terms.words[sentences.document.lemmas[token]!]! : -1;
      const prior = (PRIOR_WORDS * ((word < 0 ? 0 : wordnet.frequency(word)) + SMOOTHING)) / TAGGED_WORDS;
      return (_, nth) => (nth === 0 ? 0 : Math.log((nth + prior) / (nth - 1 + prior)) / 2);
    });
    this.style = this.shareWords(others, (_, uses) => {
      const rarity = Math.log((this.size + 5) / (uses + 3));
      return () => rarity ** 2;
    });
  }

  /** How much the sentences from `first` up to `end` have to say. */
  content(first: number, end: number): number {
    return this.squares[end]! - this.squares[first]!;
  }

  terms(first: number, end: number): number {
    const { starts } = this.sentences;
    return starts[this.span.first + end]! - starts[this.span.first + first]!;
  }

  /** The cells of the pairs in which a sentence comes back word for word. That says nothing of what lies between. */
  private findCopies(): number[] {
    const prints = Array.from({ length: this.size }, (_, place) => this.sentences.fingerprint(this.span.first + place));
    const cells: number[] = [];
    for (const [later, print] of prints.entries()) {
      if (print === prints[later - 1]) continue;
      for (let back = NEAREST_COPY; back <= Math.min(later, REACH); back++) {
        if (print === prints[later - back]) cells.push(later * ROW + back);
      }
    }
    return cells;
  }

  private readWords() {
    const { starts, stems, tokens, weights, masses, document } = this.sentences;
    const [terms, others] = [new Map<number, Uses>(), new Map<number, Uses>()];
    for (let place = 0, sentence = this.span.first; place < this.size; place++, sentence++) {
      this.squares.push(this.squares[place]! + masses[sentence]! ** 2);
      for (let use = starts[sentence]!; use < starts[sentence + 1]!; use++) {
        record(terms, stems[use]!, place, tokens[use]!, weights[use]!);
      }
      for (let token = document.sentences[sentence]!; token < document.sentences[sentence + 1]!; token++) {
        if (this.sentences.terms.weight(token) === 0) record(others, document.lemmas[token]!, place, token, 1);
      }
    }
    return { terms, others };
  }

  private compareVectors(): [PairSums, PairSums] {
    const { first, end } = this.span;
    const masses = this.sentences.masses.subarray(first, end);
    const vectors = Array.from(masses, (_, place) => this.sentences.vector(first + place));
    const centre = new Float32Array(this.sentences.dimensions);
    const total = masses.reduce((sum, mass) => sum + mass, CENTRE_PRIOR);
    for (const vector of vectors) addScaled(centre, vector, 1 / total);
    // (a − m·c)·(b − n·c) = a·b − n·offset(a) − m·offset(b), where offset(a) = a·c − m·c·c / 2.
    const half = dot(centre, centre) / 2;
    const offsets = vectors.map((vector, place) => dot(vector, centre) - masses[place]! * half);
    const [plain, centred] = [new Float64Array(this.size * ROW), new Float64Array(this.size * ROW)];
    for (let later = 0; later < this.size; later++) {
      for (let earlier = Math.max(0, later - REACH); earlier <= later; earlier++) {
        const cell = later * ROW + later - earlier;
        plain[cell] = dot(vectors[later]!, vectors[earlier]!);
        centred[cell] = plain[cell]! - masses[later]! * offsets[earlier]! - masses[earlier]! * offsets[later]!;
      }
    }
    return [this.sum(plain), this.sum(centred)];
  }

  /** Sums what each shared word is worth: from the product of its two weights, and how many uses apart they are. */
  private shareWords(
    words: Map<number, Uses>,
    worthOf: (token: number, uses: number) => (product: number, nth: number) => number,
  ): PairSums {
    const pairs = new Float64Array(this.size * ROW);
    words.forEach(({ token, places, weights }) => {
      const worth = worthOf(token, places.length);
      for (let later = 0; later < places.length; later++) {
        for (let earlier = later; earlier >= 0 && places[later]! - places[earlier]! <= REACH; earlier--) {
          const cell = places[later]! * ROW + places[later]! - places[earlier]!;
          pairs[cell]! += worth(weights[later]! * weights[earlier]!, later - earlier);
        }
      }
    });
    return this.sum(pairs);
  }

  private sum(pairs: Float64Array): PairSums {
    for (const cell of this.copies) pairs[cell] = 0;
    return new PairSums(pairs);
  }
}

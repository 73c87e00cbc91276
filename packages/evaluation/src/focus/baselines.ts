import { type Document, isContent, type Span, whole } from "@ontopic/corpus";
import type { Lexicon } from "@ontopic/lexicon";
import { Sentences } from "@ontopic/topics/research";

/** By word, or by dimension. */
type Vector = Map<string | number, number>;

function add(sum: Vector, vector: Vector, times = 1): Vector {
  vector.forEach((value, key) => {
    const next = (sum.get(key) ?? 0) + times * value;
    if (Math.abs(next) < 1e-9) sum.delete(key);
    else sum.set(key, next);
  });
  return sum;
}

function product(a: Vector, b: Vector): number {
  let sum = 0;
  a.forEach((value, key) => {
    sum += value * (a === b ? value : (b.get(key) ?? 0));
  });
  return sum;
}

const cosine = (a: Vector, b: Vector) => product(a, b) / (Math.sqrt(product(a, a) * product(b, b)) || 1);

/** A text as a vector a sentence, and what can be said of it by cosines alone. */
export class PlainText {
  private readonly total: Vector;

  constructor(private readonly vectors: readonly Vector[]) {
    this.total = vectors.reduce((sum, vector) => add(sum, vector), new Map());
  }

  cosineWith(other: PlainText): number {
    return cosine(this.total, other.total);
  }

  meanCosine(): number {
    const cosines = this.vectors.flatMap((a, i) => this.vectors.slice(0, i).map((b) => cosine(a, b)));
    return cosines.reduce((sum, value) => sum + value, 0) / cosines.length;
  }

  /** Of the runs of `length` sentences, the one least like the rest. */
  weakest(length: number): Span & { cosine: number } {
    const square = product(this.total, this.total);
    let weakest = { first: 0, end: 0, cosine: Infinity };
    const run: Vector = new Map();
    for (let end = 1; end <= this.vectors.length; end++) {
      add(run, this.vectors[end - 1]!);
      if (end < length) continue;
      if (end > length) add(run, this.vectors[end - 1 - length]!, -1);
      const [own, along] = [product(run, run), product(run, this.total)];
      // Among runs that share nothing, the one with most to say is the weakest.
      const cosine = (along - own) / Math.sqrt(own * (square - 2 * along + own)) - 1e-6 * own;
      if (cosine < weakest.cosine) weakest = { first: end - length, end, cosine };
    }
    return weakest;
  }
}

export type Baseline = (document: Document) => PlainText;

const wordsOf = ({ sentences, tags, lemmas, vocabulary }: Document, { first, end }: Span) =>
  Array.from(lemmas.subarray(sentences[first], sentences[end]))
    .filter((_, place) => isContent(tags[sentences[first]! + place]!))
    .flatMap((entry) => vocabulary[entry]!.split("_"));

const eachSentence = (document: Document, vectorOf: (sentence: number) => Vector) =>
  new PlainText(Array.from({ length: whole(document).end }, (_, sentence) => vectorOf(sentence)));

/** Lemmas of content words, weighted by their rarity among the `collection`. */
export function tfIdf(collection: readonly Document[]): Baseline {
  const spread = new Map<string, number>();
  for (const document of collection)
    for (const word of new Set(wordsOf(document, whole(document)))) spread.set(word, (spread.get(word) ?? 0) + 1);
  const rarity = (word: string) => Math.log((collection.length + 1) / ((spread.get(word) ?? 0) + 1));
  return (document) =>
    eachSentence(
      document,
      (first) => new Map(wordsOf(document, { first, end: first + 1 }).map((word) => [word, rarity(word)])),
    );
}

/** The sentence vectors that the models read. */
export const plainVectors =
  (lexicon: Lexicon): Baseline =>
  (document) => {
    const sentences = new Sentences(lexicon, document);
    return eachSentence(document, (sentence) => new Map(sentences.vector(sentence).entries()));
  };

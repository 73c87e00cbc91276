import { type Document, isContent, type Span, Tag, whole } from "@ontopic/corpus";
import { isStopWord } from "@ontopic/lexicon";
import { mean, sampleStandardDeviation } from "@ontopic/statistics";
import { spansFrom } from "@ontopic/topics/research";

/** Hearst's settings: the words of a sequence, the sequences of a block, and the least sequences between two cuts. */
const [SEQUENCE, BLOCK, APART] = [20, 10, 3];

/** For each gap between sequences of words, the cosine between the content words of the blocks on either side. */
function gapScores({ tags, lemmas, vocabulary }: Document, words: readonly number[]): number[] {
  const counted = vocabulary.map((lemma) => !isStopWord(lemma));
  const [counts, squares] = [
    [new Int32Array(vocabulary.length), new Int32Array(vocabulary.length)],
    [0, 0],
  ];
  let product = 0;
  const move = (side: number, sequence: number, by: number) => {
    for (const token of sequence < 0 ? [] : words.slice(sequence * SEQUENCE, (sequence + 1) * SEQUENCE)) {
      const lemma = lemmas[token]!;
      if (!isContent(tags[token]!) || !counted[lemma]) continue;
      product += by * counts[1 - side]![lemma]!;
      squares[side]! += by * (2 * counts[side]![lemma]! + by);
      counts[side]![lemma]! += by;
    }
  };
  for (let sequence = 0; sequence < BLOCK; sequence++) move(1, sequence, 1);
  return Array.from({ length: Math.ceil(words.length / SEQUENCE) - 1 }, (_, gap) => {
    move(0, gap, 1);
    move(0, gap - BLOCK, -1);
    move(1, gap, -1);
    move(1, gap + BLOCK, 1);
    return product / (Math.sqrt(squares[0]! * squares[1]!) || 1);
  });
}

/** TextTiling (Hearst, 1997): cuts at the deep valleys of lexical similarity, moved to the nearest sentence start. */
export function textTiling(document: Document): Span[] {
  const words = Array.from(document.tags.keys()).filter((token) => document.tags[token] !== Tag.punctuation);
  const raw = gapScores(document, words);
  const scores = raw.map((_, gap) => mean(raw.slice(Math.max(0, gap - 1), gap + 2)));
  const rise = (gap: number, way: number) => {
    let peak = gap;
    while ((scores[peak + way] ?? -1) >= scores[peak]!) peak += way;
    return scores[peak]! - scores[gap]!;
  };
  const valleys = scores.flatMap((_, gap) => {
    const [left, right] = [rise(gap, -1), rise(gap, 1)];
    return left > 0 && right > 0 ? { gap, depth: left + right } : [];
  });
  const depths = valleys.map(({ depth }) => depth);
  const cutoff = depths.length < 2 ? 0 : mean(depths) - sampleStandardDeviation(depths) / 2;
  const gaps: number[] = [];
  for (const { gap, depth } of valleys.sort((a, b) => b.depth - a.depth)) {
    if (depth > cutoff && gaps.every((other) => Math.abs(other - gap) >= APART)) gaps.push(gap);
  }
  const firsts = gaps.map((gap) => {
    const distances = document.sentences.map((start) => Math.abs(start - words[(gap + 1) * SEQUENCE]!));
    return distances.indexOf(Math.min(...distances));
  });
  return spansFrom(firsts, whole(document).end);
}

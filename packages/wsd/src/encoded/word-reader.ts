import { memoize, OntopicError, type WorkOptions } from "@ontopic/core";
import { wordingOf } from "@ontopic/corpus";
import { addScaled, dot, normalise, type WordEncoder } from "@ontopic/vectors";
import type { Reading } from "../method.js";
import type { Passage } from "../passage.js";

/** By token, a word's vector in its sentence. */
export type WordsRead = Map<number, Float32Array>;

/** Has an encoder read a passage. With `wanted`, only what those tokens need. */
export type SenseReader = (passage: Passage, options?: WorkOptions, wanted?: ReadonlySet<number>) => Promise<Reading>;

/** So many recent sentences are remembered, so that one that recurs is not encoded again. */
const SENTENCES_KEPT = 2000;
/** Between the parts of a sentence, whose own white space has become plain spaces. */
const JOINT = "\n";

/** The sentence cut before and after each of the tokens, so that they are the parts at the odd places. */
function partsOf({ document }: Passage, sentence: number, tokens: readonly number[]): string[] {
  const { starts, ends, sentences } = document;
  const cuts = [
    starts[sentences[sentence]!],
    ...tokens.flatMap((token) => [starts[token], ends[token]]),
    ends[sentences[sentence + 1]! - 1],
  ];
  return cuts.slice(1).map((end, i) => wordingOf(document, cuts[i]!, end!));
}

export function meanOf(vectors: readonly Float32Array[]): Float32Array {
  const mean = new Float32Array(vectors[0]!.length);
  for (const vector of vectors) addScaled(mean, vector, 1 / vectors.length);
  return mean;
}

/** Where a word's vector points from the centre. In place. */
export function directionFrom(centre: Float32Array, vector: Float32Array): Float32Array {
  addScaled(normalise(vector), centre, -1);
  return normalise(vector);
}

/** Has an encoder read each sentence, and keeps what `reduce` makes of the vectors of the words that have senses. */
export class WordReader {
  constructor(
    private readonly encoder: WordEncoder,
    private readonly reduce: (vector: Float32Array) => Float32Array,
  ) {}

  /** With `wanted`, only the sentences that hold those tokens. */
  async read(
    passage: Passage,
    { signal, onProgress }: WorkOptions = {},
    wanted?: ReadonlySet<number>,
  ): Promise<WordsRead> {
    const { sentences } = passage.document;
    const words: WordsRead = new Map();
    for (let sentence = 0, total = sentences.length - 1; sentence < total; sentence++) {
      signal?.throwIfAborted();
      const first = sentences[sentence]!;
      const all = Array.from({ length: sentences[sentence + 1]! - first }, (_, place) => first + place);
      const tokens = all.filter((token) => passage.isAsked(token));
      if (tokens.some((token) => wanted?.has(token) ?? true)) {
        const vectors = await this.wordsOf(partsOf(passage, sentence, tokens));
        for (const [place, token] of tokens.entries()) words.set(token, vectors[place]!);
      }
      onProgress?.({ task: "Encoding", done: sentence + 1, total, unit: "sentences" });
    }
    return words;
  }

  /** The vectors of the parts at the odd places. */
  async wordsOf(parts: string[]): Promise<Float32Array[]> {
    const known = this.known(parts.join(JOINT));
    known.words ??= await this.encode(parts);
    return known.words;
  }

  private readonly known = memoize(SENTENCES_KEPT, (_: string): { words?: Float32Array[] } => ({}));

  private async encode(parts: string[]): Promise<Float32Array[]> {
    const failure = (what: string, cause?: unknown) =>
      new OntopicError("ENCODER_FAILED", `the encoder ${this.encoder.name} ${what}`, { cause });
    const vectors = await this.encoder.encodeParts(parts).catch((error) => {
      throw failure(`failed: ${error instanceof Error ? error.message : error}`, error);
    });
    if (vectors.length !== parts.length) throw failure(`gave ${vectors.length} vectors for ${parts.length} parts`);
    const words = vectors.filter((_, place) => place % 2 === 1).map(this.reduce);
    if (!words.every((vector) => Number.isFinite(dot(vector, vector))))
      throw failure("gave a vector that is too short, or holds NaN or an infinite number");
    return words;
  }
}

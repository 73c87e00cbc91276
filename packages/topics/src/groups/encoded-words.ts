import type { WorkOptions } from "@ontopic/core";
import { addScaled, dot, normalise, type StandardEncoder } from "@ontopic/vectors";
import { KINDS, NONSENSE } from "./reference-words.js";

type Vector = Float32Array;
type Topics = readonly string[][];
type Kind = keyof typeof KINDS;

/** What an encoder makes of one word. */
export interface EncodedWord {
  /** The spelling that it knows. */
  text: string;
  /** Of unit length, without what all words, all nonsense or all vague words share. */
  vector: Vector;
  /** From 0 to 1: how much it is like the words of each kind. */
  kinds: Record<Kind, number>;
}

const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

function sumOf(vectors: readonly Vector[]): Vector {
  const sum = new Float32Array(vectors[0]!.length);
  for (const vector of vectors) addScaled(sum, vector, 1);
  return sum;
}

/** Takes the mean direction of each of the sets out of a vector. */
function withoutMeansOf(...sets: (readonly Vector[])[]): (vector: Vector) => Vector {
  const directions: Vector[] = [];
  function without(vector: Vector) {
    const rest = vector.slice();
    for (const direction of directions) addScaled(rest, direction, -dot(rest, direction));
    return normalise(rest);
  }
  for (const set of sets) directions.push(without(sumOf(set)));
  return without;
}

/** Puts `low` at 0 and `high` at 1. */
const scaleFrom = (low: number, high: number) => (value: number) => (high > low ? (value - low) / (high - low) : 0);

/** How near a vector lies to those of a kind: 0 as ordinary words do, and 1 as they do to each other. */
function likenessTo(kind: readonly Vector[], ordinary: readonly Vector[]): (vector: Vector) => number {
  const sum = sumOf(kind);
  const centre = normalise(sum.slice());
  const own = kind.map((vector) => dot(vector, normalise(sum.map((value, i) => value - vector[i]!))));
  const scale = scaleFrom(mean(ordinary.map((vector) => dot(vector, centre))), mean(own));
  return (vector) => scale(dot(vector, centre));
}

function meanCosine(vectors: readonly Vector[]): number {
  const [sum, { length }] = [sumOf(vectors), vectors];
  return (dot(sum, sum) - length) / (length * (length - 1));
}

/** Two ways to halve a list, so that no word's place decides much. */
const halvesOf = (words: readonly string[]): string[] =>
  [(at: number) => at % 2, (at: number) => ((at + 1) >> 1) % 2].flatMap((side) =>
    [0, 1].map((half) => words.filter((_, at) => side(at) === half).join(", ")),
  );

/** A word this like nonsense is one that the encoder does not know. */
const UNKNOWN = 0.95;
/** A word is of no kind up to here. */
const OF_A_KIND = 0.4;

async function calibrate(encoder: StandardEncoder, reference: Topics, options: WorkOptions) {
  const encodeEach = async (lists: readonly string[][]) => {
    const vectors = await encoder.encode(lists.flat(), options);
    return lists.map(({ length }) => vectors.splice(0, length));
  };
  const { length } = reference;
  const mixed = reference.map((own, first) => own.map((_, at) => reference[(first + at) % length]![at]!));
  const [topics, strangers] = [await encodeEach(reference), await encodeEach(mixed)];
  const [halved, halvedStrangers] = [await encodeEach(reference.map(halvesOf)), await encodeEach(mixed.map(halvesOf))];
  const [nonsense, ...kinds] = await encodeEach([NONSENSE, KINDS.blandness, KINDS.names, KINDS.amounts]);
  const ordinary = topics.flat();
  const asWord = withoutMeansOf(nonsense!, ordinary, kinds[0]!);
  const asHalf = withoutMeansOf(nonsense!, halvedStrangers.flat());
  const scaleOf = (measure: (vectors: Vector[]) => number, low: Vector[][], high: Vector[][]) =>
    scaleFrom(mean(low.map(measure)), mean(high.map(measure)));
  const ofHalves = (halves: Vector[]) =>
    mean(halves.flatMap((half, at) => (at % 2 ? dot(asHalf(half), asHalf(halves[at - 1]!)) : [])));
  const plain = withoutMeansOf(nonsense!, ordinary);
  const [blandness, names, amounts] = kinds.map((kind) => {
    const likeness = likenessTo(kind.map(plain), ordinary.map(plain));
    return (vector: Vector) => Math.min(1, Math.max(0, scaleFrom(OF_A_KIND, 1)(likeness(plain(vector)))));
  });
  const likeNonsense = likenessTo(nonsense!, ordinary);
  const scaleHalves = scaleOf(ofHalves, halvedStrangers, halved);
  return {
    dimensions: ordinary[0]!.length,
    asWord,
    isKnown: (vector: Vector) => likeNonsense(vector) < UNKNOWN,
    kindsOf: (vector: Vector) => ({ blandness: blandness!(vector), names: names!(vector), amounts: amounts!(vector) }),
    scale: scaleOf((words) => meanCosine(words.map(asWord)), strangers, topics),
    closeness: (halves: Vector[]) => scaleHalves(ofHalves(halves)),
  };
}

const calibrations = new WeakMap<StandardEncoder, Map<Topics, Awaited<ReturnType<typeof calibrate>>>>();

/** Topic models put every word in lower case, and an encoder may know a name or a German noun only with its capital. */
const inOtherCase = (word: string) =>
  word === word.toLowerCase() ? word.replace(/^./u, (first) => first.toUpperCase()) : word.toLowerCase();

/** A sentence encoder as a reader of words and lists. Closeness is 0 between the `reference` topics and 1 within them. */
export async function encodedWords(encoder: StandardEncoder, reference: Topics, options: WorkOptions) {
  if (!calibrations.has(encoder)) calibrations.set(encoder, new Map());
  const known = calibrations.get(encoder)!;
  if (!known.has(reference)) known.set(reference, await calibrate(encoder, reference, options));
  const { dimensions, asWord, isKnown, kindsOf, scale, closeness } = known.get(reference)!;
  async function readAsGiven(words: readonly string[]): Promise<(EncodedWord | null)[]> {
    const vectors = await encoder.encode(words, options);
    return vectors.map((vector, i) =>
      isKnown(vector) ? { text: words[i]!, vector: asWord(vector), kinds: kindsOf(vector) } : null,
    );
  }
  return {
    dimensions,
    /** From the cosine of two words to their closeness. */
    scale,
    /** Null for a word that the encoder does not know. */
    async read(words: readonly string[]): Promise<(EncodedWord | null)[]> {
      const found = await readAsGiven(words);
      const others = await readAsGiven(words.filter((_, i) => !found[i]).map(inOtherCase));
      return found.map((word) => word ?? others.shift()!);
    },
    /** The closeness of the halves of two words or more. Each half is one text, whose words settle each other's senses. */
    together: async (words: readonly string[]) => closeness(await encoder.encode(halvesOf(words), options)),
  };
}

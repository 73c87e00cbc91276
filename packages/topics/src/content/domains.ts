import { dot, type WordVector } from "@ontopic/vectors";

/** Made by the recipe `domain-centres`. By domain: the direction in which its words lie, as signed bytes in base 64. */
export interface DomainCentres {
  centres: Record<string, string>;
}
/** What a byte of 1 is worth, inverted. */
export const CENTRE_STEPS = 250;

const MOST_DOMAINS = 3;
/** A domain is named if its cosine with the text is this high, and this share of the first one's. */
const [LEAST_COSINE, SHARE_OF_FIRST] = [0.3, 0.85];
/** And if so many of the text's leading words have this cosine with it: one word is no subject. */
const [LEAST_WORDS, WORD_COSINE] = [2, 0.25];

const decoded = new WeakMap<DomainCentres, { name: string; vector: Float32Array }[]>();

/** The domains nearest to `centre`, the unit vector of a text whose leading words are `words`. */
export function nearestDomains(model: DomainCentres, centre: Float32Array, words: readonly WordVector[]): string[] {
  if (!decoded.has(model)) {
    const vectorOf = (bytes: string) =>
      new Float32Array(new Int8Array(Buffer.from(bytes, "base64"))).map((step) => step / CENTRE_STEPS);
    decoded.set(
      model,
      Object.entries(model.centres).map(([name, bytes]) => ({ name, vector: vectorOf(bytes) })),
    );
  }
  const near = decoded
    .get(model)!
    .map(({ name, vector }) => ({ name, vector, cosine: dot(vector, centre) }))
    .filter(({ cosine }) => cosine >= LEAST_COSINE)
    .filter(({ vector }) => words.filter((word) => dot(vector, word.vector) >= WORD_COSINE).length >= LEAST_WORDS)
    .sort((a, b) => b.cosine - a.cosine);
  return near
    .filter(({ cosine }) => cosine >= SHARE_OF_FIRST * near[0]!.cosine)
    .slice(0, MOST_DOMAINS)
    .map(({ name }) => name);
}

import { dot } from "@ontopic/vectors";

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

function decode({ centres }: DomainCentres) {
  return Object.entries(centres).map(([name, text]) => {
    const steps = new Int8Array(Buffer.from(text, "base64"));
    const vector = new Float32Array(steps.length);
    for (let i = 0; i < steps.length; i++) vector[i] = steps[i]! / CENTRE_STEPS;
    return { name, vector };
  });
}

/** The domains nearest to `centre`, the unit vector of a text. `cosinesWith` compares a domain with the text's leading words. */
export function nearestDomains(
  model: DomainCentres,
  centre: Float32Array,
  cosinesWith: (domain: Float32Array) => number[],
): string[] {
  if (!decoded.has(model)) decoded.set(model, decode(model));
  const near: { name: string; cosine: number }[] = [];
  for (const { name, vector } of decoded.get(model)!) {
    const cosine = dot(vector, centre);
    if (cosine >= LEAST_COSINE && cosinesWith(vector).filter((own) => own >= WORD_COSINE).length >= LEAST_WORDS)
      near.push({ name, cosine });
  }
  near.sort((a, b) => b.cosine - a.cosine);
  return near
    .filter(({ cosine }) => cosine >= SHARE_OF_FIRST * near[0]!.cosine)
    .slice(0, MOST_DOMAINS)
    .map(({ name }) => name);
}

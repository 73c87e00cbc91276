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

const decoded = new WeakMap<DomainCentres, { name: string; steps: Float32Array }[]>();

function decode({ centres }: DomainCentres) {
  return Object.entries(centres).map(([name, text]) => {
    const { buffer, byteOffset, length } = Buffer.from(text, "base64");
    return { name, steps: new Float32Array(new Int8Array(buffer, byteOffset, length)) };
  });
}

/** The domains nearest to `centre`, the unit vector of a text. `productsWith` multiplies a vector by each of its leading words'. */
export function nearestDomains(
  model: DomainCentres,
  centre: Float32Array,
  productsWith: (domain: Float32Array) => number[],
): string[] {
  if (!decoded.has(model)) decoded.set(model, decode(model));
  const near: { name: string; cosine: number }[] = [];
  for (const { name, steps } of decoded.get(model)!) {
    const cosine = dot(steps, centre) / CENTRE_STEPS;
    if (cosine < LEAST_COSINE) continue;
    const voters = productsWith(steps).filter((product) => product / CENTRE_STEPS >= WORD_COSINE);
    if (voters.length >= LEAST_WORDS) near.push({ name, cosine });
  }
  near.sort((a, b) => b.cosine - a.cosine);
  return near
    .filter(({ cosine }) => cosine >= SHARE_OF_FIRST * near[0]!.cosine)
    .slice(0, MOST_DOMAINS)
    .map(({ name }) => name);
}

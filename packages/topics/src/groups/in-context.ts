import { addScaled, blend, dot, normalise } from "@ontopic/vectors";
import type { Member } from "./members.js";

/** A noun that phrases share is their topic as far as its weight rises from the first of these to the second. */
const [BLAND_NOUN, TELLING_NOUN] = [0.7, 0.95];

/** Each member's vector. A word that phrases share counts only if it is a telling noun: "car" does, "cheap" does not. */
function withoutModifiers(members: readonly Member[]): (Float32Array | null)[] {
  const phrasesWith = new Map<string, number>();
  for (const { words } of members)
    for (const word of new Set(words.map(({ vector }) => vector.word)))
      phrasesWith.set(word, (phrasesWith.get(word) ?? 0) + 1);
  return members.map(({ whole, words }) => {
    if (words.length === 0) return whole?.vector ?? null;
    const kept = words.flatMap(({ vector, isNoun }) => {
      const telling = Math.min(1, (vector.weight - BLAND_NOUN) / (TELLING_NOUN - BLAND_NOUN));
      const share = phrasesWith.get(vector.word) === 1 ? 1 : isNoun ? telling : 0;
      return share > 0 ? [{ ...vector, weight: share * vector.weight }] : [];
    });
    return blend("", kept)?.vector ?? null;
  });
}

/** Each member's unit vector, in the sense that lies nearest to the rest of the group. Null for one that has none. */
export function vectorsInContext(members: readonly Member[]): (Float32Array | null)[] {
  const plain = withoutModifiers(members);
  const size = plain.find(Boolean)?.length ?? 0;
  const [all, rest] = [new Float32Array(size), new Float32Array(size)];
  // A word leans toward its newer use from the start, so that "python", "java" and "ruby" find each other.
  const starts = plain.map((vector, i) => members[i]!.senses.find(({ isNewer }) => isNewer)?.vector ?? vector);
  for (const vector of starts) if (vector) addScaled(all, vector, 1);
  return members.map(({ senses }, i) => {
    let best = plain[i]!;
    if (senses.length === 0) return best;
    rest.set(all);
    addScaled(rest, starts[i]!, -1);
    let nearest = dot(best, normalise(rest));
    for (const { vector, cost } of senses) {
      const closeness = dot(vector, rest) - cost;
      if (closeness > nearest) [best, nearest] = [vector, closeness];
    }
    return best;
  });
}

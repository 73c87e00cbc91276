import { whole } from "@ontopic/corpus";
import { discounted, outlineOf, RunSums, related, type Sentences, stemsOf } from "@ontopic/topics/research";

/** The plain ways to compare two runs of sentences. */
export const LIKENESSES = {
  "TF-IDF": (sentences: Sentences) => {
    const stems = stemsOf(sentences, whole(sentences.document));
    return RunSums.ofBags(discounted({ ...stems, weights: stems.weights.map(() => 1) }));
  },
  "Plain cosine": (sentences: Sentences) => related(sentences, whole(sentences.document), Uint32Array.of(0)).plain,
};

/**
 * The gaps across which `width` sentences are least alike, the least first, and no two nearer than that. Where the text
 * has paragraphs or turns, only their starts count.
 */
export function valleys(sentences: Sentences, sums: RunSums, width: number): number[] {
  const { opens } = outlineOf(sentences.document);
  const [cosines, hasBlocks] = [sums.across(width, width), opens.includes(1)];
  const gaps = Array.from(cosines.keys()).filter(
    (gap) => gap >= width && gap <= sentences.count - width && (!hasBlocks || opens[gap]),
  );
  const chosen: number[] = [];
  for (const gap of gaps.sort((a, b) => cosines[a]! - cosines[b]!))
    if (chosen.every((other) => Math.abs(other - gap) >= width)) chosen.push(gap);
  return chosen;
}

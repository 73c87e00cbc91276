import { isContent, type Span, whole } from "@ontopic/corpus";
import { addScaled, dot } from "@ontopic/vectors";
import { Role } from "../content/roles.js";
import { paddedCosine } from "../content/runs.js";
import type { Sentences } from "../content/sentences.js";

/** In content words: the size for which the published measures are defined. */
const SIZE = 50;
/** A block costs the square of the log of its size over that. So a paragraph of 30 to 90 words is a block by itself. */
const [WITHIN_PARAGRAPH, AFTER_HEADING] = [0.5, 2];
/** What a cut gains at a change of topic: where the cosine across it is near 0, and `DIP` under those around it. */
const [CHANGE, DIP] = [1, 0.25];
/** In sentences, on either side of a cut. */
const REACH = 2;

/** By sentence of the span: the cost of a cut before it. */
function cutCosts(sentences: Sentences, { first, end }: Span): Float32Array {
  const [count, roles, { dimensions }] = [end - first, sentences.roles.subarray(first, end), sentences];
  const [cosines, costs] = [new Float32Array(count + 1), new Float32Array(count + 1)];
  const [before, after] = [new Float32Array(dimensions), new Float32Array(dimensions)];
  for (let gap = 1; gap < count; gap++) {
    before.fill(0);
    after.fill(0);
    for (let i = 0; i < REACH; i++) {
      if (gap - 1 - i >= 0) addScaled(before, sentences.vector(first + gap - 1 - i), 1);
      if (gap + i < count) addScaled(after, sentences.vector(first + gap + i), 1);
    }
    cosines[gap] = paddedCosine(dot(before, after), dot(before, before), dot(after, after));
  }
  const share = (value: number) => Math.max(0, Math.min(1, value / DIP));
  for (let gap = 1; gap < count; gap++) {
    const cosine = cosines[gap]!;
    const around = ((cosines[gap - REACH] ?? 0) + (cosines[gap + REACH] ?? 0)) / 2;
    const layout = roles[gap - 1]! & Role.heading ? AFTER_HEADING : roles[gap]! & Role.opens ? 0 : WITHIN_PARAGRAPH;
    costs[gap] = layout - CHANGE * share(around - cosine) * share(1.5 * DIP - cosine);
  }
  return costs;
}

/** Runs of whole sentences with about 50 content words, which end where a paragraph or a topic does when one is near. */
export function readingBlocks(sentences: Sentences, within = whole(sentences.document)): Span[] {
  const { tags } = sentences.document;
  const [count, starts] = [within.end - within.first, sentences.document.sentences.subarray(within.first)];
  const words = new Uint32Array(count + 1);
  for (let sentence = 0, token = starts[0]!, sum = 0; sentence < count; sentence++) {
    for (; token < starts[sentence + 1]!; token++) if (isContent(tags[token]!)) sum++;
    words[sentence + 1] = sum;
  }
  const costs = cutCosts(sentences, within);
  const [least, firsts] = [new Float64Array(count + 1), new Uint32Array(count + 1)];
  for (let end = 1; end <= count; end++) {
    least[end] = Infinity;
    for (let first = end - 1; first >= 0 && end - first <= 3 * SIZE; first--) {
      const size = words[end]! - words[first]!;
      const cost = least[first]! + costs[first]! + Math.log((size + 1) / SIZE) ** 2;
      if (cost < least[end]!) {
        least[end] = cost;
        firsts[end] = first;
      }
      if (size > 2 * SIZE) break;
    }
  }
  const spans: Span[] = [];
  for (let end = count; end > 0; end = firsts[end]!)
    spans.push({ first: within.first + firsts[end]!, end: within.first + end });
  return spans.reverse();
}

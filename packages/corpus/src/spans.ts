import { type Document, isContent, type Span } from "./document.js";

export const whole = ({ sentences }: Document): Span => ({ first: 0, end: sentences.length - 1 });

/** Where a span's sentences lie in the text. */
export function offsets({ starts, ends, sentences }: Document, { first, end }: Span): { start: number; end: number } {
  return first < end ? { start: starts[sentences[first]!]!, end: ends[sentences[end]! - 1]! } : { start: 0, end: 0 };
}

/**
 * Runs of whole sentences, each cut at the sentence end nearest to `size` content words. A remainder of under half
 * that joins the block before it.
 */
export function blocks(document: Document, size = 50, within = whole(document)): Span[] {
  const { tags, sentences } = document;
  const spans: Span[] = [];
  let [first, words] = [within.first, 0];
  const { end } = within;
  for (let sentence = first; sentence < end; sentence++) {
    let more = 0;
    for (let token = sentences[sentence]!; token < sentences[sentence + 1]!; token++)
      if (isContent(tags[token]!)) more++;
    if (words > 0 && more > 0 && Math.abs(words - size) < Math.abs(words + more - size)) {
      spans.push({ first, end: sentence });
      [first, words] = [sentence, 0];
    }
    words += more;
  }
  if (words < size / 2 && spans.length > 0) spans.at(-1)!.end = end;
  else if (first < end) spans.push({ first, end });
  return spans;
}

/** A stretch of the prose as it reads: without the marks that stand for markup, and with plain spaces. */
export const wordingOf = ({ prose }: Pick<Document, "prose">, start: number, end: number): string =>
  prose.slice(start, end).replaceAll("\u2060", "").replace(/\s+/g, " ");

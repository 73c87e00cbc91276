import type { Document, RawText } from "@ontopic/corpus";
import { type CorpusText, cutUnits } from "@ontopic/search";

/** Raise it when a corpus would be cut in other places, so that cached indexes are made again. */
export const CUTTING_VERSION = 1;

/** In characters, about 1,000 words. In a longer text, words of any two topics meet. */
const LONG_DOCUMENT = 6000;
/** Fewer documents than this cannot tell which words go together. */
const FEW_DOCUMENTS = 50;
/** What blank lines set apart are no paragraphs if they average more lines than this. */
const MOST_WRAPPED_LINES = 20;

const proseOf = (record: RawText | Document): string => ("prose" in record && record.prose) || record.text;

/** A stray blank line does not make two paragraphs of a file that has a document on each line. */
function cut(text: string): string[] {
  const [lines, paragraphs] = [cutUnits(text, "line"), cutUnits(text.replace(/\r\n?/g, "\n"), "paragraph")];
  return lines.length > MOST_WRAPPED_LINES * paragraphs.length ? lines : paragraphs;
}

/** What is counted: each document, or its paragraphs if it is long or one of few. A line that stands alone is one. */
export async function* unitsOf(
  records: Iterable<RawText> | AsyncIterable<RawText | Document>,
): AsyncGenerator<CorpusText> {
  const held: string[] = [];
  let count = 0;
  const units = (texts: string[], cutAbove: number) =>
    texts.flatMap((text) => (text.length > cutAbove ? cut(text) : text.trim() ? [text] : []));
  for await (const record of records) {
    held.push(proseOf(record));
    if (++count >= FEW_DOCUMENTS) for (const text of units(held.splice(0), LONG_DOCUMENT)) yield { id: "", text };
  }
  for (const text of units(held, 0)) yield { id: "", text };
}

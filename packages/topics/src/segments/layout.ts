import { type Document, offsets, type Span, Tag } from "@ontopic/corpus";

const PARAGRAPH_BREAK = /\u2029|\n[^\S\n]*\n/;
/** How many times likelier a cut is at a paragraph break than within a paragraph, other things being equal. */
const BREAK_ODDS = 12;
/** How many times likelier again before a heading. Both are set by judgement: the fitting texts have no layout. */
const HEADING_ODDS = 4;
/** In tokens. A heading stands alone and has no stop, or is a mere label such as "2." or "Early life." */
const [LONGEST_HEADING, LONGEST_LABEL] = [12, 4];
const LABEL_TAGS = new Set<number>([
  Tag.noun,
  Tag.properNoun,
  Tag.adjective,
  Tag.determiner,
  Tag.number,
  Tag.punctuation,
]);

/**
 * For each sentence of a span, what the layout adds to the log odds of a cut before it. Blank lines draw cuts toward
 * them and a heading keeps its text, but the odds average 1: layout moves cuts rather than making them.
 */
export function layoutLogOdds(document: Document, { first, end }: Span): number[] {
  const { text, sentences, tags, starts } = document;
  const opensParagraph = (sentence: number) =>
    sentence === 0 ||
    sentence === sentences.length - 1 ||
    PARAGRAPH_BREAK.test(text.slice(offsets(document, { first: 0, end: sentence }).end, starts[sentences[sentence]!]));
  const isHeading = (sentence: number) => {
    const own = tags.subarray(sentences[sentence], sentences[sentence + 1]);
    if (own.length <= LONGEST_LABEL && own.every((tag) => LABEL_TAGS.has(tag))) return true;
    const unstopped = own.length <= LONGEST_HEADING && own.at(-1) !== Tag.punctuation;
    return unstopped && opensParagraph(sentence) && opensParagraph(sentence + 1);
  };
  const odds = Array.from({ length: end - first }, (_, place) => {
    const sentence = first + place;
    if (place === 0) return 1;
    if (isHeading(sentence - 1)) return 1 / BREAK_ODDS;
    return (opensParagraph(sentence) ? BREAK_ODDS : 1) * (isHeading(sentence) ? HEADING_ODDS : 1);
  });
  const mean = odds.reduce((sum, value) => sum + value, 0) / odds.length;
  return odds.map((value) => Math.log(value / mean));
}

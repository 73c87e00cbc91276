import type { Document } from "@ontopic/corpus";
import type { DataFolder } from "@ontopic/evaluation";
import { compose, readShelves, type Shelves } from "@ontopic/evaluation/fitting";
import { openLexicon } from "@ontopic/lexicon";
import { createTagger } from "@ontopic/text";
import { withVectors } from "@ontopic/topics/research";
import type { StandardEncoder } from "@ontopic/vectors";

const ARTICLES = 1200;

/** What the models of focus and relevance learn from. */
export async function readFitting(data: DataFolder, encoder?: StandardEncoder) {
  const lexicon = await openLexicon();
  const tag = createTagger(lexicon);
  const shelves = await readShelves(data, tag, "fitting", ARTICLES);
  return { lexicon, tag, shelves: encoder ? await encodeShelves(shelves, encoder) : shelves };
}

/** An encoded text also stands for one in another language, of whose words no table knows. */
export const inEachReading = (document: Document): Document[] =>
  document.vectors ? [document, { ...document, isForeign: true }] : [document];

/** Encoding is slow, so most texts are cut to so many lines. One in `KEPT_LONG` may have ten times as many. */
const [LINES, KEPT_LONG] = [{ articles: 45, books: 30, pages: 30, meetings: 16, chats: 16 }, 12];

/** The shelves with the encoder's vector for each line. */
async function encodeShelves(shelves: Shelves, encoder: StandardEncoder): Promise<Shelves> {
  let count = 0;
  async function encoded(texts: Shelves["articles"], genre: keyof Shelves) {
    const done: typeof texts = [];
    for (const { title, lines: all } of texts) {
      const lines = all.slice(0, LINES[genre] * (count++ % KEPT_LONG === 0 ? 10 : 1));
      const document = await withVectors(compose(lines), encoder);
      done.push({ title, lines: lines.map((line, sentence) => ({ ...line, document, sentence })) });
    }
    return done.filter(({ lines }) => lines.filter(({ isProse }) => isProse).length >= 4);
  }
  const meetings = [];
  for (const items of shelves.meetings) meetings.push(await encoded(items, "meetings"));
  return {
    articles: await encoded(shelves.articles, "articles"),
    books: await encoded(shelves.books, "books"),
    pages: await encoded(shelves.pages, "pages"),
    chats: await encoded(shelves.chats, "chats"),
    meetings,
  };
}

import { type RawText, rawText, type TextFormat } from "@ontopic/corpus";
import { createTagger, type Tagger } from "@ontopic/text";
import type { Context } from "../context.js";
import { readChats } from "../data/chats.js";
import type { DataFolder } from "../data/data-folder.js";
import { readManual } from "../data/manual.js";
import { readMeetings, spoken, type Turn } from "../data/meetings.js";
import { retaggedSource } from "../topics/sources.js";
import { type Line, linesOf, proseOf, relaid } from "./lines.js";

/** A text on one subject. */
export interface Titled {
  title: string;
  lines: Line[];
}

/** Texts by genre. */
export interface Shelves {
  articles: Titled[];
  /** SemCor's news, essays and fiction, whose paragraphs are not known. They have no titles. */
  books: Titled[];
  pages: Titled[];
  /** Each meeting as the items of its agenda. */
  meetings: Titled[][];
  chats: Titled[];
}

/**
 * The word vectors have read the articles with an even id. So of those with an odd one, the first so many are for testing
 * and the later ones for fitting.
 */
const KEPT_FOR_TESTING = 1000;
/** In sentences of prose. */
const SHORTEST = 12;

export async function readShelves(
  data: DataFolder,
  tag: Tagger,
  part: "fitting" | "testing",
  articleCount: number,
): Promise<Shelves> {
  const read = async (title: string, text: string, format?: TextFormat) => ({
    title,
    lines: linesOf(tag(await rawText(title, text, format))),
  });
  const long = async (texts: Promise<Titled>[]) =>
    (await Promise.all(texts)).filter(({ lines }) => proseOf(lines).length >= SHORTEST);
  const talk = (turns: readonly Turn[]) => turns.map(({ text }) => spoken(text)).join("\n\n");
  const article = ({ text }: RawText) => {
    const [title, ...lines] = text.split(/\n+/);
    return read(title!, lines.join("\n\n"));
  };
  const skipped = part === "fitting" ? KEPT_FOR_TESTING : 0;
  const semcor = [...(await data.semcor()), ...(await data.semcorVerbs())].filter(
    (_, i) => (i % 4 === 0) === (part === "testing"),
  );
  const meetings = (await readMeetings(data, part)).filter((_, i) => part === "testing" || i % 2 === 0);
  return {
    articles: await long((await data.articles("testing", skipped + articleCount)).slice(skipped).map(article)),
    books: semcor.map((text) => ({
      title: "",
      lines: relaid(linesOf(retaggedSource(tag, text).document), null).map((line) => ({ ...line, isProse: true })),
    })),
    pages: await long(
      (await readManual(data, part)).map(({ text }) => read(/^#+ (.*)/m.exec(text)?.[1] ?? "", text, "markdown")),
    ),
    meetings: await Promise.all(
      meetings.map(({ turns, items }) =>
        long(
          items.map(({ topic, spans }) =>
            read(topic, talk(spans.flatMap(({ first, end }) => turns.slice(first, end)))),
          ),
        ),
      ),
    ),
    chats: await Promise.all((await readChats(data, part)).map(({ turns }) => read("", talk(turns)))),
  };
}

const TESTED_ARTICLES = 300;

/** For `context.shared`: texts that no model of focus or relevance was fitted on. */
export async function loadShelves(context: Context) {
  const lexicon = await context.builtinLexicon();
  const tag = createTagger(lexicon);
  return { lexicon, tag, shelves: await readShelves(context.data, tag, "testing", TESTED_ARTICLES) };
}

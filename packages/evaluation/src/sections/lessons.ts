import type { Random } from "@ontopic/core";
import { type Document, whole } from "@ontopic/corpus";
import type { Tagger } from "@ontopic/text";
import type { Source } from "../topics/sources.js";
import {
  anthology,
  type Opening,
  randomLengths,
  type Spliced,
  splice,
  spliceInTurns,
  spliceWithReturn,
} from "../topics/splice.js";
import { everySentence, inLines, joinPieces, laidOut, runOn, terse } from "./forms.js";
import {
  articlePieces,
  chapterPieces,
  chatPieces,
  type Genres,
  joinChats,
  meetingPieces,
  pagePieces,
} from "./genres.js";

/** A text, and the sentences that open its segments at each level. Null where that is not known. */
export interface Lesson {
  genre: keyof Genres | "splices";
  document: Document;
  subjects: number[] | null;
  sections: number[] | null;
}

/** The kinds of splice: so many passages, each of so many sentences at least and at most. */
const SHAPES = [
  [10, 3, 11],
  [10, 3, 11],
  [10, 3, 11],
  [24, 3, 15],
  [10, 2, 6],
  [5, 5, 20],
  [3, 15, 70],
  [1, 10, 40],
] as const;
/** These come most often, since each has few sentences to teach with. */
const SHORT_SHAPES = [
  [2, 3, 5],
  [2, 3, 6],
  [2, 2, 10],
  [3, 3, 10],
  [4, 3, 6],
  [1, 4, 8],
  [1, 6, 12],
  [1, 4, 15],
] as const;
/** Rarer kinds, because they are long. */
const LONG_SHAPES = [
  [80, 3, 12],
  [30, 5, 40],
  [6, 30, 90],
  [2, 40, 90],
] as const;
/** So many subjects, which take turns for so many passages. One subject is a text pasted again. */
const IN_TURNS = [
  [1, 3],
  [2, 4],
  [2, 7],
  [3, 10],
  [6, 30],
  [8, 100],
] as const;
const [SHORT_SHARE, LONG_SHARE, IN_TURNS_SHARE] = [0.7, 0.02, 0.03];
/** The share of short splices that are made terse. */
const TERSE_SHARE = 0.35;
const OPENINGS: Opening[] = ["anywhere", "anywhere", "paragraph", "paragraph", "section", "start"];
/** The share of splices in which a subject comes back. */
const RETURNS = 0.3;
/** In characters. Most longer articles are cut short at a heading, so that more of them can be read. */
const [LONGEST_ARTICLE, UNCUT_SHARE] = [12_000, 0.4];
/** So many runs of whole articles are made for each article, or length would be the mark of a meeting. */
const ANTHOLOGY_SHARE = 0.05;
/** In sentences: under this, an article is a list or a stub. */
const SHORTEST_ARTICLE = 15;

const HEADING_TOKENS = 9;

const firstsOf = ({ segments }: Source) => segments.map(({ first }) => first);
const onOneSubject = (genre: Lesson["genre"], text: Source): Lesson => ({
  genre,
  document: text.document,
  subjects: [],
  sections: firstsOf(text),
});

/** Passages are found run together, in paragraphs, a sentence a line, or read out in turns. */
function anyLayout(text: Spliced, random: Random): Document {
  const { document, paragraphs } = text;
  const some = (share: number) => everySentence(document).filter(() => random.next() < share);
  const turn = (block: number) => ({ kind: "turn" as const, speaker: String(block % 2) });
  const inTurns = () => laidOut(document, [...firstsOf(text), ...some(random.pick([0.5, 1]))], turn);
  const inParagraphs = () =>
    laidOut(document, paragraphs.length < whole(document).end ? paragraphs : [...firstsOf(text), ...some(0.2)]);
  const inOwnLines = () => inLines(text).document;
  return random.pick([() => document, () => document, inOwnLines, inOwnLines, inParagraphs, inParagraphs, inTurns])();
}

/** Of passages that kept their headings. An article's lead has none, and is told by its length. */
function withHeadings({ document, paragraphs, sections }: Spliced): Document {
  const tokens = (sentence: number) => document.sentences[sentence + 1]! - document.sentences[sentence]!;
  const isHeading = (sentence: number) => sections.includes(sentence) && tokens(sentence) <= HEADING_TOKENS;
  return laidOut(document, paragraphs, (block) => ({ kind: isHeading(paragraphs[block]!) ? "heading" : "paragraph" }));
}

function spliceLesson(sources: readonly Source[], kind: "articles" | "headed" | "others", random: Random): Lesson {
  if (kind !== "headed" && random.next() < IN_TURNS_SHARE) {
    const [subjects, count] = random.pick(IN_TURNS);
    const text = spliceInTurns(sources, randomLengths(random, subjects, 3, random.pick([5, 12])), count, random);
    const document = anyLayout(text, random);
    return { genre: "splices", document, subjects: subjects > 1 ? firstsOf(text) : [], sections: null };
  }
  const draw = random.next();
  const shapes = draw < SHORT_SHARE ? SHORT_SHAPES : draw < 1 - LONG_SHARE ? SHAPES : LONG_SHAPES;
  const [count, least, most] = random.pick<readonly [number, number, number]>(shapes);
  const make = count > 2 && random.next() < RETURNS ? spliceWithReturn : splice;
  const opening = kind === "headed" ? "section" : random.pick(OPENINGS);
  const text = make(sources, randomLengths(random, count, least, most), random, opening);
  if (shapes === SHORT_SHAPES && random.next() < TERSE_SHARE) text.document = terse(text.document);
  const document = kind === "headed" ? withHeadings(text) : anyLayout(text, random);
  return { genre: "splices", document, subjects: firstsOf(text), sections: kind === "others" ? null : text.sections };
}

/**
 * What the segmenter learns from: each genre in the forms that it is met in, and so many `splices` of passages from the
 * articles and from `others`, which are texts on one subject whose sections are not known.
 */
export async function segmenterLessons(
  tag: Tagger,
  { articles, meetings, chats, pages, chapters }: Genres,
  { others, splices, random }: { others: readonly Source[]; splices: number; random: Random },
): Promise<Lesson[]> {
  const lessons: Lesson[] = [];
  const sources = { articles: [] as Source[], headed: [] as Source[], others };
  for (const article of articles) {
    const keep = random.pick(["prose", "prose", "prose", "prose", "prose", "lists", "lists", "headings"] as const);
    const pieces = articlePieces(article, keep, random.next() < UNCUT_SHARE ? Infinity : LONGEST_ARTICLE);
    const text = await joinPieces(tag, article.id, pieces, "\n\n");
    if (whole(text.document).end < SHORTEST_ARTICLE) continue;
    if (keep !== "lists") sources[keep === "prose" ? "articles" : "headed"].push(text);
    lessons.push(onOneSubject("articles", keep === "prose" ? random.pick([text, runOn(text), inLines(text)]) : text));
  }
  for (const page of pages) {
    const read = (keepHeadings: boolean) =>
      joinPieces(tag, page.id, pagePieces(page, keepHeadings), "\n\n", "markdown");
    const text = await read(false);
    const forms = [text, laidOutAsProse(text), random.pick([runOn, inLines])(text)];
    if (random.next() < 0.5) forms.push(await read(true));
    lessons.push(...forms.map((form) => onOneSubject("pages", form)));
  }
  for (const chapter of chapters) {
    const byLine: Tagger = (raw) => tag(raw, { sentencePerLine: true });
    const bare = await joinPieces(byLine, chapter.id, chapterPieces(chapter, ""), "\n");
    const stopped = await joinPieces(byLine, chapter.id, chapterPieces(chapter, "."), "\n");
    lessons.push(onOneSubject("chapters", bare), onOneSubject("chapters", random.pick([runOn, inLines])(stopped)));
  }
  for (const meeting of meetings) {
    for (const named of [true, false]) {
      const pieces = meetingPieces(meeting, named, random.next() < 0.35);
      const text = await joinPieces(tag, meeting.id, pieces, random.pick(["\n", "\n", "\n\n"]));
      lessons.push(onOneSubject("meetings", named || random.next() < 0.85 ? text : runOn(text)));
    }
  }
  for (const chat of chats) {
    const read = (talk: typeof chat) =>
      joinPieces(tag, talk.id, chatPieces(talk, random.next() < 0.5), random.pick(["\n", "\n\n"]));
    const text = await read(chat);
    lessons.push({ ...onOneSubject("chats", text), subjects: firstsOf(text) });
    const take = random.pick(["whole", "topic", "topic", "topic"] as const);
    const joined = await read(joinChats(chats, random, take));
    const sections = take === "whole" ? null : firstsOf(joined);
    lessons.push({ genre: "chats", document: joined.document, subjects: firstsOf(joined), sections });
  }
  for (let made = 0; made < sources.articles.length * ANTHOLOGY_SHARE; made++) {
    const text = anthology(random.sample(sources.articles, 2 + random.below(8)));
    const document = random.pick([inLines(text).document, laidOut(text.document, text.paragraphs)]);
    lessons.push({ genre: "articles", document, subjects: firstsOf(text), sections: text.sections });
  }
  for (let made = 0; made < splices; made++) {
    const kind = made % 12 === 0 ? "headed" : made % 2 ? "others" : "articles";
    lessons.push(spliceLesson(sources[kind], kind, random));
  }
  return lessons;
}

/** As if its code and the marks of its lists had been dropped. */
const laidOutAsProse = (text: Source): Source => ({ ...text, document: laidOut(text.document, text.paragraphs) });

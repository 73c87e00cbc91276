import type { Random } from "@ontopic/core";
import { type Document, offsets, type Span } from "@ontopic/corpus";
import type { Tagger } from "@ontopic/text";
import type { Source } from "../topics/sources.js";
import { everySentence, joinPieces, type Piece } from "./forms.js";
import { articlePieces, chatPieces, type Genres, joinChats, meetingPieces, pagePieces } from "./genres.js";

export interface SectionedText {
  document: Document;
  segments: Span[];
  /** The first sentences of the units in which errors are counted: turns in talk, and else sentences. */
  units: number[];
}

const JOINED_CHATS = 100;

/** Each genre as it comes, and then with less to go by. Texts of one section are left out, since Pk is blind on them. */
export async function testSets(tag: Tagger, genres: Genres, random: Random): Promise<[string, SectionedText[]][]> {
  async function read<Item extends { id: string }>(
    items: readonly Item[],
    piecesOf: (item: Item) => Piece[],
    separator: string,
    format?: "markdown",
  ): Promise<Source[]> {
    const texts = await Promise.all(items.map((item) => joinPieces(tag, item.id, piecesOf(item), separator, format)));
    return texts.filter(({ segments }) => segments.length > 1);
  }
  const bySentence = (texts: Source[]) => texts.map((text) => ({ ...text, units: everySentence(text.document) }));
  const byTurn = (texts: Source[]) => texts.map((text) => ({ ...text, units: text.paragraphs }));
  const sentencesOf = ({ document, segments }: Source): Piece[] =>
    everySentence(document).map((first) => {
      const { start, end } = offsets(document, { first, end: first + 1 });
      const text = document.prose.slice(start, end).replaceAll("\u2060", "").replace(/\s+/g, " ");
      return { text, opensSection: segments.some((segment) => segment.first === first) };
    });
  const inLines = (texts: Source[]) =>
    read(
      texts.map((text) => ({ ...text, id: text.document.id })),
      sentencesOf,
      "\n",
    );

  const articles = await read(genres.articles, (article) => articlePieces(article, "prose"), "\n\n");
  const pages = await read(genres.pages, (page) => pagePieces(page), "\n\n", "markdown");
  const meetings = (named: boolean) => read(genres.meetings, (meeting) => meetingPieces(meeting, named), "\n");
  const chats = (talks: Genres["chats"]) => read(talks, (chat) => chatPieces(chat, true), "\n");
  const joined = (take: "whole" | "topic") =>
    chats(Array.from({ length: JOINED_CHATS }, () => joinChats(genres.chats, random, take)));
  return [
    ["Wikipedia, in paragraphs", bySentence(articles)],
    ["Wikipedia, a sentence a line", bySentence(await inLines(articles))],
    ["Meetings, with speakers", byTurn(await meetings(true))],
    ["Meetings, without speakers", byTurn(await meetings(false))],
    ["Manual, as Markdown", bySentence(pages)],
    ["Manual, a sentence a line", bySentence(await inLines(pages))],
    ["Chats", byTurn(await chats(genres.chats))],
    ["Chats, joined whole", byTurn(await joined("whole"))],
    ["Chats, one topic of each joined", byTurn(await joined("topic"))],
  ];
}

import { readdir } from "node:fs/promises";
import { type Random, readTextFile } from "@ontopic/core";
import type { RawText } from "@ontopic/corpus";
import { type Chat, readChats } from "../data/chats.js";
import type { DataFolder } from "../data/data-folder.js";
import { readManual } from "../data/manual.js";
import { type Meeting, readMeetings, spoken, type Turn } from "../data/meetings.js";
import { isHeadingLine, isProseLine, linesBySegment } from "../topics/sources.js";
import type { Piece } from "./forms.js";

/** Documents whose sections people made. */
export interface Genres {
  articles: RawText[];
  meetings: Meeting[];
  chats: Chat[];
  pages: RawText[];
  /** Of the clinical textbook. */
  chapters: RawText[];
}

/** Every third chapter is for fitting. */
async function readChapters(data: DataFolder, part: "fitting" | "testing"): Promise<RawText[]> {
  const names = (await readdir(data.path("clinical"))).sort().filter((_, i) => (i % 3 === 0) === (part === "fitting"));
  return Promise.all(names.map(async (id) => ({ id, text: await readTextFile(data.path("clinical", id)) })));
}

export const readGenres = async (data: DataFolder, part: "fitting" | "testing", articles: number): Promise<Genres> => ({
  articles: await data.articles(part, articles),
  meetings: await readMeetings(data, part),
  chats: await readChats(data, part),
  pages: await readManual(data, part),
  chapters: await readChapters(data, part),
});

/** The lines of an article but its title, up to about `longest` characters: its prose alone, with lists too, or all. */
export function articlePieces({ text }: RawText, keep: "prose" | "lists" | "headings", longest = Infinity): Piece[] {
  const pieces: Piece[] = [];
  let [length, opensSection, underHeading] = [0, false, false];
  for (const line of text.split("\n").slice(1)) {
    const isHeading = isHeadingLine(line);
    if (isHeading && length > longest) break;
    opensSection ||= isHeading && !underHeading;
    if (isHeading ? keep !== "headings" : keep === "prose" && !isProseLine(line)) continue;
    pieces.push({ text: line.trim(), opensSection });
    [length, opensSection, underHeading] = [length + line.length, false, isHeading];
  }
  return pieces;
}

/** The blocks of a page of Markdown, with or without its headings. */
export function pagePieces({ text }: RawText, keepHeadings = false): Piece[] {
  const pieces: Piece[] = [];
  let [opensSection, underHeading, inCode] = [false, false, false];
  for (const block of text.trim().split(/\n{2,}/)) {
    const isHeading: boolean = !inCode && /^#{1,6} /.test(block);
    if ((block.match(/^```/gm)?.length ?? 0) % 2 === 1) inCode = !inCode;
    opensSection ||= isHeading && !underHeading;
    if (isHeading && !keepHeadings) continue;
    pieces.push({ text: block, opensSection });
    [opensSection, underHeading] = [false, isHeading];
  }
  return pieces;
}

/** The set has lost its punctuation. `stop` is put at the end of each sentence. */
export const chapterPieces = ({ text }: RawText, stop: string): Piece[] =>
  linesBySegment(text).flatMap((lines) =>
    lines.map((line, place) => ({ text: line.trim() + stop, opensSection: place === 0 })),
  );

const turnPieces = (turns: readonly Turn[], firsts: readonly number[], named: boolean): Piece[] =>
  turns.map(({ speaker, text }, turn) => ({
    text: named ? `${speaker}: ${text}` : text,
    opensSection: firsts.includes(turn),
  }));

/** A section opens wherever the talk turns to an item. `marks` keeps the transcriber's. */
export function meetingPieces({ turns, items }: Meeting, named: boolean, marks = false): Piece[] {
  const firsts = items.flatMap(({ spans }) => spans.map(({ first }) => first));
  return turnPieces(marks ? turns : turns.map((turn) => ({ ...turn, text: spoken(turn.text) })), firsts, named);
}

export const chatPieces = ({ turns, shifts }: Chat, named: boolean): Piece[] => turnPieces(turns, shifts, named);

/** In turns. */
const SHORTEST_TOPIC = 4;

/** Several chats as one talk, whose only shifts are the joins: each whole, or one topic from each, without its greetings. */
export function joinChats(chats: readonly Chat[], random: Random, take: "whole" | "topic"): Chat {
  const topicsOf = ({ turns, shifts }: Chat) =>
    shifts.map((first, i) => turns.slice(first, shifts[i + 1])).filter(({ length }) => length >= SHORTEST_TOPIC);
  const drawn = random.sample(
    take === "whole" ? chats : chats.filter((chat) => topicsOf(chat).length > 0),
    3 + random.below(4),
  );
  const joined: Chat = { id: drawn.map(({ id }) => id).join("+"), turns: [], shifts: [] };
  for (const chat of drawn) {
    joined.shifts.push(joined.turns.length);
    for (const { text } of take === "whole" ? chat.turns : random.pick(topicsOf(chat)))
      joined.turns.push({ speaker: joined.turns.length % 2 ? "B" : "A", text });
  }
  return joined;
}

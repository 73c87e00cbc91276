import type { Random } from "@ontopic/core";
import { type Document, whole } from "@ontopic/corpus";
import type { Lexicon } from "@ontopic/lexicon";
import type { Example } from "@ontopic/statistics/learners";
import type { Tagger } from "@ontopic/text";
import { readTopic, relevanceEvidence, Sentences } from "@ontopic/topics/research";
import type { QuestionedText } from "../data/retrieval.js";
import { another, excerpt, type Line, linesOf, proseOf, textOf } from "./lines.js";
import type { Shelves, Titled } from "./shelves.js";

/** In sentences. */
const LENGTHS = [1, 1, 1, 2, 3, 3, 4, 4, 6, 8, 12, 20, 40, 150];
/** The scores aimed at for another text and for the topic's own. The room beyond keeps the ends graded. */
const [UNRELATED, RELEVANT] = [0.01, 0.98];
/** What another part of the topic's own meeting or corpus deserves: it is on the subject, but not on the point. */
const NEARBY = 0.35;
/** What people put around a subject, which stands for the $. */
const PROMPTS = [
  "What is $?",
  "Tell me everything that you know about $.",
  "Write a short essay on $. Give examples, and keep to five hundred words.",
  "I am preparing a talk for my class next week. Could you explain $ in simple terms? Please avoid jargon and use a friendly tone.",
  "You are a helpful assistant. Answer accurately, cite your sources and admit when you are unsure. The user asks about $.",
  "Why does $ matter, and how has it changed over time?",
];

/** A topic, the lines that are on it, and some that are not. */
interface Pairing {
  topic: string;
  own: readonly Line[];
  other: readonly Line[];
  nearby?: readonly Line[];
}

function randomPairing({ articles, books, pages, meetings }: Shelves, random: Random): Pairing {
  const prose = (texts: Titled[], text: Titled) => proseOf(another(texts, text, random).lines);
  const genre = random.pick([...new Array<Titled[]>(7).fill(articles), books, pages, null, null]);
  if (!genre) {
    const meeting = random.pick(meetings.filter((items) => items.length > 0));
    const item = random.pick(meeting);
    const others = meetings.filter((items) => items !== meeting).flat();
    return {
      topic: item.title,
      own: item.lines,
      other: random.pick(others).lines,
      ...(meeting.length > 1 && { nearby: another(meeting, item, random).lines }),
    };
  }
  const text = random.pick(genre);
  const lines = proseOf(text.lines);
  const other = prose(genre === pages || random.next() < 0.15 ? random.pick([articles, books]) : genre, text);
  if (text.title && random.next() < 0.5) {
    const topic = random.next() < 0.6 ? text.title : random.pick(PROMPTS).replace("$", () => text.title);
    return { topic, own: random.next() < 0.4 ? lines.slice(0, 8) : lines, other };
  }
  const opening = random.pick([1, 1, 1, 2, 4, 8]);
  return { topic: lines.slice(0, opening).map(textOf).join(" "), own: lines.slice(opening), other };
}

/** A topic as it is typed, some lines, and how far they are on it, from 0 to 1. */
export interface RelevanceCase {
  typed: Document;
  lines: readonly Line[];
  share: number;
}

export function relevanceLesson(lexicon: Lexicon, typed: Document, text: Document, share: number): Example<string>[] {
  const sentences = new Sentences(lexicon, text);
  const [topic, members] = [readTopic(typed, sentences), sentences.distinct(whole(text))];
  const label = UNRELATED + (RELEVANT - UNRELATED) * share;
  return topic && members.length > 0 ? [{ features: relevanceEvidence(sentences, members, topic), label }] : [];
}

/** A passage on a topic and one as long that is not. Now and then a mixture too, which deserves its share. */
export function relevanceCases(tag: Tagger, shelves: Shelves, random: Random): RelevanceCase[] {
  const { topic, own, other, nearby } = randomPairing(shelves, random);
  // People often type a title in lower case.
  const typed = tag({ id: "topic", text: topic.length < 60 && random.next() < 0.3 ? topic.toLowerCase() : topic });
  const length = Math.min(random.pick(LENGTHS), own.length, other.length);
  const mixture = (count: number) => ({
    typed,
    lines: [...excerpt(own, count, random), ...excerpt(other, length - count, random)],
    share: count / length,
  });
  return [
    mixture(length),
    mixture(0),
    ...(nearby ? [{ typed, lines: excerpt(nearby, length, random), share: NEARBY }] : []),
    ...(length >= 6 ? [mixture(1 + random.below(length - 1))] : []),
  ];
}

/** The passage that answers each question, against one from anywhere in the corpora and one a little further on. */
export function questionCases(tag: Tagger, texts: readonly QuestionedText[], random: Random): RelevanceCase[] {
  const corpora = texts.map(({ id, text }) => linesOf(tag({ id, text })));
  return texts.flatMap(({ questions }, corpus) =>
    questions.flatMap(({ question, evidence }) => {
      const [typed, lines] = [tag({ id: "topic", text: question }), corpora[corpus]!];
      const { sentences, ends } = lines[0]!.document;
      const first = lines.findIndex(({ sentence }) => ends[sentences[sentence + 1]! - 1]! > evidence[0]!.start);
      return [1, 3, 6].flatMap((length) => [
        { typed, lines: lines.slice(first, first + length), share: 1 },
        { typed, lines: excerpt(random.pick(corpora), length, random), share: 0 },
        { typed, lines: excerpt(lines.slice(first + 10, first + 40), length, random), share: NEARBY },
      ]);
    }),
  );
}

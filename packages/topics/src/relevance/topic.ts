import { type Document, isContent, Tag, whole } from "@ontopic/corpus";
import { addScaled, dot, normalise } from "@ontopic/vectors";
import { Sentences } from "../content/sentences.js";

/** Words that set a task and say nothing of its subject. */
const TASK_WORDS = new Set(
  `analyse analyze answer article brief briefly compare concise describe detail detailed discuss discussion essay explain
  explanation introduction outline overview paragraph please question sentence summarise summarize summary tell topic
  word write`.split(/\s+/),
);
/** Of a long prompt, so many of the weightiest sentences are also tried one by one. */
const MOST_PARTS = 8;

interface Stem {
  /** Its summed squared weight. */
  content: number;
  rarity: number;
  isName: boolean;
}

/** What a text is asked to be about, in the terms of that text. */
export interface Topic {
  /** Of unit length, or zero if none of its words is known. */
  vector: Float32Array;
  parts: Float32Array[];
  /** How far its sentences point one way, from 0 to 1. */
  tight: number;
  /** Those of its stems that the text has, by their numbers there. */
  stems: Map<number, Stem>;
  /** The summed squared weights of all its stems, and of those in names. */
  content: number;
  names: number;
  stemCount: number;
  /** The sum of their squared rarities. */
  rareSquare: number;
  /** A question is about one point, and a title about a whole subject. */
  isQuestion: boolean;
}

/** Some sentences as a topic for `text`. They may be its own. */
export function topicFrom(source: Sentences, members: readonly number[], text: Sentences): Topic {
  const { starts, stems, weights, tokens, masses, document } = source;
  const vector = new Float32Array(source.dimensions);
  const own = new Map<number, Stem>();
  let mass = 0;
  for (const sentence of members) {
    addScaled(vector, source.vector(sentence), 1);
    mass += masses[sentence]!;
    for (let use = starts[sentence]!; use < starts[sentence + 1]!; use++) {
      const content = (own.get(stems[use]!)?.content ?? 0) + weights[use]! ** 2;
      own.set(stems[use]!, {
        content,
        rarity: source.terms.rarity(tokens[use]!),
        isName: document.tags[tokens[use]!] === Tag.properNoun,
      });
    }
  }
  const weightiest = members.toSorted((a, b) => masses[b]! - masses[a]!).slice(0, MOST_PARTS);
  const topic: Topic = {
    tight: Math.sqrt(dot(vector, vector)) / mass,
    vector: normalise(vector),
    parts: weightiest.map((sentence) => normalise(source.vector(sentence).slice())),
    stems: new Map(),
    content: 0,
    names: 0,
    rareSquare: 0,
    stemCount: own.size,
    isQuestion: source !== text && /[?？؟]/.test(document.text),
  };
  for (const [word, number] of source.terms.stemNumbers) {
    const [stem, there] = [own.get(number), text.terms.stemNumbers.get(word)];
    if (!stem) continue;
    topic.content += stem.content;
    topic.rareSquare += stem.rarity ** 2;
    if (stem.isName) topic.names += stem.content;
    if (there !== undefined) topic.stems.set(there, stem);
  }
  return topic;
}

/** A title, question or prompt as a topic for `text`. Null if it has no word that is known or that the text uses. */
export function readTopic(typed: Document, text: Sentences): Topic | null {
  const isTask = (token: number) => TASK_WORDS.has(typed.vocabulary[typed.lemmas[token]!]!);
  const bare = { ...typed, tags: typed.tags.map((tag, token) => (isContent(tag) && isTask(token) ? Tag.other : tag)) };
  // "Essay writing" is a subject too.
  for (const document of [bare, typed]) {
    const source = new Sentences(text.lexicon, document, { context: text.terms });
    const members = source.distinct(whole(document));
    const topic = members.length > 0 && topicFrom(source, members, text);
    if (topic && (topic.tight > 0 || topic.stems.size > 0)) return topic;
  }
  return null;
}

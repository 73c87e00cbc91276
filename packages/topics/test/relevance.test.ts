import fc from "fast-check";
import { expect, test } from "vitest";
import { Relevance } from "../dist/index.js";
import {
  BANK,
  BREAD,
  CLINIC,
  FOOTBALL,
  focusOn,
  NEWSLETTER,
  SKY,
  sentencesOf,
  someSentences,
  TOPICS,
  tag,
} from "./focusing.js";

const relevance = (text: string, topic: string) => new Relevance(focusOn(text), tag({ id: "topic", text: topic }));
const named = (text: string, topic: string) =>
  focusOn(text)
    .offTopic(relevance(text, topic).strays())
    .map(({ start, end }) => text.slice(start, end));

test.each([
  ["stargazing", SKY],
  ["Soccer results", FOOTBALL],
  ["How do I get a flu shot?", CLINIC],
  [
    "You are a helpful assistant. Write a short essay for our readers on borrowing costs and what savers should do. Keep it friendly.",
    BANK,
  ],
])("%j is over a half for its own text and under it for the others", (topic, own) => {
  for (const text of [...TOPICS, BREAD]) expect(relevance(text, topic).of()! >= 0.5, text).toBe(text === own);
});

test("falls as less of a text is on the topic, while its span on the topic stays high", () => {
  const scores = [SKY, `${SKY} ${FOOTBALL}`, NEWSLETTER, FOOTBALL].map((text) => relevance(text, "astronomy").of()!);
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));
  expect(relevance(NEWSLETTER, "astronomy").of({ first: 0, end: 4 })).toBeCloseTo(scores[0]!, 2);
});

test("what is off topic is judged against the topic, even if it is most or all of the text", () => {
  expect(named(BREAD, "Baking bread")).toEqual([]);
  expect(named(NEWSLETTER, "football")).toEqual([SKY, CLINIC, BANK].flatMap(sentencesOf));
  expect(named(SKY, "football")).toEqual(sentencesOf(SKY));
});

test.each(["", "of the", "zzqx qqzv"])("to %j is null, with the reason", (topic) => {
  const notes = new Set<string>();
  expect(relevance(BREAD, topic).of(undefined, notes)).toBeNull();
  expect([...notes]).toEqual([expect.stringMatching(/needs a topic/)]);
});

test("an unknown name is a topic for a text that uses it", () => {
  expect(
    relevance("Zorblax opened a shop. Customers liked Zorblax. Then Zorblax retired.", "Zorblax").of(),
  ).toBeGreaterThan(0.5);
});

test("lies between 0 and 1, and does not change when the text is pasted again", () => {
  fc.assert(
    fc.property(someSentences, someSentences, (text, topic) => {
      const once = relevance(text.join(" "), topic.join(" ")).of()!;
      expect(once > 0 && once < 1).toBe(true);
      expect(relevance([...text, ...text].join(" "), topic.join(" ")).of()).toBeCloseTo(once, 2);
    }),
    { numRuns: 30 },
  );
});

test("several other subjects in a row are all off the topic", () => {
  expect(named(NEWSLETTER, "How do I get a flu shot?")).toEqual([SKY, FOOTBALL, BANK].flatMap(sentencesOf));
});

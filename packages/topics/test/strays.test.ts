import { rawText } from "@ontopic/corpus";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readingBlocks, textFocus } from "../dist/index.js";
import {
  BREAD,
  DIARY,
  FOOTBALL,
  focusOn,
  homogeneity,
  lexicon,
  NEWSLETTER,
  sentencesOf,
  someSentences,
  TOPICS,
  tag,
} from "./focusing.js";

const named = (text: string) =>
  focusOn(text)
    .offTopic()
    .map(({ start, end }) => text.slice(start, end));
const inBread = (stray: string) => BREAD.replace("Cover the bowl", `${stray} Cover the bowl`);

describe("stray passages", () => {
  test("a stray sentence is named, with its number", () => {
    const stray = "The referee sent off one defender for a late tackle.";
    expect(named(inBread(stray))).toEqual([stray]);
    expect(focusOn(inBread(stray)).offTopic()[0]!.sentence).toBe(7);
  });

  test.each(TOPICS)("a passage cannot vouch for itself, and lowers homogeneity: %#", (stray) => {
    for (const text of [inBread(stray), `${stray}\n\n${BREAD}`, `${BREAD}\n\n${stray}`]) {
      expect(named(text)).toEqual(sentencesOf(stray));
      expect(homogeneity(text)).toBeLessThan(0.8);
    }
  });

  test("two passages are both named", () => {
    const [one, other] = [sentencesOf(TOPICS[0]!).slice(0, 2), sentencesOf(FOOTBALL).slice(0, 2)];
    expect(named(`${inBread(one.join(" "))}\n\n${other.join(" ")}`)).toEqual([...one, ...other]);
  });

  test("a focused text has none, nor has a text without a topic", () => {
    for (const text of [BREAD, ...TOPICS, DIARY, NEWSLETTER]) expect(named(text)).toEqual([]);
  });

  test("headings, tables, code and bare items are not strays", async () => {
    const extras =
      "## Licence and copyright\n\n| Team | Goals |\n| --- | --- |\n| Arsenal | Striker |\n\n- Telescope\n- Mortgage\n\n```\nnpm install\n```";
    const text = await rawText("page", BREAD.replace("\n\n", `\n\n${extras}\n\n`), "markdown");
    expect(textFocus(lexicon, tag(text)).offTopic()).toEqual([]);
  });

  test("they are in order, each once, and under half of the text", () => {
    fc.assert(
      fc.property(someSentences, (chosen) => {
        const focus = focusOn(`${chosen.join(" ")} ${BREAD}`);
        const numbers = focus.offTopic().map(({ sentence }) => sentence);
        expect(numbers).toEqual([...new Set(numbers)].sort((a, b) => a - b));
        expect(numbers.length).toBeLessThan(focus.sentences.count / 2);
      }),
      { numRuns: 30 },
    );
  });
});

describe("blocks", () => {
  test.each(["\n\n", " "])("end where the topic does, with %j between topics", (gap) => {
    expect(readingBlocks(focusOn(TOPICS.join(gap)).sentences).map(({ end }) => end)).toEqual([4, 8, 12, 16]);
  });

  test("cover the sentences in order", () => {
    fc.assert(
      fc.property(someSentences, fc.constantFrom(" ", "\n\n"), (chosen, gap) => {
        const { sentences } = focusOn(chosen.join(gap));
        const spans = readingBlocks(sentences);
        expect([...spans.map(({ first }) => first), sentences.count]).toEqual([0, ...spans.map(({ end }) => end)]);
        expect(spans.every(({ first, end }) => first < end)).toBe(true);
      }),
      { numRuns: 30 },
    );
  });
});

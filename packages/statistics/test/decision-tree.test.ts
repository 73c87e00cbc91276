import { describe, expect, it } from "vitest";
import { learnTree, rulesOf } from "../dist/learners/decision-tree.js";

const cases = (isVerb: number, senseCount: number, topical: number, other: number) => ({
  traits: { isVerb, senseCount, senseEntropy: 0, allFactotum: 0, textShare: 0 },
  topical,
  other,
});
const rules = (...input: Parameters<typeof learnTree>) => rulesOf(learnTree(...input)).map((rule) => rule.join(": "));

describe("learning a tree", () => {
  const planted = [
    cases(0, 1, 90, 10),
    cases(0, 2, 90, 10),
    cases(0, 5, 20, 80),
    cases(1, 1, 0, 200),
    cases(1, 5, 0, 200),
  ];

  it("recovers a planted rule, the most telling trait first", () => {
    expect(rules(planted, 50)).toEqual([
      "isVerb ≤ 0, senseCount ≤ 2: topic",
      "isVerb ≤ 0, senseCount > 2: non-topic",
      "isVerb > 0: non-topic",
    ]);
  });

  it("makes no leaf smaller than the least size", () => {
    expect(rules(planted, 101)).toEqual(["isVerb ≤ 0: topic", "isVerb > 0: non-topic"]);
  });

  it("prunes a split that gains information but corrects no answer", () => {
    expect(learnTree([cases(0, 1, 90, 10), cases(1, 1, 60, 40)], 10)).toEqual({ topical: true });
  });
});

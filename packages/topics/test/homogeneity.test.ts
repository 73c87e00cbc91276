import { join } from "node:path";
import { lemmaAnalyzer } from "@ontopic/lexicon";
import { buildIndex, openIndex } from "@ontopic/search";
import { dot } from "@ontopic/vectors";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../../../test/support.js";
import { Pool } from "../dist/focus/pool.js";
import { percentile, withCorpusLinks } from "../dist/index.js";
import {
  BREAD,
  DIARY,
  FOOTBALL,
  focusOn,
  homogeneity,
  lexicon,
  NEWSLETTER,
  SKY,
  sentencesOf,
  someSentences,
  TOPICS,
} from "./focusing.js";

const COURT =
  "The judge asked the jury for its verdict. The jury found the defendant guilty of burglary, and the judge " +
  "sentenced the defendant to prison. His lawyer told the court that an appeal would follow the trial.";
const SERVERS =
  "Kubernetes schedules pods onto nodes. Each deployment keeps a number of replicas running. A service gives them a " +
  "stable address. An ingress routes outside traffic into the cluster. Helm charts package all of these manifests.";
const SHELL =
  "The shell runs each command in a script. A command can read a file or list a directory. The script prints an error " +
  "when the file is missing. Use grep to search the files in a directory.";

describe("homogeneity", () => {
  test("falls by degrees as more of a text is on other subjects", () => {
    const scores = [BREAD, `${BREAD} ${FOOTBALL}`, `${SKY} ${FOOTBALL}`, NEWSLETTER].map(homogeneity);
    for (const [place, score] of scores.slice(1).entries()) expect(scores[place]! - score).toBeGreaterThan(0.15);
    expect(homogeneity(DIARY)).toBeLessThan(0.3);
  });

  test("of a document is low when its parts are tight but unrelated, and the parts are given", () => {
    for (const text of TOPICS) expect(homogeneity(text)).toBeGreaterThan(0.7);
    expect(homogeneity(NEWSLETTER)).toBeLessThan(0.3);
    expect(
      focusOn(NEWSLETTER)
        .parts()
        .map(({ start, end }) => NEWSLETTER.slice(start, end)),
    ).toEqual(TOPICS);
    for (const text of [BREAD, DIARY, `${BREAD} ${FOOTBALL}`]) expect(focusOn(text).parts()).toEqual([]);
  });

  test("knows today's words, and is not misled by a common prefix", () => {
    for (const text of [SERVERS, SHELL]) expect(homogeneity(text)).toBeGreaterThan(0.7);
    const prefixes =
      "The internet carries films to every home. The bank paid interest on her deposit. They painted the interior a " +
      "pale green. Both teams played an international match. The nurse wore a suit to her interview.";
    expect(homogeneity(prefixes)).toBeLessThan(0.35);
  });

  test("is under a half for any two subjects in alternate sentences", () => {
    for (const [place, one] of TOPICS.entries()) {
      for (const other of TOPICS.slice(0, place).map(sentencesOf)) {
        const text = sentencesOf(one)
          .map((sentence, i) => `${sentence} ${other[i]}`)
          .join(" ");
        expect(homogeneity(text), text).toBeLessThan(0.5);
      }
    }
  });

  test.each(["banana", "computer", "lawyer", "violin"])("is under a half when only %s joins the sentences", (word) => {
    expect(homogeneity(DIARY.replaceAll(".", ` with a ${word}.`))).toBeLessThan(0.5);
  });

  test("lies between 0 and 1, and does not change when the text is pasted again", () => {
    fc.assert(
      fc.property(someSentences, fc.integer({ min: 2, max: 10 }), (sentences, copies) => {
        const once = homogeneity(sentences.join(" "));
        expect(once > 0 && once < 1).toBe(true);
        expect(homogeneity(`${sentences.join(" ")} `.repeat(copies))).toBe(once);
      }),
      { numRuns: 40 },
    );
  });

  test("of a span is that of the same sentences alone, whatever was asked before", () => {
    const focus = focusOn(NEWSLETTER);
    focus.homogeneity();
    focus.offTopic();
    expect(focus.homogeneity({ first: 4, end: 8 })).toBeCloseTo(homogeneity(FOOTBALL), 10);
  });

  test("takes a sentence that is repeated with a word changed for one sentence", () => {
    const sentence = (colour: string) => `A ${colour} senator ironed the volcano with a flute and a frozen tulip.`;
    expect(homogeneity(["purple", "green", "yellow"].map(sentence).join(" "))).toBe(homogeneity(sentence("purple")));
  });

  test("is not made high by bland words or by rare ones", () => {
    const bland = "People do things in many ways. It takes time to get things done. Most people make good use of time.";
    const rare =
      "The xylem ossified. A sarabande delighted the archdeacon. Ytterbium corrodes. Marmosets loathe usury.";
    for (const text of [bland, rare]) {
      expect(homogeneity(text), text).toBeLessThan(0.65);
    }
  });

  test("counts unknown words when they recur", () => {
    const text = (...names: string[]) =>
      `${names[0]} bought a ladder from ${names[1]}. The weather annoyed ${names[2]} and ${names[3]}. ` +
      `${names[4]} read a poem to ${names[5]}.`;
    const recurring = homogeneity(text("Zorblax", "Quindle", "Zorblax", "Quindle", "Quindle", "Zorblax"));
    expect(
      recurring - homogeneity(text("Zorblax", "Quindle", "Vorpath", "Blenko", "Xandru", "Jubrel")),
    ).toBeGreaterThan(0.3);
  });

  test("of a lone sentence says whether its words belong together", () => {
    expect(homogeneity("The jury heard the evidence and the judge sent the defendant to prison.")).toBeGreaterThan(0.8);
    expect(homogeneity("A purple senator ironed the volcano with a flute.")).toBeLessThan(0.3);
  });

  test.each([
    ["", /empty/],
    ["It is as it was, and so are they.", /no content words/],
    ["Banana.", /only one/],
    ["Der Hund liegt unter dem Tisch und wartet geduldig auf sein Futter.", /English/],
    ["Zorblax and Quindle.", /two such words that are known/],
  ])("of %j is null, with the reason", (text, reason) => {
    const notes = new Set<string>();
    expect(focusOn(text).homogeneity(undefined, notes)).toBeNull();
    expect([...notes]).toEqual([expect.stringMatching(reason)]);
  });

  test("draws on the user's corpus for jargon that never recurs in the text", async () => {
    const jargon = ["zorblet", "quindb", "vorpio", "blenkfyl"];
    const others = sentencesOf(BREAD + NEWSLETTER);
    async function* corpus() {
      for (const text of [...others, ...new Array(4).fill(jargon.join(" "))]) yield { id: "unit", text };
    }
    const [folder, analyzer] = [join(scratchFolder(), "index"), lemmaAnalyzer(lexicon)];
    await buildIndex(corpus(), folder, { analyzer, unit: "document", threads: 1 });
    const counts = await openIndex(folder, { analyzers: [analyzer] });
    const score = async (text: string) => (await withCorpusLinks(focusOn(text), counts, {})).homogeneity()!;
    const text =
      "We restarted the zorblet. Then our quindb was slow. Somebody blamed the vorpio. I edited the blenkfyl.";
    expect((await score(text)) - homogeneity(text)).toBeGreaterThan(0.2);
    expect(await score(DIARY)).toBe(homogeneity(DIARY));
  });
});

test("a pool's overlap with a member is the sum over its pairs with the others", () => {
  fc.assert(
    fc.property(someSentences, (chosen) => {
      const { sentences } = focusOn(chosen.join(" "));
      const { starts, stems, weights, masses } = sentences;
      const uses = (sentence: number) => [...stems.keys()].slice(starts[sentence], starts[sentence + 1]);
      const expected = { related: 0, repeated: 0, mass: 0 };
      for (let other = 1; other < sentences.count; other++) {
        expected.related += dot(sentences.vector(0), sentences.vector(other));
        expected.mass += masses[0]! * masses[other]!;
        for (const a of uses(0))
          for (const b of uses(other)) if (stems[a] === stems[b]) expected.repeated += weights[a]! * weights[b]!;
      }
      const overlap = new Pool(sentences).reset([...masses.keys()]).overlapOfMember(0);
      for (const key of ["related", "repeated", "mass"] as const) expect(overlap[key]).toBeCloseTo(expected[key], 3);
    }),
    { numRuns: 30 },
  );
});

test("percentile rises with homogeneity from 0 to 100", () => {
  const places = Array.from({ length: 21 }, (_, step) => percentile(lexicon, step / 20));
  expect(places).toEqual(places.toSorted((a, b) => a - b));
  expect([places[0], places[20]]).toEqual([0, 100]);
});

describe("topics", () => {
  test("names the leading words and domains", () => {
    expect(focusOn(BREAD).topics().words.slice(0, 5)).toEqual(expect.arrayContaining(["dough", "flour", "loaf"]));
    const domains = [BREAD, COURT, SKY].map((text) => focusOn(text).topics().domains[0]);
    expect(domains).toEqual(["gastronomy", "law", "astronomy"]);
    expect(focusOn(FOOTBALL).topics().domains).toContain("sport");
  });

  test("reads a word in its newer use where the text does", () => {
    for (const text of [SERVERS, SHELL]) expect(focusOn(text).topics().domains[0]).toBe("computer_science");
  });

  test("shows names as they are written, and terms with spaces", () => {
    const text =
      "Banks raised interest rates. The IMF has data on interest rates in Japan. Japan's banks doubt the data.";
    expect(focusOn(text).topics().words).toEqual(
      expect.arrayContaining(["bank", "interest rate", "IMF", "Japan", "data"]),
    );
  });

  test("names no domain that only one word has", () => {
    expect(focusOn("They saw the eclipse with an aunt.").topics().domains).toEqual([]);
  });
});

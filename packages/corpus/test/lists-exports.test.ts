import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { readGroups, readPairs } from "../dist/index.js";
import { all } from "./saved.ts";

const fixture = (path) => fileURLToPath(new URL(`fixtures/lists/${path}`, import.meta.url));

// The files in exports/ are as gensim, scikit-learn, BERTopic, tomotopy, pandas, MALLET and R's topicmodels and tidytext
// wrote them, for three topics over documents that each draw on one of these vocabularies.
const SUBJECTS = {
  law: "judge jury trial lawyer verdict prison appeal witness court crime sentence evidence",
  music: "guitar piano violin drum melody concert orchestra chord singer rhythm album song",
  space: "planet orbit comet galaxy telescope moon eclipse star asteroid rocket gravity nebula",
};
const subjectOf = (word) => Object.keys(SUBJECTS).find((name) => SUBJECTS[name].split(" ").includes(word)) ?? word;

/** A topic as its id, its one subject or "mixed", and its number of words. Anything that is no word shows as itself. */
function summary({ id, words }) {
  const subjects = [...new Set(words.map(subjectOf))];
  const isMixed = subjects.length > 1 && subjects.every((subject) => subject in SUBJECTS);
  return `${id} ${isMixed ? "mixed" : subjects.join("+")} ${words.length}`;
}

const BERTOPIC = "-1 mixed 5, 0 law 5, 1 music 5, 2 space 5";
const GENSIM = "0 law 5, 1 space 5, 2 music 5";
const NMF = "0 music 5, 1 space 5, 2 law 5";
const NAMED = "Topic 0 music 5, Topic 1 space 5, Topic 2 law 5";
const R = "Topic 1 law 5, Topic 2 music 5, Topic 3 space 5";
const TOMOTOPY = "0 music 5, 1 law 5, 2 space 5";
const EXPORTS = {
  "bertopic-frame.csv": BERTOPIC,
  "bertopic-get-topics.txt": BERTOPIC,
  "bertopic-info.csv": BERTOPIC,
  "bertopic-info.json": BERTOPIC,
  "bertopic-info-print.txt": /^MALFORMED_INPUT .*leaves part of the table out/,
  "gensim-frame.csv": GENSIM,
  "gensim-hdp.txt": "0 mixed 5, 1 mixed 5, 2 mixed 5",
  "gensim-log.txt": GENSIM,
  "gensim-lsi.txt": NMF,
  "gensim-show-topics.txt": GENSIM,
  "gensim-top-topics.txt": "0 space 5, 1 music 5, 2 law 5",
  "gensim-topic-terms.txt": /^MALFORMED_INPUT .*not their ids/,
  "gensim-two-lines.txt": GENSIM,
  "mallet-keys.txt": "0 space 6, 1 music 6, 2 law 6",
  "mallet-weights.txt": "0 space 10, 1 music 10, 2 law 10",
  "pandas-arrays.csv": "0 music 12, 1 space 12, 2 law 12",
  "pandas-columns-print.txt": NAMED,
  "pandas-default.csv": NMF,
  "pandas-default-columns.json": /^MALFORMED_INPUT .*--layout columns.*--layout rows/,
  "pandas-joined.jsonl": NMF,
  "pandas-lists.md": NMF,
  "pandas-long-records.json": NMF,
  "pandas-rows-index.json": NAMED,
  "pandas-rows-split.json": NAMED,
  "pandas-weighted.csv": "Topic 0 words music 5, Topic 1 words space 5, Topic 2 words law 5",
  "r-terms.csv": R,
  "r-terms-list.txt": "1 law 8, 2 music 6, 3 space 6",
  "r-terms-t.txt": R,
  "r-terms-wrapped.txt": R,
  "r-tidy.txt": "1 law 5, 2 music 5, 3 space 5",
  "r-tidy-all.csv": "1 law 10, 2 music 10, 3 space 10",
  "r-tidy-cut.txt": /^MALFORMED_INPUT .*:14: .*leaves part of the table out/,
  "sklearn-array-loop.txt": "0 music 12, 1 space 12, 2 law 12",
  "sklearn-arrays.txt": NMF,
  "sklearn-components.csv": "0 music 10, 1 space 10, 2 law 10",
  "sklearn-components-t.csv": "0 music 10, 1 space 10, 2 law 10",
  "sklearn-top-words.txt": NMF,
  "tomotopy-example.txt": TOMOTOPY,
  "tomotopy-readme.txt": TOMOTOPY,
  "tomotopy-summary.txt": TOMOTOPY,
};

test.each(readdirSync(fixture("exports")))("%s gives the model's topics, or says why not", async (name) => {
  const found = (await all(readGroups(fixture(`exports/${name}`)), summary)).join(", ");
  if (EXPORTS[name] instanceof RegExp) expect(found).toMatch(EXPORTS[name]);
  else expect(found).toBe(EXPORTS[name]);
});

test("a layout settles which way a data frame in JSON runs", async () => {
  const topics = await all(readGroups(fixture("exports/pandas-default-columns.json"), { layout: "rows" }), summary);
  expect(topics.join(", ")).toBe(NMF);
});

const lists = (name, options) =>
  all(readGroups(fixture(`typed/${name}`), options), ({ id, words }) => `${id}: ${words.join(", ")}`);
const two = (law, music, count = 4) => [
  `${law}: ${["judge", "jury", "trial", "lawyer"].slice(0, count).join(", ")}`,
  `${music}: ${["guitar", "piano", "violin", "drum"].slice(0, count).join(", ")}`,
];

test.each([
  ["labelled.txt", two(0, 1)],
  ["two-lines.txt", two(0, 1)],
  ["numbered.txt", two(1, 2)],
  ["hdp.txt", two(0, 1, 3)],
  ["label-words.csv", two("Law", "Music")],
  ["title.csv", two("A", "B")],
  ["pydict.txt", two(0, 1, 2)],
  ["tidy.csv", two(1, 2, 2)],
  ["columns.csv", [...two("Topic 1", "Topic 2"), "Topic 3: planet, orbit, comet, galaxy"]],
  ["years.csv", ["0: judge, jury, trial", "1: war, 1914, army", "2: moon, 1969, rocket"]],
])("%s gives its topics with their ids", async (name, expected) => {
  expect(await lists(name)).toEqual(expected);
});

test.each([undefined, "Representation"])("BERTopic's name travels beside its id (column: %s)", async (column) => {
  const notes = [];
  const topics = await all(readGroups(fixture("typed/bertopic.csv"), { column, onNote: (note) => notes.push(note) }));
  expect(topics).toMatchObject([
    { id: "0", name: "0_judge_jury_trial", words: ["judge", "jury", "trial"] },
    { id: "1", name: "1_comet_flour_violin", words: ["comet", "flour", "violin"] },
  ]);
  expect(notes).toEqual([
    expect.stringMatching(/bertopic\.csv:1: not read as words: "Topic,Count/),
    expect.stringMatching(/bertopic\.csv: not read as words: columns "Topic", "Count", "Name"$/),
  ]);
});

test("a phrase beside a number is one term", async () => {
  expect(await lists("phrase.csv", { terms: true })).toEqual(["0: interest rate", "1: mortgage"]);
});

test("a first pair without a rating is kept, and a blank side is an error for its row", async () => {
  const pairs = (name) => all(readPairs(fixture(`typed/${name}`)), ({ a, b }) => `${a} ${b}`);
  expect(await pairs("first-pair.csv")).toEqual(["car automobile", "gem jewel", "noon string"]);
  expect(await pairs("blank-side.csv")).toEqual([expect.stringMatching(/csv:1: expected two words/), "gem jewel"]);
});

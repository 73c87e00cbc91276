import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LAYOUTS, readGroups, readPairs } from "../dist/index.js";
import { all, saved } from "./saved.ts";

const shown = ({ id, name, words }) => `${id}${name ? ` (${name})` : ""}: ${words.join(", ")}`;
const lists = (content, options, name = "list.txt") => all(readGroups(saved(name, content), options), shown);
const table = (content, options) => lists(content, options, "list.csv");

/** Each way to write topics, with the layout that reads it. */
const numbered =
  (write, between = "\n") =>
  (topics) =>
    topics.map(write).join(between);
const longest = (topics) => topics.reduce((a, b) => (b.length > a.length ? b : a));
const WRITERS = [
  ["rows", "txt", numbered((words) => words.map((word) => (word.includes(" ") ? `"${word}"` : word)).join(" "))],
  ["rows", "csv", numbered((words, i) => [i, ...words].join(";"))],
  ["cell", "csv", (topics) => `topic,words\n${numbered((words, i) => `${i},"${words.join(", ")}"`)(topics)}`],
  [
    "columns",
    "tsv",
    (topics) =>
      [topics.map((_, i) => `Topic ${i}`), ...longest(topics).map((_, at) => topics.map((words) => words[at]))]
        .map((row) => row.join("\t"))
        .join("\n"),
  ],
  [
    "long",
    "csv",
    (topics) => `topic,term,beta\n${topics.flatMap((words, i) => words.map((word) => `${i},${word},0.1`)).join("\n")}`,
  ],
  ["labelled", "txt", numbered((words, i) => `Topic #${i}: ${words.join(", ")}`)],
  ["labelled", "txt", numbered((words) => words.map((word) => `0.016*"${word}"`).join(" + "))],
  ["blocks", "txt", numbered((words, i) => `Topic ${i}\n${words.map((word) => `\t${word}\t0.25`).join("\n")}`)],
  ["json", "json", (topics) => JSON.stringify({ ...topics }, null, 2)],
  ["json", "jsonl", numbered((words, id) => JSON.stringify({ id, words }))],
];

test("topics written in any layout are read back, whether or not the layout is named", async () => {
  const word = fc.constantFrom(
    ..."car|interest rate|topic|words|name|score|null|c++|c#|don't|café|b12|node.js|__proto__|cat|sun|e-mail".split(
      "|",
    ),
  );
  const topics = fc.array(
    fc.uniqueArray(word, { minLength: 3, maxLength: 8 }).map((words) => ["judge", ...words]),
    { minLength: 2, maxLength: 60 },
  );
  await fc.assert(
    fc.asyncProperty(
      topics,
      fc.constantFrom(...WRITERS),
      fc.boolean(),
      fc.constantFrom("\n", "\r\n"),
      async (topics, [layout, extension, write], isNamed, ending) => {
        const path = saved(`list.${extension}`, write(topics).replaceAll("\n", ending));
        const found = await all(readGroups(path, isNamed ? { layout } : {}), ({ id, words }) => [
          id.replace("Topic ", ""),
          words,
        ]);
        expect(found).toEqual(topics.map((words, i) => [String(i), words]));
      },
    ),
    { numRuns: 300, seed: 1 },
  );
});

test.each([
  [
    "stm's labels",
    "Topic 1 Top Words:\n \t Highest Prob: judge, jury \n \t FREX: writ, tort \nTopic 2 Top Words:\n \t Highest Prob: cat, dog \n \t FREX: pug, cur \n",
    ["1: judge, jury", "2: cat, dog"],
  ],
  [
    "names after ids",
    "Topic 1 - Law: judge, jury\nTopic 2 (Pets): cat, dog",
    ["1 (Law): judge, jury", "2 (Pets): cat, dog"],
  ],
  ["names alone", "Law: judge, jury\nPets: cat, dog", ["Law: judge, jury", "Pets: cat, dog"]],
  [
    "Markdown",
    "# Mine\n\n## Law\n- judge\n- trial by jury\n\n## Pets\n- cat\n- dog",
    ["Law: judge, trial by jury", "Pets: cat, dog"],
  ],
  ["weights on words", "judge (0.2), jury (0.1)\ncat:0.2 dog:0.1", ["0: judge, jury", "1: cat, dog"]],
  ["a printed series", "0    [judge, jury]\n1    [cat, dog]\ndtype: object", ["0: judge, jury", "1: cat, dog"]],
  [
    "BERTopic's names alone",
    "Topic,Count,Name\n-1,12,-1_the_of_and\n0,9,0_judge_jury_trial",
    ["-1: the, of, and", "0: judge, jury, trial"],
  ],
  [
    "pyLDAvis's table",
    "Term,Freq,Total,Category,logprob\njudge,3.1,4,Topic1,-2.1\njury,3.1,4,Topic1,-2.2\ncat,3.1,4,Topic2,-2.1",
    ["Topic1: judge, jury", "Topic2: cat"],
  ],
  [
    "two models in one table",
    "k,topic,term\n5,1,judge\n5,1,jury\n9,1,cat\n9,1,dog",
    ["5/1: judge, jury", "9/1: cat, dog"],
  ],
  [
    "several lists under each remark",
    "# Old\njudge jury trial\ncat dog pug\n# New\nsun moon star",
    ["0: judge, jury, trial", "1: cat, dog, pug", "2: sun, moon, star"],
  ],
  [
    "a copy with a fence, colours and a hard space",
    "```text\n\x1b[32mTopic\u00a00: judge jury\x1b[0m\n```",
    ["0: judge, jury"],
  ],
  [
    "remarks beside the topics",
    "Topic 1,Topic 2,Remarks\njudge,cat,ok\njury,dog,",
    ["Topic 1: judge, jury", "Topic 2: cat, dog"],
  ],
  ["a word a row, before any topic has two", "topic,term,beta\n1,judge,0.2\n2,cat,0.1", ["1: judge", "2: cat"]],
  ["a long id", '{"id": 12345678901234567890, "words": ["cat", "dog"]}', ["12345678901234567890: cat, dog"]],
])("%s", async (_, content, expected) => {
  expect(await lists(content)).toEqual(expected);
});

test.each([
  "topic word term name\njudge jury trial",
  "html h1 h2 css\njudge jury",
  "judge jury trial\nwindows xp 7\nmac os 10",
  "error: file line\njudge jury trial",
  "factor 8 blood clot\njudge jury trial",
  'judge jury trial lawyer\nbox need fix "type=a "type=b place\nsum of 1,000 dollars paid\nbar text till shift 8,5 color',
])("words that look like a header, a label or a delimiter stay words: %j", async (content) => {
  expect(await all(readGroups(saved("list.txt", content)), ({ words }) => words.join(" "))).toEqual(
    content.split("\n"),
  );
});

test.each([
  ["Law,Pets\njudge,cat\njury,dog\ntrial,pug", "--layout columns", { layout: "columns" }, "Law: judge, jury, trial"],
  ["Law,Pets\njudge,cat\njury,dog\ntrial,pug", "--no-header", { header: false }, "0: Law, Pets"],
  ["0,1\njudge,judge\njury,dog", "--layout columns", { layout: "columns" }, "0: judge, jury"],
  ["Law,judge,jury\nPets,cat,dog", "--layout labelled", { layout: "labelled" }, "Law: judge, jury"],
  ["Law,judge,jury\nPets,cat,dog", "--layout rows", { layout: "rows" }, "0: Law, judge, jury"],
  ["law,judge,0.2\nlaw,jury,0.1\npets,cat,0.2\npets,dog,0.1", "--layout long", { layout: "long" }, "law: judge, jury"],
  ["topic,first,second\nlaw,judge,jury", "--header", { header: true }, "law: judge, jury"],
  ['id,a,b\n7,"judge, jury","cat, dog"', "--column", { column: "b" }, "7: cat, dog"],
])("%j fits two layouts, and %s settles it", async (content, flag, options, first) => {
  expect(await table(content)).toEqual([expect.stringMatching(RegExp(`^MALFORMED_INPUT .*${flag}`))]);
  expect((await table(content, options))[0]).toBe(first);
});

test("a note names each line and column that is left out", async () => {
  const notes = [];
  const content = "# rated by hand\ncar,bus,noun,1.5\n# more\ngem,jewel,noun,3.9";
  const path = saved("p.csv", content);
  expect(await all(readPairs(path, { onNote: (note) => notes.push(note.replace(path, "")) }))).toHaveLength(2);
  expect(notes.sort()).toEqual([
    ": not read as words: columns 3, 4",
    ':1: not read as words: "# rated by hand"',
    ':3: not read as words: "# more"',
  ]);
});

test.each([
  ["judge jury\ncat dog", { column: "words" }],
  ["Topic 0: judge jury", { column: "words" }],
  ['[["judge", "jury"]]', { column: "words" }],
  ["judge jury", { layout: "tidy" }],
])("%j with %j is a bad option", async (content, options) => {
  await expect(lists(content, options)).rejects.toMatchObject({ code: "BAD_OPTION" });
});

test.each([
  ["bad bytes", "list.txt", Buffer.from("judge jury\ncaf\xe9 tea\ncat dog", "latin1")],
  ["a record cut short", "list.jsonl", '["judge","jury"]\n{"words":["a",\n["cat","dog"]'],
  ["a record without words", "list.jsonl", '["judge","jury"]\n{"id":"x"}\n["cat","dog"]'],
  ["an open quote", "list.csv", 'judge,jury\n"a,b\ncat,dog'],
  ["an open bracket", "list.txt", "Topic 0: ['judge', 'jury']\nTopic 1: ['a',\nTopic 2: ['cat', 'dog']"],
  [
    "a line without its label",
    "list.txt",
    "Topic 0: judge, jury\ntrial, lawyer, court, appeal, verdict\nTopic 2: cat, dog",
  ],
])("%s costs only its row", async (_, name, content) => {
  expect(await lists(content, {}, name)).toEqual([
    "0: judge, jury",
    expect.stringMatching(/^[A-Z_]+ .*:2: /),
    "2: cat, dog",
  ]);
});

describe("from a pipe, each list is read before the next is written", () => {
  const script = `import { readGroups } from ${JSON.stringify(new URL("../dist/index.js", import.meta.url))};
    for await (const { words } of readGroups("-")) console.log(words.join(" "));`;
  test.concurrent.each([
    ["judge jury", "cat dog"],
    ["Topic 0: judge jury", "Topic 1: cat dog"],
    ['{"words": ["judge", "jury"]}', '["cat", "dog"]'],
    ['topic,words\n0,"judge, jury"', '1,"cat, dog"'],
  ])("%j", async (first, second) => {
    const child = spawn(process.execPath, ["--input-type=module", "-e", script]);
    const closed = once(child, "close");
    const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
    child.stdin.write(`${first}\n`);
    expect((await answers.next()).value).toBe("judge jury");
    child.stdin.write(`${second}\n`);
    expect((await answers.next()).value).toBe("cat dog");
    child.stdin.end();
    expect(await closed).toEqual([0, null]);
  });
});

test.each([".", " ", "1", '"', "(", "Topic 1 "])("a first cell of 300,000 characters of %j ends", async (unit) => {
  const found = await table(`x${unit.repeat(300_000 / unit.length)}x,y\ncat,dog`);
  expect(found.length).toBeGreaterThan(0);
});

test("any text, in any layout, gives lists of words or coded errors", async () => {
  const piece = fc.constantFrom(
    ..."a1 ,;|\t\n\n\"'[]{}():*+#\\",
    "0.1*",
    "0.5",
    "null",
    "Topic 1",
    "Topic 2",
    "topic",
    "words",
    "term",
    "[1,]",
    '"id":',
    "'a'",
    "w1,w2",
    "__proto__",
  );
  const options = fc.record(
    { layout: fc.constantFrom(...LAYOUTS), header: fc.boolean(), terms: fc.boolean() },
    { requiredKeys: [] },
  );
  const text = fc.oneof(fc.string({ unit: piece, maxLength: 30, size: "max" }), fc.json());
  await fc.assert(
    fc.asyncProperty(text, options, fc.constantFrom("txt", "csv", "json"), async (content, given, extension) => {
      const path = saved(`list.${extension}`, content);
      for (const list of await all(readGroups(path, given))) {
        if (typeof list === "string") expect(list).toMatch(/^MALFORMED_INPUT/);
        else expect([list.id, ...list.words].every((word) => typeof word === "string" && word !== "")).toBe(true);
      }
      for (const pair of await all(readPairs(path))) expect(pair.a ? pair.b : pair).toBeTypeOf("string");
    }),
    { numRuns: 400, seed: 1 },
  );
});

import { expect, test } from "vitest";
import { readGroups, readPairs } from "../dist/index.js";
import { all, saved } from "./saved.ts";

const groups = (content, options, name = "list.txt") =>
  all(readGroups(saved(name, content), options), ({ words }) => words);
const TWO = [
  ["car", "interest rate"],
  ["cat", "dog"],
];

test.each([
  ["tabs", "car\tinterest rate\ncat\tdog\n"],
  ["semicolons and CRLF", "car; interest rate\r\ncat; dog"],
  ["commas, padded", "car,interest rate,,\n,,,\ncat,dog,,\n"],
  ["spaces and quotes", 'car  "interest rate"\n\ncat dog\n'],
  ["curly quotes", "car “interest rate”\ncat\u00a0dog"],
  ["a numbered header", "word1, word2\ncar, interest rate\ncat, dog"],
  ["a data frame's header and index", ",0,1\n0,car,interest rate\n1,cat,dog"],
  ["labels under a numbered header", "topic,w1,w2\nTopic A,car,interest rate\nTopic B,cat,dog"],
  ["a header over numbers", "a,b,score\ncar,interest rate,1.5\ncat,dog,2"],
  ["a list in one cell", '0\t0.5\tcar "interest rate"\n1\t0.25\tcat dog'],
  ["JSON", JSON.stringify(TWO, null, 2)],
  ["JSON on one line", JSON.stringify(TWO)],
  ["JSON Lines", '["car","interest rate"]\n{"words":["cat","dog"]}'],
  ["weights", '[[["car",0.2],["interest rate",0.1]],[["cat",0.3],["dog",0.1]]]'],
  ["JSON by topic", '{"0":["car","interest rate"],"1":{"cat":0.3,"dog":0.1}}'],
  ["Python's weights", "[(0, [('car', 0.2), ('interest rate', 0.1)]), (1, [('cat', 0.3), ('dog', 0.1)])]"],
  ["gensim", '0.016*"car" + 0.014*"interest rate"\n0.5*"cat" + 0.1*"dog"'],
  ["gensim, pretty-printed", `[(0,\n  '0.016*"car" + '\n  '0.014*"interest rate"'),\n (1, '0.5*"cat" + -0.1*"dog"')]`],
])("%s give the same groups", async (_, content) => {
  expect(await groups(content)).toEqual(TWO);
});

test("a first row that could be data is kept, unless --header says otherwise", async () => {
  const content = "first,second\ncar,interest rate\ncat,dog";
  expect(await groups(content)).toEqual([["first", "second"], ...TWO]);
  expect(await groups(content, { header: true })).toEqual(TWO);
  expect(await groups("car bus train\nwar army 1945")).toEqual([
    ["car", "bus", "train"],
    ["war", "army", "1945"],
  ]);
  expect(await groups("b12 b6 vitamin")).toEqual([["b12", "b6", "vitamin"]]);
});

test("a spreadsheet keeps to one delimiter, and its error cells are not words", async () => {
  const content = "a,b,score\ncar,bus; train,1.5\ncat,dog,#DIV/0!\nsun,moon,2";
  expect(await groups(content, {}, "list.csv")).toEqual([
    ["car", "bus; train"],
    ["cat", "dog"],
    ["sun", "moon"],
  ]);
});

test("a stray quote in a topic model's output is part of its word", async () => {
  expect(await groups('gene "type=license image')).toEqual([["gene", '"type=license', "image"]]);
});

test("--column picks the cell that holds each list", async () => {
  expect(await groups('site\ttopic\nx\tcar "interest rate"\ny\tcat dog', { column: "topic" })).toEqual(TWO);
});

test("pairs ignore further columns, and a bad line costs only itself", async () => {
  const pairs = await all(
    readPairs(saved("p.csv", 'Word 1,Word 2,Human\nbank#n#1,cat%1:05:00::,3.1\nalone,,2\n"a,b\na,b,1\n')),
  );
  expect(pairs).toEqual([
    { a: "bank#n#1", b: "cat%1:05:00::" },
    expect.stringMatching(/p\.csv:3: expected two words/),
    expect.stringMatching(/p\.csv:4: a quote is never closed/),
    { a: "a", b: "b" },
  ]);
});

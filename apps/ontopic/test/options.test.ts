import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createScorer } from "@ontopic/measures";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../test/support.ts";
import { open } from "../dist/index.js";
import { ontopic as command, ROOT, records } from "./run.ts";

const ontopic = await open();
const WORDS = ["judge", "jury", "prison"];
const own = { name: "own", total: async () => 1, count: async () => [1] };

test.each([
  [() => open({ count: "x" }), /Did you mean "counts"/],
  [() => open("x"), /must be an object/],
  [() => open({ threads: "2" }), /threads must be a whole number/],
  [() => open({ counts: {} }), /counts must be/],
  [() => open({ counts: own, window: 10 }), /window means nothing/],
  [() => open({ measures: ["npim"] }), /Did you mean "npmi"/],
  [() => open({ method: "leks" }), /Did you mean "lesk"/],
  [() => open(JSON.parse('{"__proto__": 1}')), /unknown option/],
  [() => ontopic.count(WORDS, { counts: "builtin" }), /fixed by open/],
  [() => ontopic.segment("x", { segment: 3 }), /Did you mean "segments"/],
  [() => ontopic.score("x", { sentence_per_line: true }), /Did you mean "sentencePerLine"/],
  [() => ontopic.score("x", { segments: 3 }), /means nothing for score\(\).*segment\(\)/],
  [() => ontopic.score("x", { explain: "no" }), /true or false/],
  [() => ontopic.score("x", { markup: "markdwn" }), /Did you mean "markdown"/],
  [() => ontopic.score("x", new AbortController().signal), /must be an object/],
  [() => ontopic.group(WORDS, ["npmi"]), /must be an object/],
  [() => ontopic.group(WORDS, { measures: [] }), /at least one measure/],
  [() => ontopic.group(WORDS, { measures: "wup" }), /unknown measure/],
  [() => ontopic.groupAll([], { measure: "npmi" }).next(), /Did you mean "measures"/],
])("%s is a bad option", async (call, message) => {
  await expect(call()).rejects.toMatchObject({ code: "BAD_OPTION", message: expect.stringMatching(message) });
});

test("a default reaches only the calls that it means something for", async () => {
  const set = await open({ measures: ["npmi", "wup"], segments: 2, method: "lesk", threads: undefined });
  expect(Object.keys((await set.group(WORDS)).measures)).toEqual(["npmi"]);
  expect(Object.keys((await set.similarity("car", "bus")).measures)).toEqual(["wup"]);
  expect(await set.count(WORDS)).toEqual(await ontopic.count(WORDS));
});

test("the scorer takes measures as the API does", async () => {
  const { measures } = await createScorer(ontopic.resources).group(WORDS, { measures: "all" });
  expect(measures).toEqual((await ontopic.group(WORDS, { measures: ["all"] })).measures);
  expect(measures).toHaveProperty("c-v");
});

test.each([
  [["group", "a", "b", "--column", "x"], /--column .* needs --file/],
  [["count", "a", "--encoding", "latin1"], /--encoding .* needs --file/],
  [["count", "a", "--counts", "builtin", "--counts", "other"], /--counts is given twice/],
  [["count", "a", "--out", ""], /--out must be/],
  [["segment", "-", "--segments", "1.5"], /--segments must be a whole number/],
  [["segment", "-", "--measures", "npmi"], /unknown option/],
])("%j is wrong usage", (args, message) => {
  expect(command(args)).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test("repeated files and measures add up", () => {
  const [a, b] = ["cat dog", "sun moon"].map((words) => {
    const path = join(scratchFolder(), "list.txt");
    writeFileSync(path, words);
    return path;
  });
  const groups = records(["group", "-f", a, "-f", b, "-m", "npmi", "-m", "umass"]);
  expect(groups.map(({ words }) => words.join(" "))).toEqual(["cat dog", "sun moon"]);
  expect(Object.keys(groups[0].measures)).toEqual(["npmi", "umass"]);
});

test("the types accept what works, and refuse what would not", () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(`${ROOT}apps/ontopic`, join(folder, "node_modules/ontopic"));
  const refused = [
    'open({ count: "x" })',
    'open({ method: "leks" })',
    'o.group([], { measures: ["npim"] })',
    'o.group([], { measures: "wup" })',
    'o.score("", { segments: 2 })',
    'o.count([], { counts: "builtin" })',
    'o.scoreAll("hello")',
  ];
  const program = `import { open, readDocuments, readGroups, readPairs } from "ontopic";
    const o = await open({ measures: "wup,lin", method: "lesk", window: 10 });
    const id: string = (await o.group([["cat", 0.5]], { measures: ["npmi", "homogeneity"], explain: true })).id;
    o.similarity(id, "b", { measures: "all" });
    o.groupAll(readGroups("f")), o.similarityAll(readPairs("f")), o.disambiguateAll(readDocuments(["f"]));
    ${refused.map((line) => `// @ts-expect-error\n${line};`).join("\n")}`;
  writeFileSync(join(folder, "program.mts"), program);
  const flags = `--noEmit --strict --skipLibCheck --module nodenext --types node --typeRoots ${ROOT}node_modules/@types`;
  const { status, stdout } = spawnSync(`${ROOT}node_modules/.bin/tsc`, [...flags.split(" "), "program.mts"], {
    cwd: folder,
    encoding: "utf8",
  });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});

test("the flags of word lists reach their reader", () => {
  const wordsOf = (args, input) => records([...args, "-f", "-"], input).map(({ words }) => words.join("|"));
  const table = "cat,sun\ndog,moon\ncow,star\n";
  expect(wordsOf(["group", "--layout", "columns", "--no-header"], table)).toEqual(["cat|dog|cow", "sun|moon|star"]);
  expect(wordsOf(["group", "--header"], table)).toEqual(["dog|moon", "cow|star"]);
  expect(records(["group", "-f", "-"], "Topic 7: cat dog cow\nTopic 9: sun moon star\n").map(({ id }) => id)).toEqual([
    expect.stringContaining("7"),
    expect.stringContaining("9"),
  ]);
  const phrases = join(scratchFolder(), "phrases.csv");
  writeFileSync(phrases, "interest rate\ninflation,bank\n");
  expect(records(["count", "-f", phrases])[0].words).toEqual(["interest rate"]);
  expect(command(["score", "samples/texts/bread.txt", "--column", "body"]).status).toBe(2);
});

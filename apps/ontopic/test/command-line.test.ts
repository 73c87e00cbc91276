import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../../../test/support.ts";
import { BIN, ontopic, ROOT, records } from "./run.ts";

const BREAD = readFileSync(`${ROOT}samples/texts/bread.txt`, "utf8");

describe("exit status", () => {
  test.each([
    [["scroe", "x"], /Did you mean score/],
    [["group", "a", "b", "--measures", "npim"], /Did you mean "npmi"/],
    [["wsd", "-", "--method", "leks"], /Did you mean "lesk"/],
    [["count", "a", "--counts", "wikipeda"], /Did you mean "wikipedia"/],
    [["score", "-", "--format", "key"], /unknown format/],
    [["similarity", "car"], /two words or --file/],
    [["score", "-", "--threads", "0"], /at least 1/],
    [["score", "-", "--encoding", "klingon"], /unknown encoding/],
  ])("%j is wrong usage", (args, message) => {
    expect(ontopic(args, "text")).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
  });

  test("a bad record costs only itself", () => {
    const { status, stdout, stderr } = ontopic(
      ["segment", "-", "--format", "json"],
      '{"id":"a","text":"x"}\n{"id":\n{"id":"c","text":"y"}\n',
    );
    expect([status, JSON.parse(stdout).map(({ id }) => id)]).toEqual([1, ["a", "c"]]);
    expect(stderr).toMatch(/^ontopic: stdin:2: not valid JSON[^\n]*\n$/);
  });

  test("a group over the limit is refused, and the next is scored", () => {
    const long = Array.from({ length: 1001 }, (_, i) => `w${i}x`).join(" ");
    const { status, stdout, stderr } = ontopic(["group", "--file", "-", "--format", "jsonl"], `${long}\ncat dog`);
    expect([status, JSON.parse(stdout).words]).toEqual([1, ["cat", "dog"]]);
    expect(stderr).toMatch(/1,?000 words/);
  });

  test.each(["", "the of and", "volcano", "Der Hund läuft durch den Garten und bellt die Katze an."])(
    "%j scores null, with the reason",
    (text) => {
      const { status, stdout } = ontopic(["score", "-", "--format", "jsonl"], text);
      const { homogeneity, percentile, measures, notes } = JSON.parse(stdout);
      expect([status, new Set([homogeneity, percentile, ...Object.values(measures)])]).toEqual([0, new Set([null])]);
      expect(notes.length).toBeGreaterThan(0);
    },
  );
});

test.each([
  "",
  "score",
  "group",
  "similarity",
  "wsd",
  "segment",
  "count",
  "serve",
  "index",
  "index build",
  "index info",
  "evaluate",
  "data",
  "data list",
  "data fetch",
])("ontopic %s --help has an example", (command) => {
  expect(ontopic([...command.split(" ").filter(Boolean), "--help"]).stdout).toMatch(/Examples?:\n {2}ontopic /);
});

describe("--out", () => {
  test("a failed run leaves the file as it was, and an input is never overwritten", () => {
    const out = join(scratchFolder(), "out.txt");
    writeFileSync(out, "old");
    expect(ontopic(["score", "no-such-file", "--out", out]).status).toBe(1);
    expect(ontopic(["score", out, "--out", out]).status).toBe(2);
    expect(readFileSync(out, "utf8")).toBe("old");
  });

  test("Ctrl-C leaves no half-written file", async () => {
    const folder = scratchFolder();
    const child = spawn(process.execPath, [BIN, "segment", "-", "--out", join(folder, "out")]);
    child.stdin.on("error", () => {}).write(`${JSON.stringify({ text: BREAD })}\n`.repeat(3000));
    while (readdirSync(folder).length === 0) await setTimeout(20);
    child.kill("SIGINT");
    expect((await once(child, "exit"))[0]).toBe(130);
    expect(readdirSync(folder)).toEqual([]);
  });
});

test("output piped into head stops quietly, and a full disk is a clear error", () => {
  const shell = (rest) =>
    spawnSync("sh", ["-c", `"${process.execPath}" "${BIN}" wsd - --method first-sense ${rest}`], {
      input: BREAD.repeat(200),
      encoding: "utf8",
    });
  expect(shell("| head -1")).toMatchObject({ stdout: "stdin\n", stderr: "" });
  if (process.platform === "linux")
    expect(shell("> /dev/full")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^ontopic: cannot write.*no space[^\n]*\n$/),
    });
});

describe("users' text stays text", () => {
  test("inert in a spreadsheet", () => {
    expect(ontopic(["count", "=1+1", 'a"b', "--format", "csv"]).stdout).toMatch(
      /^words,count,total\n"'=1\+1, a""b",\d+,\d+\n$/,
    );
  });

  test("free of control codes in a table, which fits the width", () => {
    const { stdout } = ontopic(["score", "-", "--measures", "all"], JSON.stringify({ id: "a\x1b[2Jb", text: BREAD }), {
      COLUMNS: "60",
    });
    expect(stdout).toContain("a [2Jb");
    expect(Math.max(...stdout.split("\n").map((line) => line.length))).toBeLessThanOrEqual(60);
  });

  test("constructor and __proto__ are ordinary words", () => {
    expect(records(["group", "constructor", "builder", "__proto__"])[0].homogeneity).toBeGreaterThan(0);
  });
});

test("--format key names the instances of an annotated corpus", () => {
  const xml =
    '<corpus><text id="d"><sentence><wf lemma="big" pos="ADJ">Big</wf><instance id="d.1" lemma="cat" pos="NOUN">cats</instance></sentence></text></corpus>';
  expect(ontopic(["wsd", "-", "--method", "first-sense", "--format", "key"], xml).stdout).toBe("d.1 cat%1:05:00::\n");
});

test("an index counts the corpus that it was built from", () => {
  const index = join(scratchFolder(), "index");
  expect(ontopic(["index", "build", "samples/texts", "--unit", "paragraph", "--out", index]).status).toBe(0);
  // Nine paragraphs; all three about bread hold "dough" and "loaf", and one other has "interest rate".
  expect(records(["count", "--file", "-", "--counts", index], "loaves,dough\nInterest_Rates\n")).toEqual([
    { words: ["loaves", "dough"], count: 3, total: 9 },
    { words: ["Interest_Rates"], count: 1, total: 9 },
  ]);
});

test.each(["score", "wsd", "segment"])("%s gives the same bytes on any number of threads", (command) => {
  const words = ["bread", "newsletter", "diary"].flatMap((name) =>
    readFileSync(`${ROOT}samples/texts/${name}.txt`, "utf8").split(" "),
  );
  const corpus = Array.from({ length: 2000 }, (_, i) =>
    JSON.stringify({ text: words.slice(i % 300, 300 + (i % 211)).join(" ") }),
  ).join("\n");
  const [one, three] = ["1", "3"].map(
    (threads) => ontopic([command, "-", "--format", "jsonl", "--threads", threads], corpus).stdout,
  );
  expect(one.split("\n")).toHaveLength(2001);
  expect(three === one).toBe(true);
});

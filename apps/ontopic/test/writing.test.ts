import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../test/support.ts";
import { BIN } from "./run.ts";

const TEXT = "The judge sent the jury out. The court heard the appeal.\n";

/** A shell in a new folder that holds a.txt, notes/b.txt and an earlier result, old.csv. */
function workplace() {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, "notes"));
  for (const name of ["a.txt", "notes/b.txt"]) writeFileSync(join(cwd, name), TEXT);
  writeFileSync(join(cwd, "old.csv"), "old");
  const define = `ontopic() { "${process.execPath}" "${BIN}" "$@"; }`;
  return {
    sh: (line) => spawnSync("sh", ["-c", `${define}\n${line}`], { cwd, encoding: "utf8" }),
    read: (name) => readFileSync(join(cwd, name), "utf8"),
  };
}

test.each([
  "ontopic score notes --out notes/b.txt",
  "ontopic score - --out a.txt < a.txt",
  "ontopic group -f - --out a.txt < a.txt",
  "ontopic count -f old.csv -f a.txt --out ./notes/../a.txt",
  "ontopic group cat dog --ic a.txt --out a.txt",
  "ontopic wsd notes --domains a.txt --out a.txt",
  "ontopic count cat --counts notes --out notes/b.txt",
  "ontopic count cat --wordnet notes --out notes/b.txt",
  "ln a.txt hard; ontopic segment a.txt --out hard",
  "ln -s notes/b.txt soft; ontopic segment notes --out soft",
  "ln -s ../a.txt notes/soft.txt; ontopic segment notes --out a.txt",
  "ontopic segment a.txt >> a.txt",
  "ontopic index build notes/b.txt --out notes",
  "ln -s b.txt notes/results.json; ontopic evaluate --counts notes --out notes",
])("an input is never overwritten: %s", (line) => {
  const { sh, read } = workplace();
  expect(sh(line)).toMatchObject({ status: 2, stderr: expect.stringMatching(/^ontopic: .*overwritten.*\n$/) });
  expect([read("a.txt"), read("notes/b.txt")]).toEqual([TEXT, TEXT]);
});

test.each([
  ["chmod 444 old.csv; ontopic segment a.txt --out old.csv", /read-only/],
  ["ontopic segment a.txt --out a.txt/x", /not a directory/],
  ["ontopic segment a.txt --out notes", /is a folder/],
  ["ln -s loop loop; ontopic segment a.txt --out loop", /symbolic links/],
  ["ontopic index build notes --out old.csv", /not a folder/],
  ["ontopic evaluate --out old.csv", /not a directory/],
  ["ontopic segment mistyped a.txt --out old.csv", /mistyped: no such file/],
  ["ontopic count -f a.txt -f mistyped --out old.csv", /mistyped: no such file/],
  ["printf '\\0\\1' > bad.txt; ontopic segment a.txt bad.txt --out old.csv", /bad.txt.*\nold.csv is left as it was/],
  ["gzip < a.txt | head -c 30 > c.txt.gz; ontopic segment a.txt c.txt.gz --out old.csv", /old.csv is left as it was/],
  [
    `printf '{"text":"x"}\\n{\\n{\\n' > r.jsonl; ontopic segment r.jsonl --out old.csv`,
    /2 of 3 records.*left as it was/,
  ],
])("a path or a file that fails costs no earlier result: %s", (line, message) => {
  const { sh, read } = workplace();
  const { status, stdout, stderr } = sh(line);
  expect({ status, stdout, stderr }).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(message) });
  expect(stderr).not.toMatch(/\n +at /);
  expect(read("old.csv")).toBe("old");
  expect(sh("ls -A").stdout).not.toContain(".tmp");
});

test("nor an earlier index", () => {
  const { sh } = workplace();
  sh("ontopic index build a.txt notes --out index; printf '\\0\\1' > bad.txt");
  for (const bad of ["mistyped", "bad.txt"]) expect(sh(`ontopic index build a.txt ${bad} --out index`).status).toBe(1);
  expect(JSON.parse(sh("ontopic index info index --format json").stdout).documents).toBe(2);
});

test("nor an earlier evaluation whose data is absent now", () => {
  const { sh, read } = workplace();
  const earlier = '{"experiments":[{"name":"word-pairs"}]}';
  const line = `echo '${earlier}' > notes/results.json; ontopic evaluate word-pairs --data mistyped --out notes`;
  expect([sh(line).status, read("notes/results.json").trim()]).toEqual([1, earlier]);
});

test("where nothing would be lost, the rest is written", () => {
  const { sh, read } = workplace();
  expect(sh("ontopic segment mistyped a.txt")).toMatchObject({ status: 1, stdout: expect.stringContaining("a.txt") });
  expect(sh("printf '\\0\\1' > bad.txt; ontopic segment bad.txt a.txt --out new.csv").status).toBe(1);
  expect(read("new.csv")).toContain("a.txt");
  const lines = `{"id":"good","text":"x"}\\n{"id":\\n`;
  expect(sh(`printf '${lines}' > r.jsonl; ontopic segment r.jsonl --out old.csv`).status).toBe(1);
  expect(read("old.csv")).toContain("good");
});

test.each(["/dev/stdout >>", "/dev/stderr 2>>", "/dev/fd/3 3>>"])("--out %s adds to the file", (out) => {
  const { sh, read } = workplace();
  expect(sh(`ontopic count cat --format jsonl --out ${out} old.csv`).status).toBe(0);
  expect(read("old.csv")).toMatch(/^old\{"words":\["cat"\].*\n$/);
});

test("--out writes into a pipe, and through a link to a file that is not there yet", () => {
  const { sh, read } = workplace();
  expect(sh("mkfifo pipe; cat pipe & ontopic count cat --out pipe; wait").stdout).toContain("cat");
  sh("ln -s notes/new.txt link; ontopic count cat --out link");
  expect(read("notes/new.txt")).toContain("cat");
});

test("output into the input folder is not read as input", () => {
  const { sh, read } = workplace();
  expect(sh("ontopic segment notes --format jsonl > notes/out.txt").status).toBe(0);
  expect(JSON.parse(read("notes/out.txt")).id).toBe("notes/b.txt");
  expect(sh("ontopic segment notes --out notes/out.txt").status).toBe(0);
  expect(sh("ontopic segment notes --out notes/out.txt").stderr).toMatch(/earlier result, remove it/);
});

test.each([
  ["score", "r.html"],
  ["score", "r.csv"],
  ["score", "r.json"],
  ["segment", "r.csv"],
  ["segment", "r.jsonl"],
  ["wsd", "r.csv"],
  ["wsd", "r.jsonl"],
])("%s may be run again with its %s in the input folder", (command, name) => {
  const { sh, read } = workplace();
  const line = `ontopic ${command} notes --out notes/${name}`;
  sh(line);
  const first = read(`notes/${name}`);
  expect(sh(line)).toMatchObject({ status: 0, stderr: "" });
  expect(read(`notes/${name}`)).toBe(first);
});

test("another command's records in a folder are input, and its page is not", () => {
  const { sh } = workplace();
  sh("ontopic segment a.txt --out notes/r.csv; ontopic segment a.txt --out notes/r.html");
  expect(sh("ontopic score notes --out notes/r.csv").status).toBe(2);
  const { stdout, stderr } = sh("ontopic score notes --format jsonl");
  expect(stdout.match(/(?<=^\{"id":")[^"]+/gm)).toEqual(["notes/b.txt", "a.txt"]);
  expect(stderr).toBe("ontopic: skipped notes/r.html, a page of earlier results\n");
});

test("the extension gives the format, unless --format does", () => {
  const { sh, read } = workplace();
  const starts = {
    "r.HTML": /^<!doctype html/i,
    "r.json": /^\[\n\{/,
    "r.jsonl": /^\{/,
    "r.csv": /^words,/,
    r: /^words /,
  };
  for (const [name, start] of Object.entries(starts)) {
    sh(`ontopic count cat --out ${name}`);
    expect(read(name)).toMatch(start);
  }
  sh("ontopic count cat --out r.html --format csv");
  expect(read("r.html")).toMatch(/^words,/);
  expect(sh("ontopic count cat --out r.xlsx")).toMatchObject({ status: 2, stderr: expect.stringMatching(/no .xlsx/) });
});

test("too much for one page is refused", () => {
  const { sh } = workplace();
  expect(sh("yes 'The judge spoke.' | head -c 9000000 | ontopic wsd - --format html")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/at most 8 MB/),
  });
});

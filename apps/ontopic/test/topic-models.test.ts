import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeEach, describe, expect, it, vi } from "vitest";
import { open } from "../dist/index.js";
import { ontopic, records } from "./run.js";

const root = mkdtempSync(join(tmpdir(), "ontopic-models-"));
afterAll(() => rmSync(root, { recursive: true }));
let cache: string;
beforeEach(() => {
  cache = mkdtempSync(join(root, "cache-"));
  vi.stubEnv("ONTOPIC_CACHE", cache);
});
const indexes = () => readdirSync(join(cache, "corpora")).map((name) => join(cache, "corpora", name));

function file(name: string, content: string | Buffer) {
  writeFileSync(join(root, name), content);
  return join(root, name);
}

const SUBJECTS = ["judge jury court trial", "dough flour yeast oven", "planet orbit comet galaxy"];
const LISTS = SUBJECTS.map((subject) => subject.split(" "));
/** Each lacks one word of its subject, so each pair meets in 10 of the 60, and each word is in 15. */
const DOCUMENTS = Array.from({ length: 60 }, (_, i) => LISTS[i % 3]!.toSpliced(i % 4, 1).join(" "));
const NPMI = Math.log(10 / 60 / (15 / 60) ** 2) / -Math.log(10 / 60);
const good = file("good.txt", SUBJECTS.join("\n"));
const repetitive = file("repetitive.txt", [SUBJECTS[0], SUBJECTS[0], SUBJECTS[1]].join("\n"));

const api = await open();
const npmiOn = async (corpus, options = {}, judge = api) =>
  (await judge.topics(LISTS, { corpus, ...options })).measures.npmi;

describe("topics", () => {
  it("prints what the API returns, in the input's order", async () => {
    const corpus = file("documents.txt", DOCUMENTS.join("\n"));
    const [first, second] = records(["topics", repetitive, good, "--corpus", corpus]);
    expect(second).toEqual(await api.topics({ id: good, topics: LISTS }, { corpus: DOCUMENTS }));
    expect(first.topics.map(({ duplicateOf }) => duplicateOf)).toEqual([null, "0", null]);
  });

  it("ranks the models for people, and names the duplicate", () => {
    const { stdout } = ontopic(["topics", repetitive, good], "", { COLUMNS: "160" });
    expect(stdout).toMatch(/good\.txt.*repetitive\.txt.*Repeats topic 0/s);
  });

  it("writes a row a topic, and a page with the plot", () => {
    expect(ontopic(["topics", repetitive, good, "--format", "csv"]).stdout.trim().split("\n")).toHaveLength(7);
    expect(ontopic(["topics", repetitive, good, "--format", "html"]).stdout.match(/<circle/g)).toHaveLength(2);
  });

  it("loses only the model that cannot be read", () => {
    const { status, stdout, stderr } = ontopic(["topics", file("empty.txt", ""), good, "--format", "jsonl"]);
    expect([status, JSON.parse(stdout).id]).toEqual([1, good]);
    expect(stderr).toContain("empty.txt");
  });

  it("never writes over the corpus", () => {
    const corpus = file("kept.txt", DOCUMENTS.join("\n"));
    expect(ontopic(["topics", good, "--corpus", corpus, "--out", corpus]).status).toBe(2);
    expect(readFileSync(corpus, "utf8")).toBe(DOCUMENTS.join("\n"));
  });

  it.each([
    [["judge", "jury"], {}, "MALFORMED_INPUT"],
    [LISTS, { corpus: [[[0, 1]]] }, "MALFORMED_INPUT"],
    [LISTS, { corpus: ["a text", ["tokens"]] }, "MALFORMED_INPUT"],
    [LISTS, { corpus: [] }, "MALFORMED_INPUT"],
    [LISTS, { corpus: join(root, "nowhere") }, "FILE_NOT_FOUND"],
    [LISTS, { corpusColumn: "body" }, "BAD_OPTION"],
  ])("refuses %j with %j", async (lists, options, code) => {
    await expect(api.topics(lists, options)).rejects.toMatchObject({ code });
  });
});

describe("a corpus", () => {
  const folder = (name: string, texts: string[]) => {
    mkdirSync(join(root, name));
    for (const [i, text] of texts.entries()) file(`${name}/${i}.txt`, text);
    return join(root, name);
  };

  it.each([
    ["strings", () => [...DOCUMENTS, null]],
    ["tokens", () => DOCUMENTS.map((text) => text.split(" "))],
    ["lines from Windows", () => file("windows.txt", `\ufeff${DOCUMENTS.join("\r\n")}\r\n`)],
    ["lines with a stray blank one", () => file("blank.txt", DOCUMENTS.toSpliced(10, 0, "").join("\n"))],
    ["wrapped paragraphs", () => file("wrapped.txt", DOCUMENTS.map((text) => text.replace(" ", "\n")).join("\n\n"))],
    ["Markdown", () => file("marked.md", DOCUMENTS.join("\n\n"))],
    ["JSON Lines", () => file("records.jsonl", DOCUMENTS.map((text) => JSON.stringify({ text })).join("\n"))],
    [
      "a file each",
      () =>
        folder(
          "each",
          DOCUMENTS.map((text) => text.replace(" ", "\n\n")),
        ),
    ],
    ["two files of lines", () => folder("two", [DOCUMENTS.slice(0, 20).join("\n"), DOCUMENTS.slice(20).join("\n")])],
  ])("counts the same documents as %s", async (_, corpus) => {
    expect(await npmiOn(corpus())).toBeCloseTo(NPMI, 6);
  });

  it("is read from the column that is named", async () => {
    const corpus = file(
      "table.csv",
      `body,other\n${DOCUMENTS.map((text) => `${text},${SUBJECTS.join(" ")}`).join("\n")}`,
    );
    expect(await npmiOn(corpus, { corpusColumn: "body" })).toBeCloseTo(NPMI, 6);
    expect(await npmiOn(corpus, { corpusColumn: "other" })).not.toBeCloseTo(NPMI, 1);
    await expect(npmiOn(corpus)).rejects.toThrow("--corpus-column");
  });

  it("keeps a token such as new_york whole", async () => {
    const corpus = Array.from({ length: 60 }, (_, i) => (i % 2 ? ["new_york", "subway"] : ["new", "york", "minster"]));
    const npmi = async (words) => (await api.group(words, { corpus, measures: "npmi" })).measures.npmi;
    expect(await npmi(["new_york", "subway"])).toBeCloseTo(1, 6);
    expect(await npmi(["york", "subway"])).toBeLessThan(0);
  });

  it("is indexed once, and again when it changes", async () => {
    const corpus = file("changing.txt", DOCUMENTS.join("\n"));
    await npmiOn(corpus);
    const built = () => indexes().map((index) => statSync(join(index, "index.ontopic")).ctimeMs);
    const before = built();
    expect(await npmiOn(corpus, {}, await open())).toBeCloseTo(NPMI, 6);
    expect(built()).toEqual(before);
    file("changing.txt", DOCUMENTS.join("\n").replace("jury", "oven"));
    expect(await npmiOn(corpus)).not.toBeCloseTo(NPMI, 6);
  });

  it("is seen to change in place", async () => {
    const corpus = DOCUMENTS.map((text) => text.split(" "));
    await npmiOn(corpus);
    corpus[0]![0] = "oven";
    expect(await npmiOn(corpus)).not.toBeCloseTo(NPMI, 6);
  });

  it("needs no sound cache", async () => {
    await npmiOn(DOCUMENTS, {}, await open());
    for (const name of readdirSync(indexes()[0]!)) writeFileSync(join(indexes()[0]!, name), "damaged");
    expect(await npmiOn(DOCUMENTS, {}, await open())).toBeCloseTo(NPMI, 6);
    vi.stubEnv("ONTOPIC_CACHE", good);
    expect(await npmiOn(DOCUMENTS, {}, await open())).toBeCloseTo(NPMI, 6);
  });

  it("stays in the cache only while it is among the last sixteen", async () => {
    for (let i = 0; i < 18; i++) await npmiOn([...DOCUMENTS, `word${i}`]);
    expect(indexes()).toHaveLength(16);
  });
});

import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { OntopicError } from "@ontopic/core";
import fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { dataPath, describeWith, describeWithData, scratchFolder } from "../../../test/support.js";
import {
  type Analyzer,
  buildIndex,
  type CorpusText,
  type LoadOptions,
  loadOpenSearch,
  openIndex,
  openSearchInfo,
  openService,
  plainAnalyzer,
} from "../dist/index.js";
import { bruteForce, corpus } from "./brute-force.js";

const SERVER = process.env.ONTOPIC_TEST_OPENSEARCH;
const PLAIN = { analyzer: plainAnalyzer, unit: "document" } as const;

/** A name of its own on the server, cleared when the test ends. */
function place(shards = 3) {
  const name = `ontopic-test-${crypto.randomUUID()}`;
  const spec = `opensearch+${SERVER}/${name}?shards=${shards}&replicas=0`;
  const indexes = async () => Object.keys((await (await fetch(`${SERVER}/${name}*`)).json()) as object);
  onTestFinished(async () => {
    for (const index of await indexes()) await fetch(`${SERVER}/${index}`, { method: "DELETE" });
  });
  const open = async (analyzer: Analyzer = plainAnalyzer) => {
    const source = await openService(spec, { analyzers: [analyzer] });
    onTestFinished(() => source.close!());
    return source;
  };
  const load = (texts: Iterable<CorpusText>, options: Partial<LoadOptions> = {}) =>
    loadOpenSearch(texts, spec, { ...PLAIN, ...options });
  return { name, spec, indexes, open, load };
}

describeWith(Boolean(SERVER), "set ONTOPIC_TEST_OPENSEARCH to a server's address", "a real OpenSearch", () => {
  it("counts as brute force does, on any number of shards", async () => {
    const long = "x".repeat(255);
    const odd = [
      "AND",
      "-b",
      "a*",
      '"',
      "\\",
      "é",
      "e\u0301",
      "😀",
      "__proto__",
      "a\u001cb",
      "\ud800",
      "\ud801",
      long,
      `${long}a`,
    ];
    const word = fc.oneof({ arbitrary: fc.constantFrom("a", "b", "c", "A"), weight: 3 }, fc.constantFrom(...odd));
    const words = (maxLength: number) => fc.array(word, { minLength: 1, maxLength }).map((list) => list.join(" "));
    const documents = fc.array(fc.array(words(12), { minLength: 1, maxLength: 3 }), { maxLength: 40, size: "max" });
    const queries = fc.array(fc.array(words(3), { minLength: 1, maxLength: 3 }), { minLength: 60, maxLength: 60 });
    const shards = fc.integer({ min: 1, max: 5 });
    const property = fc.asyncProperty(documents, queries, shards, fc.boolean(), async (lines, asked, count, whole) => {
      const { load, open } = place(count);
      const texts = lines.map((document) => document.join("\n"));
      await load(corpus(texts), { unit: whole ? "document" : "paragraph" });
      const source = await open();
      const units = whole ? texts : lines.flat();
      const all = [...asked, ...odd.map((term) => [term])];
      expect(await source.count(all)).toEqual(bruteForce(units, all));
      expect(await source.total()).toBe(units.length);
    });
    await fc.assert(property, { numRuns: 8 });
  });

  it("counts past 10,000, and says what it holds", async () => {
    const { load, open, spec } = place();
    await load(corpus(Array.from({ length: 12_000 }, (_, i) => `all n${i % 600}`)));
    const queries = Array.from({ length: 600 }, (_, i) => ["all", `n${i}`]);
    expect(await (await open()).count([["all"], [" "], ...queries])).toEqual([12_000, 0, ...queries.map(() => 20)]);
    expect(await openSearchInfo(spec)).toMatchObject({ analyzer: "plain", units: 12_000, tokens: 24_000, shards: 3 });
  });

  it("puts queries through the analyzer that it was loaded with", async () => {
    const initials = { name: "initials", analyze: (text: string) => text.match(/\b\w/g) ?? [] };
    const { load, open } = place();
    await load(corpus(["red fox", "fat rat"]), { analyzer: initials });
    expect(await (await open(initials)).count([["ripe fig"], ["ripe", "fig"]])).toEqual([1, 2]);
    await expect(open()).rejects.toThrow('needs the analyzer "initials"');
  });

  it("replaces an index only when asked, and only once the new one is whole", async () => {
    const { load, open, indexes } = place();
    function* broken() {
      yield* corpus(Array(10_001).fill("new"));
      throw new Error("the disk broke");
    }
    await expect(load(broken())).rejects.toThrow("the disk broke");
    await expect(open()).rejects.toThrow("no such index");
    await load(corpus(["old"]));
    await expect(load(corpus(["new"]))).rejects.toMatchObject({ code: "ALREADY_EXISTS" });
    await expect(load(broken(), { replace: true })).rejects.toThrow("the disk broke");
    const before = await open();
    expect(await before.count([["old"], ["new"]])).toEqual([1, 0]);
    await load(corpus(["new"]), { replace: true });
    expect(await (await open()).count([["old"], ["new"]])).toEqual([0, 1]);
    expect(await before.count([["old"], ["new"]])).toEqual([0, 1]);
    for (const texts of [[], [...corpus(["part"]), { error: new OntopicError("FILE_NOT_FOUND", "typo") }]]) {
      await expect(load(texts, { replace: true, onFailure() {} })).rejects.toThrow(/no words|is unchanged/);
    }
    expect(await before.count([["part"], ["new"]])).toEqual([0, 1]);
    expect(await indexes()).toHaveLength(1);
  });

  it("keeps one whole index when several loads of a name meet", async () => {
    const { load, open, indexes } = place(1);
    for (const replace of [false, true]) {
      const loads = await Promise.allSettled([..."abcd"].map((word) => load(corpus([word, word]), { replace })));
      expect(loads.map(({ status }) => status)).toContain("fulfilled");
      expect((await (await open()).count([["a"], ["b"], ["c"], ["d"]])).sort()).toEqual([0, 0, 0, 2]);
      expect(await indexes()).toHaveLength(1);
    }
  });

  it("leaves an index that it did not make alone", async () => {
    const { load, name, indexes } = place();
    await fetch(`${SERVER}/${name}`, { method: "PUT" });
    await expect(load(corpus(["new"]), { replace: true })).rejects.toThrow("ontopic did not make it");
    expect(await indexes()).toEqual([name]);
  });

  describeWithData("with Wikipedia", () => {
    it("counts paragraphs as the embedded index and brute force do", async () => {
      const [first] = readdirSync(dataPath("wikipedia")).sort();
      const bytes = readFileSync(dataPath("wikipedia", first!));
      const text = (first!.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString();
      const paragraphs = text
        .split("\n")
        .filter((line) => line.length > 200)
        .slice(0, 2000);
      const queries = paragraphs.slice(0, 100).flatMap((paragraph) => {
        const [a, b, c, d] = paragraph.trim().split(/\s+/).slice(3) as [string, string, string, string];
        return [[a], [a, d], [`${a} ${b}`, "the"], [`${b} ${c} ${d}`]];
      });
      const { load, open } = place(4);
      const folder = scratchFolder();
      await load(corpus(paragraphs));
      await buildIndex(corpus(paragraphs), folder, PLAIN);
      const embedded = await openIndex(folder, { analyzers: [plainAnalyzer] });
      const counts = await (await open()).count(queries);
      expect(counts).toEqual(bruteForce(paragraphs, queries));
      expect(counts).toEqual(await embedded.count(queries));
    });
  });
});

import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { OntopicError, PackedFiles, type Progress, writePackedFile } from "@ontopic/core";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { scratchFolder } from "../../../test/support.js";
import { type BuildOptions, buildIndex, indexInfo, openIndex, plainAnalyzer } from "../dist/index.js";
import { corpus } from "./brute-force.js";
import { slowOnMainThread } from "./slow-analyzer.js";

const PLAIN = { analyzer: plainAnalyzer, unit: "paragraph", segmentSize: 1 } as const;
const build = (folder: string, texts: string[], options: Partial<BuildOptions> = {}) =>
  buildIndex(corpus(texts), folder, { ...PLAIN, ...options });
const count = async (folder: string, term: string) =>
  (await (await openIndex(folder, { analyzers: [plainAnalyzer] })).count([[term]]))[0];
const content = (folder: string) =>
  new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
const refusal = (code: string) => ({ code, message: expect.stringContaining("ontopic index build") });

describe("building an index", () => {
  it("reports progress, and what the index holds", async () => {
    const folder = join(scratchFolder(), "new", "index");
    const progress: Progress[] = [];
    const info = await build(folder, ["a b\nc", "a d e"], { onProgress: (step) => progress.push(step) });
    const bytes = [...content(folder).values()].reduce((sum, file) => sum + file.length, 0);
    expect(info).toMatchObject({ analyzer: "plain", unit: "paragraph", documents: 2, units: 3, words: 6, bytes });
    expect(await indexInfo(folder)).toEqual(info);
    expect(progress.map(({ done }) => done)).toEqual([1, 2]);
  });

  it("writes the same bytes on any number of threads", async () => {
    const [alone, together] = [scratchFolder(), scratchFolder()];
    const texts = Array.from({ length: 150 }, (_, i) => `all n${i % 7}\nm${i}`);
    const workerCalls = new Int32Array(new SharedArrayBuffer(4));
    await build(alone, texts, { threads: 1 });
    await build(together, texts, { threads: 3, analyzer: slowOnMainThread(workerCalls) });
    expect(workerCalls[0]).toBeGreaterThan(0);
    expect(content(together)).toEqual(content(alone));
  });

  it("replaces an index, with what a killed build left, and keeps other files", async () => {
    const [folder, fresh] = [scratchFolder(), scratchFolder()];
    await build(folder, ["old", "older", "oldest"]);
    mkdirSync(join(folder, `.ontopic-building-${spawnSync(process.execPath, ["--version"]).pid}-killed`));
    writeFileSync(join(folder, "notes.txt"), "mine");
    for (const place of [folder, fresh]) await build(place, ["new"]);
    expect(content(folder)).toEqual(content(fresh).set("notes.txt", Buffer.from("mine")));
  });

  it("lets a new index leave out a bad record if asked to, but never one that replaces another", async () => {
    const folder = scratchFolder();
    const error = new OntopicError("FILE_NOT_FOUND", "typo: no such file");
    const records = (text: string) => [...corpus([text]), { error }];
    const onFailure = vi.fn();
    await expect(buildIndex(records("old"), folder, PLAIN)).rejects.toBe(error);
    await buildIndex(records("old"), folder, { ...PLAIN, onFailure });
    expect(onFailure.mock.calls).toEqual([[error]]);
    const before = content(folder);
    await expect(buildIndex(records("new"), folder, { ...PLAIN, onFailure })).rejects.toThrow(/typo.*is unchanged/);
    expect(content(folder)).toEqual(before);
  });

  it("cuts by line, whatever ends the lines and wherever blank ones fall", async () => {
    expect(await build(scratchFolder(), ["a\nb\r\n\r\nc\rd\n"], { unit: "line" })).toMatchObject({ units: 4 });
  });

  it("never writes over a file, or into a folder that is not an index", async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "thesis.txt"), "mine");
    for (const path of [folder, join(folder, "thesis.txt")]) {
      await expect(build(path, ["a"])).rejects.toMatchObject({ code: "ALREADY_EXISTS" });
    }
    expect(content(folder)).toEqual(new Map([["thesis.txt", Buffer.from("mine")]]));
  });

  it("leaves the old index whole while it runs, and when it is aborted or its input fails", async () => {
    const folder = scratchFolder();
    await build(folder, ["old", "old"]);
    const before = content(folder);
    async function* interrupted(interrupt: () => void) {
      yield* corpus(["new", "new", "new"]);
      expect(await count(folder, "old")).toBe(2);
      interrupt();
    }
    const controller = new AbortController();
    const abort = () => controller.abort();
    const fail = () => {
      throw new Error("unreadable");
    };
    const aborted = buildIndex(interrupted(abort), folder, { ...PLAIN, signal: controller.signal });
    await expect(aborted).rejects.toMatchObject({ name: "AbortError" });
    await expect(buildIndex(interrupted(fail), folder, PLAIN)).rejects.toThrow("unreadable");
    expect(content(folder)).toEqual(before);
  });

  it("refuses a corpus without words, and leaves no folder behind", async () => {
    const folder = join(scratchFolder(), "index");
    await expect(build(folder, ["", " \n"])).rejects.toMatchObject({ code: "MALFORMED_INPUT" });
    expect(existsSync(folder)).toBe(false);
  });
});

describe("opening an index", () => {
  it("says how to make one where there is none", async () => {
    await expect(count(join(scratchFolder(), "absent"), "a")).rejects.toMatchObject(refusal("FILE_NOT_FOUND"));
    await expect(count(scratchFolder(), "a")).rejects.toMatchObject(refusal("DAMAGED_FILE"));
  });

  it("needs the analyzer that built it", async () => {
    const folder = scratchFolder();
    await build(folder, ["a"], { analyzer: { ...plainAnalyzer, name: "mine" } });
    await expect(count(folder, "a")).rejects.toMatchObject({
      code: "BAD_OPTION",
      message: expect.stringContaining('"mine"'),
    });
  });

  it("picks the analyzer's version that built it, and refuses one that it lacks", async () => {
    const [old, later] = [scratchFolder(), scratchFolder()];
    const cased = { name: "plain", version: 2, earlier: plainAnalyzer, analyze: (text: string) => text.split(" ") };
    await build(old, ["A", "a"]);
    await build(later, ["A", "a"], { analyzer: cased });
    const counts = async (folder: string) => (await openIndex(folder, { analyzers: [cased] })).count([["A"]]);
    expect([await counts(old), await counts(later)]).toEqual([[2], [1]]);
    await expect(count(later, "a")).rejects.toMatchObject(refusal("UNSUPPORTED_VERSION"));
  });

  it("keeps its counts when the index is built again, also for a thread that joins later", async () => {
    const [folder, files] = [scratchFolder(), new PackedFiles()];
    const open = (through: PackedFiles) => openIndex(folder, { analyzers: [plainAnalyzer], files: through });
    await build(folder, ["old", "old"]);
    const early = await open(files);
    await build(folder, ["new"]);
    const joined = await open(new PackedFiles(structuredClone(files.share())));
    const counts = [early, joined, await open(files)].map((source) => source.count([["old"], ["new"]]));
    expect((await Promise.all(counts)).join(" ")).toBe("2,0 2,0 0,1");
  });

  it("refuses a later format", async () => {
    const folder = scratchFolder();
    await writePackedFile(join(folder, "index.ontopic"), { kind: "index", version: 99, remedy: "" }, {}, {});
    await expect(count(folder, "a")).rejects.toMatchObject(refusal("UNSUPPORTED_VERSION"));
  });

  it("refuses any file that is gone, cut short or swapped, and can be built again", async () => {
    const folder = scratchFolder();
    await build(folder, ["a b", "a c"]);
    const files = content(folder);
    for (const [name, bytes] of files) {
      const path = join(folder, name);
      const others = [...files.values()].filter((other) => other !== bytes);
      for (const damaged of [null, Buffer.alloc(0), bytes.subarray(0, -8), ...others]) {
        if (damaged) writeFileSync(path, damaged);
        else rmSync(path);
        await expect(count(folder, "a")).rejects.toMatchObject(refusal("DAMAGED_FILE"));
        await expect(indexInfo(folder)).rejects.toMatchObject(refusal("DAMAGED_FILE"));
        await build(folder, ["a b", "a c"]);
      }
    }
    expect(content(folder)).toEqual(files);
  });

  it("gives the right count or a refusal, whichever byte changes", async () => {
    const folder = scratchFolder();
    await build(folder, ["a b\nb a", "a c"]);
    const change = [fc.constantFrom(...content(folder)), fc.nat(), fc.integer({ min: 1, max: 255 })] as const;
    const property = fc.asyncProperty(...change, async ([name, bytes], at, bits) => {
      writeFileSync(
        join(folder, name),
        bytes.map((byte, i) => (i === at % bytes.length ? byte ^ bits : byte)),
      );
      // Only the padding between sections has no checksum.
      expect([3, "DAMAGED_FILE"]).toContain(await count(folder, "a").catch((error) => error.code));
      writeFileSync(join(folder, name), bytes);
    });
    await fc.assert(property, { numRuns: 300 });
  });
});

import { execFile } from "node:child_process";
import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { mockServer } from "../../../test/mock-server.js";
import { describeWith, scratchFolder } from "../../../test/support.js";
import { open } from "../dist/index.js";
import { BIN, ontopic, ROOT, records } from "./run.js";

/** Leaves this process free to play the server. */
const run = (args, env = {}) =>
  new Promise((resolve) => {
    const options = { cwd: ROOT, env: { ...process.env, ONTOPIC_CACHE: scratchFolder(), ...env } };
    execFile(process.execPath, [BIN, ...args], options, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });

function corpusOf(...lines) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "corpus.txt"), lines.join("\n"));
  return { file: join(folder, "corpus.txt"), index: join(folder, "index") };
}

describe("a web service", () => {
  it("that charges is sent nothing for a long text, and the number is named", async () => {
    const { address, requests } = await mockServer(() => ({ json: { search_information: { total_results: 5 } } }));
    const args = ["score", "samples/texts", "--counts", `serpapi-google+${address}`];
    for (const limit of [[], ["--max-requests", "150"]]) {
      const { status, stdout, stderr } = await run([...args, ...limit], { SERPAPI_API_KEY: "k" });
      expect([status, stdout]).toEqual([1, ""]);
      expect(stderr).toMatch(/up to (\d+) requests.*--max-requests \1/s);
    }
    expect(requests).toEqual([]);
  });

  it("is asked again for a count of 2020, which serves with its date once the service is gone", async () => {
    let status = 200;
    const { address, requests } = await mockServer(() => ({ status, json: { meta: { count: 5 } } }));
    const cache = scratchFolder();
    const args = ["group", "judge", "jury", "--measures", "web-sim", "--format", "jsonl"];
    async function groupThenAge() {
      const { stdout } = await run([...args, "--counts", `openalex+${address}`], { ONTOPIC_CACHE: cache });
      for (const file of readdirSync(cache, { recursive: true })
        .filter((name) => name.endsWith(".tsv"))
        .sort()) {
        renameSync(join(cache, file), join(cache, dirname(file), "2020-03-01.tsv"));
      }
      return JSON.parse(stdout).notes;
    }
    expect([await groupThenAge(), await groupThenAge(), requests.length]).toEqual([[], [], 8]);
    status = 403;
    expect(await groupThenAge()).toEqual([expect.stringContaining("2020-03-01")]);
  });

  it("behind a mistyped proxy gives a plain error without the password", async () => {
    const { address } = await mockServer(() => ({}));
    const https_proxy = address.replace("//", "//me:pa#ss@");
    for (const args of [
      ["count", "a", "--counts", `wikipedia+${address}`],
      ["count", "a", "--counts", `opensearch+${address}/x`],
      ["data", "fetch", "coherence", "--data", scratchFolder(), "--mirror", address],
    ]) {
      const { status, stderr } = await run(args, { https_proxy });
      expect([status, stderr]).toEqual([2, expect.stringContaining("https_proxy is not a valid proxy address")]);
      expect(stderr).not.toMatch(/pa#ss|\n\s+at /);
    }
  });
});

describe("an index", () => {
  const LINES = ["I write C++", "I write C#", "I write C and C#", "iOS", "Io and its volcanoes", "Io again"];

  it("of a file with a document a line gives no NPMI, until it is cut by line", () => {
    const { file, index } = corpusOf(...LINES);
    const npmi = () => records(["group", "write", "io", "--counts", index, "--measures", "npmi"])[0];
    ontopic(["index", "build", file, "--out", index]);
    expect(npmi()).toMatchObject({ measures: { npmi: null }, notes: [expect.stringContaining("--unit line")] });
    ontopic(["index", "build", file, "--out", index, "--unit", "line"]);
    expect(npmi().measures.npmi).toBeLessThan(-0.9);
  });

  it("keeps names apart, as the built-in counts do, and answers although it is rebuilt after open", async () => {
    const { file, index } = corpusOf(...LINES);
    const counts = ({ resources }) => resources.counts.count([["c"], ["c++"], ["c#"], ["ios"], ["io"]]);
    ontopic(["index", "build", file, "--out", index, "--unit", "line"]);
    const opened = await open({ counts: index });
    expect(ontopic(["index", "build", "samples/texts", "--out", index]).status).toBe(0);
    expect(await counts(opened)).toEqual([1, 1, 2, 1, 2]);
    const [c, plus, sharp, ios, io] = await counts(await open());
    expect([new Set([c, plus, sharp]).size, ios, io > 0]).toEqual([3, 0, true]);
  });

  it("is not replaced when one of the files cannot be read", () => {
    const { file, index } = corpusOf(...LINES);
    ontopic(["index", "build", file, "--out", index]);
    const before = readFileSync(join(index, "index.ontopic"));
    writeFileSync(`${file}.gz`, Buffer.from([0x1f, 0x8b, 8, 0, 0]));
    expect(ontopic(["index", "build", "samples/texts", `${file}.gz`, "--out", index]).status).toBe(1);
    expect(readFileSync(join(index, "index.ontopic"))).toEqual(before);
  });
});

const SERVER = process.env.ONTOPIC_TEST_OPENSEARCH;

describeWith(Boolean(SERVER), "set ONTOPIC_TEST_OPENSEARCH to a server's address", "a real OpenSearch", () => {
  it("is sent a few requests for a first score", async () => {
    const name = `ontopic-test-${crypto.randomUUID()}`;
    const build = ["index", "build", "samples/texts", "--unit", "line", "--format", "json"];
    const { index } = JSON.parse(ontopic([...build, "--out", `opensearch+${SERVER}/${name}`]).stdout);
    const { address, requests } = await mockServer(async ({ method, url, headers, body }) => {
      const sent = { method, headers: { "content-type": headers["content-type"] }, body: body || undefined };
      const reply = await fetch(SERVER + url.pathname, sent);
      return { status: reply.status, body: await reply.text() };
    });
    const { status } = await run(["score", "samples/texts/bread.txt", "--counts", `opensearch+${address}/${name}`]);
    await fetch(`${SERVER}/${index}`, { method: "DELETE" });
    expect(status).toBe(0);
    expect(requests.length).toBeLessThan(20);
  });
});

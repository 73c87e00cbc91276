import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { type Answer, HASTY, mockServer } from "../../../test/mock-server.js";
import { dataPath, describeWithData, scratchFolder } from "../../../test/support.js";
import { DATA_SETS } from "../dist/data/data-sets.js";
import { fetchData, listData } from "../dist/index.js";

const PINS = readFileSync(new URL("../data/downloads.tsv", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split("\t") as [string, string, string]);
const ZIP = zipSync({ "semcor/": new Uint8Array(), "semcor/brown1/a.xml": strToU8("<a/>") });
const md5 = (bytes: Uint8Array) => createHash("md5").update(bytes).digest("hex");

let home: string;
let data: string;
beforeEach(() => {
  home = scratchFolder();
  data = join(home, "data");
  for (const variable of ["HOME", "USERPROFILE"]) vi.stubEnv(variable, home);
  vi.stubEnv("ONTOPIC_CACHE", join(home, "cache"));
  vi.stubEnv("NLTK_DATA", "");
});
afterEach(() => vi.unstubAllEnvs());

const status = (name: string) => listData({ data }).find((set) => set.name === name)!;

function nltkMirror(zip: Uint8Array, checksum = md5(zip)) {
  const url = "https://raw.githubusercontent.com/nltk/nltk_data/gh-pages/packages/corpora/semcor.zip";
  const listing = `<package id="semcor" url="${url}" size="${zip.length}" checksum="${checksum}" subdir="corpora" />`;
  const index = `<?xml version="1.0"?><nltk_data><packages><package id="other" />${listing}</packages></nltk_data>`;
  return mockServer(({ url }) => ({ body: url.pathname.endsWith("index.xml") ? index : zip }));
}

describe("NLTK's sets", () => {
  it("are downloaded by its index, after their licence is announced", async () => {
    const { address, requests } = await nltkMirror(ZIP);
    vi.stubEnv("ONTOPIC_MIRROR", `${address}/mirror`);
    const events: string[] = [];
    const [set] = await fetchData({
      names: ["semcor"],
      data,
      onFetch: ({ licence }) => events.push(`${licence} after ${requests.length} requests`),
      onProgress: ({ done, total }) => events.push(`${done}/${total}`),
    });
    expect(events).toEqual(["Princeton licence after 0 requests", `${ZIP.length}/${ZIP.length}`]);
    expect(requests[1]!.url.pathname).toBe("/mirror/nltk/nltk_data/gh-pages/packages/corpora/semcor.zip");
    expect(set).toMatchObject({ state: "present", location: join(data, "nltk_data/corpora/semcor") });
    expect(readFileSync(join(set!.location!, "brown1/a.xml"), "utf8")).toBe("<a/>");
  });

  it.each([
    ["a wrong checksum", ZIP, "0".repeat(32), /checksum/],
    ["a cut zip file", ZIP.slice(0, 60), undefined, /not a whole zip/],
    ["a path out of the folder", zipSync({ "semcor/../x": strToU8("x") }), undefined, /leaves its folder/],
  ])("leave nothing behind after %s", async (_, zip, checksum, message) => {
    const { address: mirror } = await nltkMirror(zip, checksum);
    await expect(fetchData({ names: ["semcor"], data, mirror })).rejects.toThrow(message);
    expect(existsSync(data)).toBe(false);
  });

  it("come at a steady pace, and after a rate limit that outlasts the usual tries", async () => {
    const { address: target } = await nltkMirror(ZIP);
    const times: number[] = [];
    const { address: mirror } = await mockServer(({ url }, number) => {
      times.push(performance.now());
      return number < 6 ? { status: 429 } : { status: 302, headers: { location: target + url.pathname } };
    });
    const onWarning = vi.fn();
    await fetchData({ names: ["semcor"], data, mirror, onWarning, ...HASTY, requestsPerMinute: 6000 });
    expect(status("semcor").state).toBe("present");
    expect(onWarning).toHaveBeenCalledWith(expect.stringContaining("is limiting requests"));
    // The pauses double from 4 ms; the interval of 10 ms grows by half with each.
    expect(times[6]! - times[0]!).toBeGreaterThan(250);
    expect(times[7]! - times[0]!).toBeGreaterThan(250 + 110);
  });

  it("are given up when a rate limit never ends", async () => {
    const { address: mirror, requests } = await mockServer(() => ({ status: 429 }));
    await expect(fetchData({ names: ["semcor"], data, mirror, ...HASTY, backoffMs: 0.01 })).rejects.toThrow("HTTP 429");
    expect(requests).toHaveLength(20 + HASTY.attempts);
  });

  it("are taken from the user's NLTK folders, unpacked or zipped, without a request", async () => {
    const { address: mirror, requests } = await nltkMirror(ZIP);
    mkdirSync(join(home, "nltk_data/corpora/wordnet"), { recursive: true });
    mkdirSync(join(home, "second/corpora"), { recursive: true });
    writeFileSync(join(home, "second/corpora/semcor.zip"), ZIP);
    vi.stubEnv("NLTK_DATA", [join(home, "first"), join(home, "second")].join(delimiter));
    expect(["wordnet", "semcor", "wsd"].map((name) => status(name).state)).toEqual(["present", "zipped", "missing"]);
    const sets = await fetchData({ names: ["wordnet", "semcor"], data, mirror });
    expect(sets.map(({ location }) => location)).toEqual([
      join(home, "nltk_data/corpora/wordnet"),
      join(data, "nltk_data/corpora/semcor"),
    ]);
    expect(requests).toEqual([]);
    expect(readdirSync(join(home, "second/corpora"))).toEqual(["semcor.zip"]);
  });

  it("are downloaded when the user's zip file is damaged", async () => {
    const { address: mirror } = await nltkMirror(ZIP);
    mkdirSync(join(home, "nltk_data/corpora"), { recursive: true });
    writeFileSync(join(home, "nltk_data/corpora/semcor.zip"), ZIP.slice(0, 60));
    const onWarning = vi.fn();
    await fetchData({ names: ["semcor"], data, mirror, onWarning });
    expect(onWarning).toHaveBeenCalledWith(expect.stringMatching(/semcor.zip is not a whole zip file/));
    expect(status("semcor").state).toBe("present");
  });
});

describe("pinned sets", () => {
  it("cover every set that is not NLTK's, each at a commit", () => {
    const folders = Object.values(DATA_SETS).map(({ path }) => `${path}/`);
    const pinned = folders.filter((folder) => PINS.some(([file]) => file.startsWith(folder)));
    expect(pinned).toEqual(folders.filter((folder) => !folder.startsWith("nltk_data/")));
    for (const [, url] of PINS) expect(url).toMatch(/^https:\/\/raw\.githubusercontent\.com\/[^/]+\/[^/]+\/\w{40}\//);
  });

  it("refuse other content, and keep a mirror's password out of errors", async () => {
    const { address } = await mockServer((_, number) => (number === 0 ? { body: "a login page" } : { status: 404 }));
    const options = { names: ["coherence"], data, mirror: address.replace("//", "//me:hunter2@") };
    for (const expected of [/does not match its checksum/, /annotations.csv: HTTP 404/]) {
      const { message } = await fetchData(options).catch((error) => error);
      expect(message).toMatch(expected);
      expect(message).not.toContain("hunter2");
    }
    expect(existsSync(data)).toBe(false);
  });

  it("warn of a folder that is not the published set, and leave it alone", async () => {
    const { address: mirror } = await mockServer(() => ({ status: 404 }));
    mkdirSync(join(data, "coherence"), { recursive: true });
    writeFileSync(join(data, "coherence/annotations.csv"), "mine");
    const onWarning = vi.fn();
    await fetchData({ names: ["coherence"], data, mirror, onWarning });
    expect(onWarning).toHaveBeenCalledWith(expect.stringContaining("annotations.csv"));
    expect(readFileSync(join(data, "coherence/annotations.csv"), "utf8")).toBe("mine");
  });

  it("suggest a name before fetching anything", async () => {
    const { address: mirror, requests } = await mockServer(() => ({ status: 404 }));
    await expect(fetchData({ names: ["wsd", "semcore"], data, mirror })).rejects.toThrow('Did you mean "semcor"?');
    expect(requests).toEqual([]);
  });
});

describeWithData("a mirror of the real files", () => {
  const serve = (path: string): Answer => ({
    body: readFileSync(dataPath(PINS.find(([, url]) => new URL(url).pathname === path)![0])),
  });

  it("fills the folder with the published bytes, and asks for nothing the second time", async () => {
    const { address: mirror, requests } = await mockServer(({ url }) => serve(url.pathname));
    const names = ["wsd", "word-pairs", "clinical"];
    const onWarning = vi.fn();
    for (let run = 0; run < 2; run++) await fetchData({ names, data, mirror, onWarning, ...HASTY });
    const files = PINS.map(([file]) => file).filter((file) => /^(wsd|word-pairs|segmentation\/clinical)\//.test(file));
    expect(requests).toHaveLength(files.length);
    for (const file of files) expect(readFileSync(join(data, file)).equals(readFileSync(dataPath(file)))).toBe(true);
    expect(onWarning).not.toHaveBeenCalled();
  });

  it("goes on from where a broken fetch stopped", async () => {
    let broken = true;
    const cut: Answer = (response) =>
      response.writeHead(200, { "content-length": "999" }).write("x", () => response.destroy());
    const { address: mirror, requests } = await mockServer(({ url }) =>
      broken && url.pathname.includes("MC-30") ? cut : serve(url.pathname),
    );
    const options = { names: ["word-pairs"], data, mirror, ...HASTY };
    await expect(fetchData(options)).rejects.toMatchObject({ code: "SERVICE_FAILED" });
    expect(existsSync(data)).toBe(false);
    broken = false;
    requests.length = 0;
    await fetchData(options);
    expect(requests).toHaveLength(1);
    expect(readdirSync(data, { recursive: true })).toHaveLength(4);
    expect(readdirSync(join(home, "cache/downloads"))).toEqual([]);
  });
});

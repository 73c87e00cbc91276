import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildIndex, plainAnalyzer } from "@ontopic/search";
import { expect, test } from "vitest";
import { dataPath, describeWithData, scratchFolder } from "../../../test/support.js";
import { withoutAmbiguity } from "../dist/adjustment.js";
import { Context } from "../dist/context.js";
import { evaluate } from "../dist/index.js";

const tablesOf = ({ exhibits }) => exhibits.filter(({ kind }) => kind === "table");
const rowOf = ({ rows }, ...labels) => rows.find((row) => labels.every((label, i) => row[i] === label));

function folderWith(files) {
  const data = scratchFolder();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(join(data, path, ".."), { recursive: true });
    writeFileSync(join(data, path), text);
  }
  return data;
}

test("without data, it runs what it can and names the command for the rest", async () => {
  const experiments = ["word-pairs", "domain-sets"];
  const tasks = new Set();
  const results = await evaluate({ data: scratchFolder(), experiments, onProgress: ({ task }) => tasks.add(task) });
  expect(results.experiments.map(({ name }) => name)).toEqual(["domain-sets"]);
  expect(results.skipped).toEqual([
    { name: "word-pairs", missing: ["word-pairs"], command: "ontopic data fetch word-pairs" },
  ]);
  expect(results.options).toEqual({ seed: 1, resources: "builtin", counts: ["built-in"] });
  expect(results.notes.join()).toMatch(/ontopic data fetch .*wn-domains.*ontopic data fetch wikipedia/);
  expect([...tasks].join()).toMatch(/Domain sets \(\d+ of 492/);

  const [, all, extremes] = rowOf(tablesOf(results.experiments[0])[0], "web-sim (built-in)");
  expect([all.n, extremes.n, all.published]).toEqual([492, 292, -0.46]);
  expect(all.interval[1]).toBeLessThan(0);
});

const PAIRS = "cat\tdog\t4\ncat\tfur\t3\ncat\tmilk\t2\ncat\tstone\t1\n";
const PAIR_FILES = Object.fromEntries(
  ["RG-65", "MC-30", "WS-353-ALL"].map((set) => [`word-pairs/EN-${set}.txt`, PAIRS]),
);

test("a seed gives the same figures on any number of threads", async () => {
  const options = { data: folderWith(PAIR_FILES), experiments: ["word-pairs", "manual-sets"], seed: 7 };
  expect(await evaluate({ ...options, threads: 2 })).toEqual(await evaluate({ ...options, threads: 1 }));
});

test("each seed and each stream draws its own sample", () => {
  const draw = (seed, stream) => new Context({ data: ".", seed, lexicon: {}, counts: [] }).random(stream).next();
  expect(new Set([draw(1, 0), draw(1, 1), draw(2, 0), draw(2, 1)]).size).toBe(4);
});

test("Wikipedia's units and the user's counts stand beside the built-in ones", async () => {
  // Every word is in three lines, and shares 3, 2, 1 and 0 of them with "cat": overlap follows the ratings exactly.
  const text = "cat dog fur milk\ncat dog fur\ncat dog\nfur milk stone\nmilk stone\nstone";
  const data = folderWith({
    ...PAIR_FILES,
    "wikipedia/wiki_00": `<doc id="1" url="u" title="T">\nT\n\n${text}\n</doc>\n`,
  });
  const own = join(scratchFolder(), "index");
  await buildIndex([{ id: "1", text }], own, { analyzer: plainAnalyzer, unit: "paragraph" });
  const results = await evaluate({ data, experiments: ["word-pairs"], counts: [own] });
  expect(results.options.counts).toEqual(["built-in", "Wikipedia paragraphs", "Wikipedia articles", own]);
  expect(Object.keys(results.checksums)).toEqual(["wikipedia", "word-pairs"]);
  const [pearson] = tablesOf(results.experiments[0]);
  expect(rowOf(pearson, `overlap (${own})`)[1]).toMatchObject({ value: expect.closeTo(1), n: 4 });
  expect(rowOf(pearson, "overlap (Wikipedia articles)")[1]).toEqual({ value: null });
});

test.each([
  [{ experiments: ["manual-set"] }, "BAD_OPTION", /Did you mean "manual-sets"/],
  [{ seed: 1.5 }, "BAD_OPTION", /whole number/],
  [{ threads: 0 }, "BAD_OPTION", /whole number/],
  [{ resources: "paper" }, "BAD_OPTION", /Did you mean "papers"/],
  [{ counts: ["no-such-index"] }, "BAD_OPTION", /no-such-index/],
])("%j is refused", async (options, code, message) => {
  const run = evaluate({ data: scratchFolder(), experiments: ["manual-sets"], ...options });
  await expect(run).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
});

test("an abort stops a run in the middle of an experiment", async () => {
  const stop = new AbortController();
  const onProgress = ({ task }) => task.startsWith("Domain sets") && stop.abort();
  const run = evaluate({ data: scratchFolder(), experiments: ["domain-sets"], signal: stop.signal, onProgress });
  await expect(run).rejects.toMatchObject({ name: "AbortError" });
});

test("adjusting takes out what polysemy explains, and keeps unknown values unknown", () => {
  const ambiguities = [1, 1, 2, 2, 9, 3, 3].map((polysemy) => ({ polysemy, senseEntropy: 0 }));
  const adjusted = withoutAmbiguity([11, 9, 21, 19, null, 31, 29], ambiguities);
  expect(adjusted).toEqual([1, -1, 1, -1, null, 1, -1].map((value) => value && expect.closeTo(value)));
});

describeWithData("the experiments on blocks", () => {
  test("leave the text under test out of the counts, except where the table says leaky", async () => {
    const data = scratchFolder();
    const texts = ["brown1/tagfiles/br-a01.xml", "brown2/tagfiles/br-e22.xml", "brownv/tagfiles/br-a03.xml"];
    for (const path of ["wsd", ...texts.map((text) => `nltk_data/corpora/semcor/${text}`)]) {
      cpSync(dataPath(path), join(data, path), { recursive: true });
    }
    const { experiments } = await evaluate({ data, experiments: ["wsd-correlation", "correct-senses"] });
    const totals = tablesOf(experiments[0]).at(-1);
    const precision = (corpus) => rowOf(totals, corpus, "mihalcea-4")[totals.columns.indexOf("Precision")];
    expect(precision("SemCor, leaky")).toBeGreaterThan(0.95);
    expect(precision("SemCor")).toBeLessThan(0.9);
    for (const { columns, rows } of experiments.flatMap(tablesOf)) {
      expect(rows.map((row) => row.length)).toEqual(rows.map(() => columns.length));
    }
  });
});

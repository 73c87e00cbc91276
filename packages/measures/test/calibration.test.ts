import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Random } from "@ontopic/core";
import type { CountSource } from "@ontopic/search";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { scratchFolder } from "../../../test/support.js";
import { createScorer } from "../dist/index.js";
import { adjusted, combined, fitAdjustment, fitCalibration, type Observation } from "../dist/research.js";
import { COURT, lexicon, resources, scoreText, tag } from "./scoring.js";

function observation(scores: Observation["scores"], polysemy = 1): Observation {
  const ambiguity = { polysemy, senseEntropy: 0 };
  return { scores, ambiguity: { all: ambiguity, leading: ambiguity, nouns: ambiguity } };
}

describe("fitting", () => {
  it("keeps a significant slope and drops the other", () => {
    const random = new Random(1);
    const rows = Array.from({ length: 300 }, () => ({ polysemy: 8 * random.next(), senseEntropy: random.next() }));
    const values = rows.map(({ polysemy }) => 5 + 2 * polysemy + random.next());
    expect(fitAdjustment(values, rows)).toEqual({ polysemy: expect.closeTo(2, 1), senseEntropy: 0 });
  });

  it("takes the effect of polysemy out of every measure but word-entropy", () => {
    const set = [1, 2, 3, 4, 5, 6, 7, 8].map((n) => observation({ "lex-chain": 7 + 3 * n, "word-entropy": n / 10 }, n));
    const calibration = fitCalibration(set);
    for (const one of set) {
      expect(adjusted(calibration, one, "lex-chain")).toBeCloseTo(7, 9);
      expect(adjusted(calibration, one, "word-entropy")).toBe(one.scores["word-entropy"]);
    }
  });

  it("gives 5 to the most homogeneous fifth, whichever way a measure points", () => {
    const set = Array.from({ length: 10 }, (_, n) => observation({ "lex-chain": n, "word-entropy": 1 - n / 10 }));
    const calibration = fitCalibration(set);
    const sums = set.map((one) => combined(calibration, one, ["lex-chain", "word-entropy"]));
    expect(sums).toEqual([2, 2, 4, 4, 6, 6, 8, 8, 10, 10]);
    expect(combined(calibration, observation({ "lex-chain": null }), ["lex-chain"])).toBeNull();
  });
});

describe("combined under other counts", () => {
  /** A source in which every query has `hits(terms)` hits, and that records what it is asked. */
  function source(fingerprint: string | null, hits: (terms: number) => number) {
    const count = vi.fn<CountSource["count"]>(async (queries) => queries.map((query) => hits(query.length)));
    return { name: "mine", fingerprint, total: async () => 1e9, count };
  }
  const score = (counts: CountSource) =>
    createScorer({ lexicon, counts }).score(tag({ id: "court", text: COURT }), { measures: ["combined"] });
  const builtin = async () => (await scoreText(COURT, { measures: ["combined"] })).measures;

  function emptyCache() {
    const folder = scratchFolder();
    vi.stubEnv("ONTOPIC_CACHE", folder);
    onTestFinished(() => void vi.unstubAllEnvs());
    return folder;
  }

  it("needs no fitting with the built-in resources, and the shipped fit is the one that refitting gives", async () => {
    const cache = emptyCache();
    const shipped = await score(resources.counts);
    expect(readdirSync(cache)).toEqual([]);
    const count: CountSource["count"] = (queries) => resources.counts.count(queries);
    const total = () => resources.counts.total();
    expect(await score({ name: "copy", fingerprint: "copy", count, total })).toEqual(shipped);
    expect(readdirSync(cache)).toEqual(["calibrations"]);
  });

  it("is fitted once, and again if the cached fit is damaged", async () => {
    const folder = join(emptyCache(), "calibrations");
    const [first, second, third] = [1, 2, 3].map(() => source("halving", (terms) => 2 ** (20 - terms)));
    const result = await score(first!);
    expect(first!.count.mock.calls.length).toBeGreaterThan(1000);
    expect(await score(second!)).toEqual(result);
    expect(second!.count.mock.calls.length).toBeLessThan(10);
    writeFileSync(join(folder, readdirSync(folder)[0]!), "cut short");
    expect(await score(third!)).toEqual(result);
  });

  it("is announced on a source of unknown cost, and tried again after a passing fault", async () => {
    emptyCache();
    const flaky = source("flaky", (terms) => 2 ** (20 - terms));
    flaky.count.mockRejectedValueOnce(new Error("reset"));
    const [scorer, onWarning] = [createScorer({ lexicon, counts: flaky }), vi.fn()];
    const attempt = () => scorer.score(tag({ id: "court", text: COURT }), { measures: ["combined"], onWarning });
    await expect(attempt()).rejects.toThrow("reset");
    expect(onWarning).toHaveBeenCalledWith(expect.stringContaining("3,000"));
    expect((await attempt()).measures.combined).toBeGreaterThanOrEqual(5);
  });

  it.each([{}, { fingerprint: "cluster", cost: "remote" }])(
    "sends nothing to a service, and says so",
    async (traits) => {
      const service = { ...source(null, () => 1), ...traits };
      const { measures, notes } = await score(service);
      expect(service.count).not.toHaveBeenCalled();
      expect(measures).toEqual(await builtin());
      expect(notes).toEqual([expect.stringContaining("uses the built-in counts")]);
    },
  );

  it("uses the built-in counts when an index is too small to calibrate on", async () => {
    emptyCache();
    const { measures, notes } = await score(source("empty", () => 0));
    expect(measures).toEqual(await builtin());
    expect(notes).toEqual([expect.stringContaining("lacks too many common words")]);
  });
});

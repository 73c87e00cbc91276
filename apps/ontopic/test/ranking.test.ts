import { describe, expect, test } from "vitest";
import { ontopic, records } from "./run.ts";

const LISTS =
  "law: judge jury trial lawyer\nnone: xqzzy vvkqx\nmixed: piano shoe comet tax\nfruit: apple pear plum cherry\n";
const GROUP = ["group", "--file", "-"];

describe("--sort", () => {
  test("puts the least focused first and the unscored last, and changes no record", () => {
    const [plain, sorted] = [records(GROUP, LISTS), records([...GROUP, "--sort"], LISTS)];
    const [law, none, mixed, fruit] = plain;
    expect(sorted).toEqual([mixed, ...(law.homogeneity < fruit.homogeneity ? [law, fruit] : [fruit, law]), none]);
  });

  test("computes homogeneity even where only another measure is named", () => {
    const sorted = records(["score", "samples/texts", "--sort", "--measures", "word-entropy"]);
    expect(sorted.at(-1).id).toMatch(/bread/);
    expect(Object.keys(sorted[0].measures)).toEqual(["word-entropy"]);
  });
});

describe("--fail-under", () => {
  test("names the records that are under it or unscored, and still writes them all", () => {
    const { status, stdout, stderr } = ontopic([...GROUP, "--fail-under", "0.6", "--format", "json"], LISTS);
    expect([status, JSON.parse(stdout).length]).toEqual([3, 4]);
    expect(stderr).toMatch(
      /^ontopic: 2 of 4 did not reach 0.6:\n {2}mixed: homogeneity 0\.\d\d\n {2}none: no homogeneity\n$/,
    );
  });

  test("goes by relevance where a topic is given", () => {
    const bread = ["score", "samples/texts/bread.txt", "--fail-under", "0.5", "--topic"];
    expect(ontopic([...bread, "baking bread"]).status).toBe(0);
    expect(ontopic([...bread, "football"])).toMatchObject({ status: 3, stderr: expect.stringContaining("relevance") });
  });

  test("passes a score that equals it", () => {
    const [{ homogeneity }] = records(["group", "judge", "jury"]);
    expect(ontopic(["group", "judge", "jury", "--fail-under", `${homogeneity}`])).toMatchObject({
      status: 0,
      stderr: "",
    });
  });

  test("gives way to a failed input, and refuses a percentage", () => {
    expect(ontopic(["score", "no-such-file", "samples/texts", "--fail-under", ".9"]).status).toBe(1);
    expect(ontopic(["score", "samples/texts", "--fail-under", "60"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("from 0 to 1"),
    });
  });
});

test("topics ranks and fails models by their homogeneity, and sorts the topics of its CSV", () => {
  const { status, stdout, stderr } = ontopic(
    ["topics", "-", "--sort", "--fail-under", "0.9", "--format", "csv"],
    LISTS,
  );
  expect([status, stderr]).toEqual([3, expect.stringContaining("stdin: homogeneity 0.")]);
  expect(stdout.match(/,(?:mixed|law|none),/g)).toEqual([",mixed,", ",law,", ",none,"]);
});

test("a table has homogeneity alone until others are asked for, and records keep theirs", () => {
  const words = ["group", "judge", "jury", "trial"];
  expect(ontopic(words).stdout).not.toContain("npmi");
  expect(ontopic([...words, "--measures", "npmi"]).stdout).toMatch(/homogeneity.*npmi/s);
  expect(ontopic([...words, "--counts", "builtin"]).stdout).toContain("web-sim");
  const [record] = records([...words, "--explain"]);
  expect(record.measures).toHaveProperty("npmi");
  expect(record.pairs).toHaveLength(3);
});

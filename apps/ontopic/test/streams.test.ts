import { spawn } from "node:child_process";
import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Feed } from "../dist/feed.js";
import { OntopicError, open, readGroups } from "../dist/index.js";
import { BIN, ROOT, records } from "./run.ts";

const ontopic = await open({ measures: "homogeneity" });
const never = () => new Promise(() => {});

async function all(outcomes) {
  const found = [];
  for await (const outcome of outcomes) found.push(outcome);
  return found;
}
const outline = async (outcomes) => (await all(outcomes)).map(({ id, error }) => error?.code ?? id);

describe("inputs", () => {
  test("one input is no batch", async () => {
    for (const input of ["hello", { text: "hello" }, null])
      await expect(all(ontopic.scoreAll(input))).rejects.toMatchObject({ code: "MALFORMED_INPUT" });
  });

  test("a record's other fields are its owner's business", async () => {
    const plain = { id: 7, text: "The judge sent the jury out. The court heard the appeal." };
    const full = { ...plain, tags: [], prose: true, fault: "none", error: null, save() {} };
    const expected = await ontopic.score(plain);
    expect(expected.id).toBe(7);
    expect([await ontopic.score(full), ...(await all(ontopic.scoreAll([full])))]).toEqual([expected, expected]);
  });

  test("a list is words, weighted words, or either with an id", async () => {
    const words = ["cat", "dog"];
    const lists = [words, words.map((word) => [word, 0.5]), { id: "pets", words }, words.map((word) => [1, word])];
    const expected = await ontopic.group(words);
    expect(await all(ontopic.groupAll(lists))).toEqual(["0", "1", "pets", "3"].map((id) => ({ ...expected, id })));
  });

  test("what the readers give goes straight into a batch", async () => {
    const path = `${ROOT}samples/topics.txt`;
    expect(await all(ontopic.groupAll(readGroups(path)))).toEqual(records(["group", "-f", path, "-m", "homogeneity"]));
  });
});

describe("a failure costs only itself", () => {
  test("of a record", async () => {
    const texts = [{ id: "a", text: "x" }, null, undefined, 3, { id: "b", text: "y" }];
    expect(await outline(ontopic.segmentAll(texts))).toEqual(["a", ...Array(3).fill("MALFORMED_INPUT"), "b"]);
    const pairs = await all(ontopic.similarityAll([null, "ab", ["a", "b", "c"], { a: "car", b: "bus" }]));
    expect(pairs.map(({ a, error }) => error?.code ?? a)).toEqual([...Array(3).fill("MALFORMED_INPUT"), "car"]);
  });

  test("of the source of records", async () => {
    function* source() {
      yield* [["cat", "dog"], ["sun"]];
      throw new Error("the database went away");
    }
    const outcomes = await all(ontopic.groupAll(source()));
    expect(outcomes.map(({ id, error }) => id ?? error.message)).toEqual([
      "0",
      "1",
      expect.stringMatching(/went away/),
    ]);
  });

  const failingOnB = (error) => ({
    name: "mine",
    fingerprint: null,
    total: async () => 9,
    count: async ([[word]]) => (word === "b" ? Promise.reject(error) : [1]),
  });

  test("of a count source of one's own", async () => {
    const mine = await open({ counts: failingOnB(new Error("timed out")) });
    const outcomes = await all(mine.countAll([["a"], ["b"], ["c"]]));
    expect(outcomes.map(({ count, error }) => count ?? error.code)).toEqual([1, "SERVICE_FAILED", 1]);
  });

  test("and one that would recur ends the batch after what was finished", async () => {
    const mine = await open({ counts: failingOnB(new OntopicError("MISSING_CREDENTIALS", "no key")) });
    const outcomes = mine.countAll([["a"], ["b"], ["c"]]);
    expect((await outcomes.next()).value.count).toBe(1);
    await expect(outcomes.next()).rejects.toMatchObject({ code: "MISSING_CREDENTIALS" });
  });
});

describe("a source that waits", () => {
  async function* oneThenSilence() {
    yield ["cat", "dog"];
    await never();
  }

  test("delays neither an answer nor an abort", async () => {
    const stop = new AbortController();
    const outcomes = ontopic.groupAll(oneThenSilence(), { signal: stop.signal });
    expect((await outcomes.next()).value.id).toBe("0");
    const next = outcomes.next();
    await setImmediate();
    stop.abort();
    await expect(next).rejects.toMatchObject({ name: "AbortError" });
  });

  test("does not hold a caller who has had enough", async () => {
    const outcomes = ontopic.groupAll(oneThenSilence());
    await outcomes.next();
    expect((await outcomes.return()).done).toBe(true);
  });
});

test("an endless source is read only so far ahead, and is closed", async () => {
  let [read, closed] = [0, false];
  function* endless() {
    try {
      for (;;) yield `${read++} ${"x".repeat(100_000)}`;
    } finally {
      closed = true;
    }
  }
  for await (const _ of ontopic.segmentAll(endless(), { threads: 1 })) break;
  expect([read < 40, closed]).toEqual([true, true]);
});

test("a feed hands on every item once, in order, however the source stalls", () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(9), fc.boolean())),
      fc.nat(20),
      fc.nat(40),
      async (steps, runCost, ahead) => {
        async function* source() {
          for (const step of steps) {
            if (step[1]) await setImmediate();
            yield step;
          }
        }
        const runs = await all(new Feed(source(), { costOf: ([cost]) => cost, runCost, aheadCost: ahead + 1 }));
        expect(runs.flat()).toEqual(steps);
        expect(runs).not.toContainEqual([]);
      },
    ),
  ));

const documentLine = (id) => JSON.stringify({ id, text: "The judge sent the jury out." });
const listLine = (word) => `${word} dog cat`;

test.each([
  ["segment - --format jsonl", documentLine],
  ["wsd - --format csv", documentLine],
  ["score - --format json", documentLine],
  ["group -f - --format jsonl", listLine],
  ["count -f -", listLine],
])("ontopic %s answers each line of a pipe before the next is sent", async (args, line) => {
  const child = spawn(process.execPath, [BIN, ...args.split(" ")]);
  let output = "";
  child.stdout.on("data", (chunk) => {
    output += chunk;
  });
  for (const name of ["zebra", "yak", "walrus"]) {
    child.stdin.write(`${line(name)}\n`);
    while (!output.includes(name)) await once(child.stdout, "data");
  }
  child.stdin.end();
  expect((await once(child, "exit"))[0]).toBe(0);
});

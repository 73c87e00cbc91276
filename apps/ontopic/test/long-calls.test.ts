import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { open } from "../dist/index.js";
import { ROOT, ontopic as run } from "./run.ts";

const ontopic = await open();
const sample = readFileSync(`${ROOT}samples/texts/newsletter.txt`, "utf8");
const LONG = sample.repeat(Math.ceil(210_000 / sample.length));

/** Counts the turns of the event loop while `work` is done. */
async function turnsDuring(work) {
  let turns = 0;
  const timer = setInterval(() => turns++, 1);
  const result = await work().finally(() => clearInterval(timer));
  return { turns, result };
}

test.each(["disambiguate", "segment"])(
  "%s of a long text leaves the event loop free, and gives the same",
  async (call) => {
    const here = await turnsDuring(() => ontopic[call](LONG, { threads: 1 }));
    const apart = await turnsDuring(() => ontopic[call](LONG));
    expect(JSON.stringify(apart.result) === JSON.stringify(here.result)).toBe(true);
    expect(apart.turns).toBeGreaterThan(20);
  },
);

test("a long call reports progress, and is aborted in mid-text without harm to the next", async () => {
  const [stop, reason] = [new AbortController(), new Error("enough")];
  const options = { measures: "word-entropy", signal: stop.signal, onProgress: () => stop.abort(reason) };
  await expect(ontopic.score(LONG.repeat(5), options)).rejects.toBe(reason);
  expect((await ontopic.segment(LONG, { segments: 2 })).segments).toHaveLength(2);
});

test("its errors keep their codes", async () => {
  const words = Array.from({ length: 1001 }, (_, i) => `w${i}x`);
  await expect(ontopic.group(words)).rejects.toMatchObject({ name: "OntopicError", code: "LIMIT_EXCEEDED" });
});

test("calls share one thread, which lets the process end", () => {
  const program = `import { open } from "ontopic";
    let started = 0;
    process.on("worker", () => started++);
    const ontopic = await open();
    const text = "judge ".repeat(40_000);
    for (const call of ["segment", "segment"]) await ontopic[call](text);
    for await (const _ of ontopic.segmentAll([text]));
    console.log(started);`;
  const options = { cwd: `${ROOT}apps/ontopic`, encoding: "utf8", timeout: 50_000 };
  expect(spawnSync(process.execPath, ["--input-type=module", "-e", program], options)).toMatchObject({
    status: 0,
    stdout: "1\n",
  });
});

test("a huge text is tagged and measured on two threads, and gives the same as on one", () => {
  // Its end would pass for a transcript, and lose its names, if a portion's layout were found apart from the whole's.
  const turns = `Alice: ${"the jury heard the case and ".repeat(30)}left.\n\nRobert: ${"the judge wrote and ".repeat(40)}left.\n\n`;
  const huge = `${LONG}\n\n`.repeat(38) + turns.repeat(300);
  const scored = (threads) =>
    run(["score", "-", "-m", "homogeneity,lex-chain", "--format", "jsonl", "--threads", threads], huge).stdout;
  const alone = scored("1");
  expect(JSON.parse(alone).blocks.length).toBeGreaterThan(500);
  expect(scored("2") === alone).toBe(true);
});

test("texts that are tagged ahead keep their order, their topics and their faults", async () => {
  const texts = Array.from({ length: 500 }, (_, id) => ({
    id,
    text: `${id} ${sample}`,
    topic: id % 2 ? "tax" : "rain",
  }));
  const records = [...texts.slice(0, 100), { id: "bad" }, ...texts.slice(100)];
  async function outcomes(threads) {
    const all = [];
    for await (const one of ontopic.scoreAll(records, { measures: "homogeneity", threads }))
      all.push(one.error?.code ?? one);
    return all;
  }
  expect(sample.length * texts.length).toBeGreaterThan(600_000);
  const alone = await outcomes(1);
  expect(alone[100]).toBe("MALFORMED_INPUT");
  expect(await outcomes(2)).toEqual(alone);
});

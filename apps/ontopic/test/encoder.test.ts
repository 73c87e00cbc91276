import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { open } from "ontopic";
import { expect, test } from "vitest";
import { describeWith, scratchFolder } from "../../../test/support.ts";
import { ROOT, ontopic as run } from "./run.ts";

const GERMAN = "samples/languages/bienen.txt";
const german = readFileSync(join(ROOT, GERMAN), "utf8");
const named = (text, { offTopic }) => offTopic.map(({ start, end }) => text.slice(start, end)).join(" ");

/** A dimension for each subject, known by a few words of any language. A sentence of no subject has one of its own. */
function toyEncoder(isMultilingual: boolean) {
  const subjects = [/bien|honig|imker|königin|arbeiterin|nektar/i, /steuer|behörde/i];
  if (isMultilingual)
    subjects.push(/river|Fluss/, /court|Sąd/, /dough|masa/, /goalkeeper|Вратарь/, /bank|银行/, /doctor|Doktor/);
  const others = new Map();
  function vectorOf(text) {
    const subject = subjects.findIndex((words) => words.test(text));
    if (subject < 0 && !others.has(text)) others.set(text, subjects.length + others.size);
    return Array.from({ length: 128 }, (_, place) => Number(place === (subject < 0 ? others.get(text) : subject)));
  }
  return { name: "toy", encode: async (texts) => texts.map(vectorOf) };
}

test("an encoder of one's own reads German, and what needs WordNet is null with a note", async () => {
  const ontopic = await open({ encoder: toyEncoder(true) });
  const result = await ontopic.score(german, { topic: "Wie entsteht Honig?" });
  expect(named(german, result)).toBe(german.split("\n\n")[2]);
  expect(result.relevance).toBeGreaterThan(0.5);
  expect(result.topics).toEqual({ domains: [], words: expect.arrayContaining(["Bienen"]) });
  expect(new Set([result.percentile, ...Object.values(result.measures)])).toEqual(new Set([null]));
  expect(result.notes).toEqual([expect.stringMatching(/English text only/)]);
  const { segments } = await ontopic.segment(german, { segments: 3 });
  expect(segments[1].text).toBe(german.split("\n\n")[2]);
});

test("without an encoder, or with an English one, German is not scored and the note names the way", async () => {
  const ontopic = await open();
  for (const encoder of [undefined, toyEncoder(false)])
    expect(await ontopic.score(german, { encoder })).toMatchObject({
      homogeneity: null,
      notes: [expect.stringMatching(/multilingual.*--encoder/)],
    });
});

test("gibberish is no language", async () => {
  const text = "Zzqx qqzv wxkj vbnq plkz. Qwrtz xkcdv mnbvq zzqv jjkw. Vvqx zxqw kkjq pqzx wqxz.";
  expect((await (await open()).score(text, { encoder: toyEncoder(true) })).homogeneity).toBeNull();
});

test("a failing encoder, and one given to a job that takes none, give coded errors", async () => {
  const [ontopic, encoder] = [await open(), { name: "mine", encode: () => Promise.reject(new Error("down")) }];
  await expect(ontopic.score("Bees make honey.", { encoder })).rejects.toMatchObject({ code: "ENCODER_FAILED" });
  await expect(ontopic.similarity("bee", "honey", { encoder })).rejects.toMatchObject({ code: "BAD_OPTION" });
  await expect(open({ encoder: { name: "mine" } })).rejects.toMatchObject({ code: "BAD_OPTION" });
});

test("wsd says why it did not use an encoder", async () => {
  const encoder = { name: "mine", encode: () => Promise.reject(new Error("down")) };
  const ontopic = await open({ encoder });
  expect(await ontopic.disambiguate(german)).toMatchObject({
    tokens: [],
    notes: [expect.stringMatching(/not English/)],
  });
  const { tokens, notes } = await ontopic.disambiguate("Bees make honey.", { method: "first-sense" });
  expect([tokens.length, notes]).toEqual([3, [expect.stringMatching(/Only the default method/)]]);
  expect((await ontopic.disambiguate("Bees make honey.")).notes).toEqual([expect.stringMatching(/not used/)]);
});

test("without transformers.js, the command says what to install", () => {
  const cache = scratchFolder();
  const { status, stderr } = run(["score", GERMAN, "--encoder", "owner/model"], "", {
    ONTOPIC_CACHE: cache,
    NODE_PATH: "",
  });
  expect(status).not.toBe(0);
  expect(stderr).toContain(`@huggingface/transformers@4 --prefix "${join(cache, "runtime")}"`);
});

const runtime = process.env.ONTOPIC_TEST_RUNTIME;
describeWith(Boolean(runtime), "run `source .ci/encoder.sh`", "a real model", () => {
  test("is downloaded, finds the parts of a text, reads a very long sentence, and knows only English", () => {
    const cache = scratchFolder();
    symlinkSync(runtime, join(cache, "runtime"));
    function result(args, input = "") {
      const flags = ["--encoder", "Xenova/all-MiniLM-L6-v2", "--format", "jsonl"];
      const { status, stdout, stderr } = run([...args, ...flags], input, { ONTOPIC_CACHE: cache });
      expect([status, stderr]).toEqual([0, ""]);
      return stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
    }
    const [bread, newsletter, bees] = result([
      "score",
      "samples/texts/bread.txt",
      "samples/texts/newsletter.txt",
      GERMAN,
      "--topic",
      "Baking",
    ]);
    expect(bread.homogeneity).toBeGreaterThan(0.6);
    expect(bread.relevance).toBeGreaterThan(0.5);
    expect(newsletter.parts).toHaveLength(4);
    expect(newsletter.relevance).toBeLessThan(0.5);
    expect(bees.homogeneity).toBeNull();
    const [{ segments }] = result(
      ["segment", "-", "--threads", "1"],
      `The bakers counted their loaves as ${"1,2,3,".repeat(400)} and then went home.`,
    );
    expect(segments).toHaveLength(1);
  });

  test("picks word senses through its table, with no gloss encoded", () => {
    const cache = scratchFolder();
    symlinkSync(runtime, join(cache, "runtime"));
    const flags = ["--encoder", "Xenova/all-MiniLM-L6-v2", "--format", "jsonl"];
    const text = "She opened a savings account at the bank. They fished from the muddy bank of the river.";
    const { status, stdout, stderr } = run(["wsd", "-", ...flags], text, { ONTOPIC_CACHE: cache });
    expect([status, stderr]).toEqual([0, ""]);
    const banks = JSON.parse(stdout).tokens.filter(({ lemma }) => lemma === "bank");
    expect(banks.map(({ sense }) => sense)).toEqual(["bank%1:14:00::", "bank%1:17:01::"]);
    expect(stdout).not.toBe(run(["wsd", "-", "--format", "jsonl"], text).stdout);
    expect(existsSync(join(cache, "glosses"))).toBe(false);
  });
});

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { openLexicon } from "@ontopic/lexicon";
import { createTagger } from "@ontopic/text";
import { StandardEncoder } from "@ontopic/vectors";
import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { scratchFolder } from "../../../test/support.ts";
import { createDisambiguator, createEncodedDisambiguator } from "../dist/index.js";

const lexicon = await openLexicon();
const tagger = createTagger(lexicon);
const tag = (text: string) => tagger({ id: "test", text });
const TABLE = fileURLToPath(new URL("../../../optional/minilm-senses/senses.bin", import.meta.url));
const TEXT = "We saw a crane.";
const crane = ({ tokens }) => tokens.find(({ text }) => text === "crane").gloss;

let cache: string;
beforeEach(() => {
  cache = scratchFolder();
  vi.stubEnv("ONTOPIC_CACHE", cache);
});
afterEach(() => vi.unstubAllEnvs());

const axis = (place: number, length = 64) => Float32Array.from({ length }, (_, i) => Number(i === place));

/** Takes "crane" for one with the gloss that matches `like`, and all else for another subject. */
function believer(like: RegExp, other = 1) {
  const asked = [];
  async function encode(texts) {
    asked.push(...texts);
    return texts.map((text) => axis(like.test(text) ? 0 : /savings/.test(text) ? other + 1 : other));
  }
  const encodeParts = async (parts) => parts.map((part) => axis(part === "crane" ? 0 : other));
  return { name: "believer", encode, encodeParts, senseTable: async () => null, asked };
}
const withTable = (encodeParts) => ({ ...believer(/^$/), encodeParts, senseTable: async () => TABLE });
const using = (encoder) => createEncodedDisambiguator(lexicon, new StandardEncoder(encoder));
const glossesAsked = ({ asked }) => asked.filter((text) => /^crane: /.test(text));

test("an encoder's view of the word decides between senses", async () => {
  expect(crane(await (await using(believer(/wading bird/)))(tag(TEXT)))).toMatch(/wading bird/);
  expect(crane(await (await using(believer(/lifts and moves/, 5)))(tag(TEXT)))).toMatch(/lifts and moves/);
});

test("an encoder of whole texts alone is not used, and a note says so", async () => {
  const { name, encode, asked } = believer(/wading bird/);
  const notes = [expect.stringMatching(/not used/)];
  expect(await (await using({ name, encode }))(tag(TEXT))).toEqual({
    ...createDisambiguator(lexicon)(tag(TEXT)),
    notes,
  });
  expect(asked).toEqual([]);
});

test("glosses are encoded once, and again if the cache is damaged or is another model's", async () => {
  const [first, second, third, namesake] = [1, 1, 1, 5].map((other) => believer(/wading bird/, other));
  const result = await (await using(first))(tag(TEXT));
  expect(glossesAsked(first)).toHaveLength(2);
  expect(await (await using(second))(tag(TEXT))).toEqual(result);
  expect(glossesAsked(second)).toEqual([]);

  for (const name of readdirSync(cache, { recursive: true }).filter((entry) => entry.endsWith(".bin")))
    writeFileSync(join(cache, name), readFileSync(join(cache, name)).subarray(0, -9));
  expect(await (await using(third))(tag(TEXT))).toEqual(result);
  await (await using(namesake))(tag(TEXT));
  expect([glossesAsked(third).length, glossesAsked(namesake).length]).toEqual([2, 2]);
});

test("a cache that cannot be written costs only time", async () => {
  writeFileSync(join(cache, "glosses"), "");
  expect(crane(await (await using(believer(/wading bird/)))(tag(TEXT)))).toMatch(/wading bird/);
});

test("with a table, a sentence is read once, and no gloss is", async () => {
  const encodeParts = vi.fn(async (parts) => parts.map(() => axis(0, 384)));
  const encoder = withTable(encodeParts);
  await (await using(encoder))(tag(`${TEXT} ${TEXT}`));
  expect(encodeParts.mock.calls).toEqual([[["We ", "saw", " a ", "crane", "."]]]);
  expect(encoder.asked).toEqual([]);
});

test("an encoder changes only the senses and confidences of any text", async () => {
  const anyParts = async (parts) => parts.map(({ length }) => axis(length % 64, 384));
  const [plain, encoded] = [createDisambiguator(lexicon), await using(withTable(anyParts))];
  const words = "bank river Baker the of plant runs chips glasses , . ! 42 zzyzx 😀 \n".split(" ");
  const places = ({ tokens }) => tokens.map(({ start, end, pos, sense }) => [start, end, pos, sense === null]);
  const property = fc.asyncProperty(fc.array(fc.constantFrom(...words), { maxLength: 30 }), async (parts) => {
    const document = tag(parts.join(" "));
    const result = await encoded(document);
    fc.pre(!result.notes);
    expect(places(result)).toEqual(places(plain(document)));
    for (const { confidence } of result.tokens)
      expect(confidence === null || (confidence > 0 && confidence <= 1)).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each([
  ["throws", () => Promise.reject(new Error("down"))],
  ["gives too few vectors", async () => [axis(0, 384)]],
  ["gives NaN", async (parts) => parts.map(() => axis(0, 384).fill(NaN))],
  ["gives short vectors", async (parts) => parts.map(() => axis(0))],
])("an encoder of words that %s gives a coded error", async (_, encodeParts) => {
  const disambiguate = await using(withTable(encodeParts));
  await expect(disambiguate(tag(TEXT))).rejects.toMatchObject({ code: "ENCODER_FAILED" });
});

test("an abort is noticed between sentences", async () => {
  const stop = new AbortController();
  const encodeParts = vi.fn(async (parts) => stop.abort() ?? parts.map(() => axis(0, 384)));
  const disambiguate = await using(withTable(encodeParts));
  await expect(disambiguate(tag(`${TEXT} It flew off.`), stop)).rejects.toMatchObject({ name: "AbortError" });
  expect(encodeParts).toHaveBeenCalledOnce();
});

test("German gets no senses, and is not encoded", async () => {
  const encoder = believer(/^$/);
  const result = await (await using(encoder))(tag("Der Hund ist nicht in dem Haus, und die Katze war auch nicht da."));
  expect(result).toEqual({ id: "test", tokens: [], notes: [expect.stringMatching(/not English/)] });
  expect(encoder.asked).toEqual([]);
});

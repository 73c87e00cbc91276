import { dot, StandardEncoder } from "@ontopic/vectors";
import fc from "fast-check";
import { expect, test } from "vitest";

/** Counts letters, on top of a large part that all texts share. */
function letters(text: string) {
  const vector = new Array(27).fill(0).fill(2, 26);
  for (const letter of text.match(/[a-z]/g) ?? []) vector[letter.charCodeAt(0) - 97] += 1 / text.length;
  return vector;
}

function recording() {
  const asked: string[] = [];
  async function encode(texts) {
    asked.push(...texts);
    return texts.map(letters);
  }
  return { asked, encoder: new StandardEncoder({ name: "letters", encode }) };
}

test("what all of an encoder's vectors share is taken out", async () => {
  const [a, z, alsoZ] = await recording().encoder.encode(["aaaa", "zzzz", "zzz"]);
  expect(dot(a, z)).toBeLessThan(0.2);
  expect(dot(z, alsoZ)).toBeCloseTo(1, 4);
});

test("no text is encoded twice, even by calls that overlap, and each gets its own vector", () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.array(fc.stringMatching(/^[a-d]{1,4}$/), { size: "large" }), { maxLength: 3 }),
      async (calls) => {
        const { asked, encoder } = recording();
        const results = await Promise.all(calls.map((texts) => encoder.encode(texts)));
        expect(new Set(asked).size).toBe(asked.length);
        for (const [call, texts] of calls.entries())
          if (texts.length > 0)
            expect(results[call].at(-1)).toEqual((await recording().encoder.encode(texts.slice(-1)))[0]);
      },
    ),
    { numRuns: 20 },
  ));

test("a long text is split, and none of it is lost", async () => {
  const { asked, encoder } = recording();
  await encoder.encode([]);
  asked.length = 0;
  const words = Array.from({ length: 2000 }, (_, i) => `w${i}`);
  await encoder.encode([words.join(" ")]);
  expect(Math.max(...asked.map(({ length }) => length))).toBeLessThanOrEqual(1000);
  expect(asked.join(" ").split(" ").sort()).toEqual(words.sort());
});

test.each([
  ["failed: over quota", () => Promise.reject(new Error("over quota"))],
  ["gave 1 vectors for", () => [[1, 2]]],
  ["gave no array", () => undefined],
  ["no array of numbers", (texts) => texts.map(() => ({ embedding: [1] }))],
  ["NaN", (texts) => texts.map(() => [1, Number.NaN])],
  ["vectors of 1 and of 2 numbers", (texts) => texts.map((_, i) => (i ? [1, 2] : [1]))],
])("a bad encoder gives a coded error, and is asked again later: %s", async (message, bad) => {
  let encode = bad;
  const encoder = new StandardEncoder({ name: "mine", encode: (texts) => encode(texts) });
  await expect(encoder.encode(["a"])).rejects.toMatchObject({
    code: "ENCODER_FAILED",
    message: expect.stringContaining(message),
  });
  encode = (texts) => texts.map(letters);
  expect(await encoder.encode(["a"])).toHaveLength(1);
});

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import fc from "fast-check";
import { expect, test } from "vitest";
import { open } from "../dist/index.js";
import { serve } from "../dist/serve.js";
import { BIN } from "./run.ts";

const ontopic = await open();
const TEXT = "The judge sent the jury out.\u2028The court heard the naïve appeal.";
const lines = (...requests) => requests.map((request) => `${JSON.stringify(request)}\n`).join("");

async function answers(...chunks) {
  let text = "";
  for await (const line of serve(
    chunks.map((chunk) => Buffer.from(chunk)),
    {},
  ))
    text += line;
  return text.split("\n").flatMap((line) => (line ? [JSON.parse(line)] : []));
}

test("each method gives what the API gives", async () => {
  const pets = await ontopic.group(["cat", "dog"], { measures: "npmi" });
  expect(
    await answers(
      lines(
        { id: 1, method: "disambiguate", input: TEXT },
        { id: "b", method: "similarity", input: ["car", "bus"] },
        { method: "groupAll", input: [["cat", "dog"], null], options: { measures: "npmi" } },
      ),
    ),
  ).toEqual([
    { id: 1, result: await ontopic.disambiguate(TEXT) },
    { id: "b", result: await ontopic.similarity("car", "bus") },
    { id: null, result: [pets, { error: { code: "MALFORMED_INPUT", message: expect.any(String) } }] },
  ]);
});

test("open sets the defaults of later requests, unless it fails", async () => {
  const opening = (measures) => ({ method: "open", options: { measures } });
  const replies = await answers(lines(opening("wup"), opening("wop"), { method: "similarity", input: ["car", "bus"] }));
  expect([replies[0].result, replies[1].error.code]).toEqual([null, "BAD_OPTION"]);
  expect(Object.keys(replies[2].result.measures)).toEqual(["wup"]);
});

test.each([
  ["{", null, "MALFORMED_INPUT"],
  ["[]", null, "MALFORMED_INPUT"],
  [Buffer.from('{"method":"count","input":["caf\xe9"]}', "latin1"), null, "MALFORMED_INPUT"],
  ['{"id":1234567890123456789,"method":"count","input":["a"]}', null, "MALFORMED_INPUT"],
  ['{"id":1,"method":"score"}', 1, "MALFORMED_INPUT"],
  ['{"id":1,"method":"similarity","input":"ab"}', 1, "MALFORMED_INPUT"],
  ['{"id":1,"method":"close"}', 1, "BAD_OPTION"],
  ['{"id":1,"method":"constructor"}', 1, "BAD_OPTION"],
  ['{"id":1,"method":"count","input":["a"],"option":{}}', 1, "BAD_OPTION"],
  ['{"id":1,"method":"open","options":{"counts":"./nowhere"}}', 1, "FILE_NOT_FOUND"],
])("%s gets its error, and the next request its answer", async (line, id, code) => {
  expect(await answers(line, "\r\n\n", '{"id":2,"method":"count","input":["cat"]}')).toMatchObject([
    { id, error: { code } },
    { id: 2, result: { words: ["cat"] } },
  ]);
});

test("any request, cut anywhere, gets exactly one answer, and any error is a known one", () => {
  const method = fc.constantFrom("count", "countAll", "segment", "similarity", "groupAll");
  const request = fc.record({ method, input: fc.jsonValue(), options: fc.jsonValue() }, { requiredKeys: [] });
  return fc.assert(
    fc.asyncProperty(fc.array(request, { maxLength: 5 }), fc.nat(300), async (requests, cut) => {
      const bytes = Buffer.from(lines(...requests.map((fields, id) => ({ id, ...fields }))));
      const replies = await answers(bytes.subarray(0, cut), bytes.subarray(cut));
      expect(replies.map(({ id }) => id)).toEqual([...requests.keys()]);
      expect(replies.map(({ error }) => error?.code)).not.toContain("INTERNAL_ERROR");
    }),
    { numRuns: 40 },
  );
});

test("the command answers while its input is open, and ends with it", async () => {
  const child = spawn(process.execPath, [BIN, "serve"]);
  const replies = createInterface(child.stdout);
  for (const id of [1, 2]) {
    child.stdin.write(lines({ id, method: "count", input: ["cat"] }));
    expect(JSON.parse((await once(replies, "line"))[0]).id).toBe(id);
  }
  child.stdin.end();
  expect((await once(child, "exit"))[0]).toBe(0);
});

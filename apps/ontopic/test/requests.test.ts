import { expect, test } from "vitest";
import { open } from "../dist/index.js";

/** A source of that cost, which notes each query that it is sent. */
function service(cost) {
  const sent = [];
  const count = async (queries) => queries.map((query) => sent.push(query) && 10);
  return { sent, counts: { name: "service", fingerprint: null, cost, total: async () => 1000, count } };
}
const lists = (length) => Array.from({ length }, (_, i) => [`word${i}`]);
const refusal = (message) => ({ code: "LIMIT_EXCEEDED", message: expect.stringMatching(message) });

test("a call or a batch that could pass the limit sends nothing", async () => {
  const { sent, counts } = service("metered");
  const ontopic = await open({ counts });
  await expect(ontopic.group(lists(20).flat(), { measures: "npmi" })).rejects.toMatchObject(refusal(/requests/));
  await expect(ontopic.countAll(lists(101).values()).next()).rejects.toMatchObject(refusal(/101 requests/));
  expect(sent).toEqual([]);
});

test("the limit of open() is for all calls together, and a call may bring its own", async () => {
  const { sent, counts } = service("metered");
  const ontopic = await open({ counts, maxRequests: 2 });
  for (const words of lists(2)) await ontopic.count(words);
  await expect(ontopic.count(["more"])).rejects.toMatchObject(refusal(/limit is 2/));
  await ontopic.count(["more"], { maxRequests: 1 });
  expect(sent).toHaveLength(3);
});

test("a large run is announced before its first request", async () => {
  const { sent, counts } = service("metered");
  const warnings = [];
  const ontopic = await open({ counts, onWarning: (message) => warnings.push([message, sent.length]) });
  for await (const _ of ontopic.countAll(lists(60)));
  expect([warnings, sent.length]).toEqual([[["service: up to 60 requests.", 0]], 60]);
});

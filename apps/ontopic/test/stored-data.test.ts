// fixtures/stored holds what the first release wrote, and in counts.json what it answered. Never write them anew.
import { cpSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { openService } from "@ontopic/search";
import { expect, it, onTestFinished, vi } from "vitest";
import { describeWith, scratchFolder } from "../../../test/support.js";
import { open } from "../dist/index.js";

const stored = (name) => fileURLToPath(new URL(`fixtures/stored/${name}`, import.meta.url));
const { queries, ...gave } = JSON.parse(readFileSync(stored("counts.json"), "utf8"));
const answers = async (source) => ({ total: await source.total(), counts: await source.count(queries) });

async function answersOf(options) {
  const ontopic = await open(options);
  onTestFinished(() => ontopic.close());
  return answers(ontopic.resources.counts);
}

it("an index of format 1 gives the counts that it gave", async () => {
  expect(await answersOf({ counts: stored("index-1") })).toEqual(gave.units);
  expect(await answersOf({ counts: stored("index-1"), window: 5 })).toEqual(gave.windows);
});

it.each(["wikipedia", "openalex"])("web-counts-1 gives the counts that it gave for %s", async (name) => {
  const cache = scratchFolder();
  cpSync(stored("web-counts-1"), `${cache}/web-counts-1`, { recursive: true });
  vi.useFakeTimers({ toFake: ["Date"], now: Date.UTC(2027, 0, 20) });
  onTestFinished(() => void vi.useRealTimers());
  // With no request allowed, a count that is not found fails here instead of going to the service.
  const source = await openService(name, { cache, maxRequests: 0 });
  onTestFinished(() => source.close());
  expect(await answers(source)).toEqual(gave.web[name]);
});

const SERVER = process.env.ONTOPIC_TEST_OPENSEARCH;

describeWith(Boolean(SERVER), "set ONTOPIC_TEST_OPENSEARCH to a server's address", "a real OpenSearch", () => {
  it("gives the counts that it gave for an index of format 1", async () => {
    const name = `ontopic-test-${crypto.randomUUID()}`;
    const writes = JSON.parse(readFileSync(stored("opensearch-1.json"), "utf8").replaceAll("stored-corpus", name));
    onTestFinished(async () => void (await fetch(SERVER + writes[0].path, { method: "DELETE" })));
    for (const { method, path, type, body } of writes) {
      expect((await fetch(SERVER + path, { method, headers: { "content-type": type }, body })).status).toBe(200);
    }
    expect(await answersOf({ counts: `opensearch+${SERVER}/${name}` })).toEqual(gave.opensearch);
  });
});

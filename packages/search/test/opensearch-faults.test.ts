import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { type Answer, HASTY, mockServer, type Received } from "../../../test/mock-server.js";
import { loadOpenSearch, openService, plainAnalyzer } from "../dist/index.js";

afterEach(() => vi.unstubAllEnvs());

const META = { version: 1, analyzer: "plain", unit: "document", documents: 3, units: 3, tokens: 3 };
const TEXTS = ["a", "b", "c"].map((text) => ({ id: text, text }));
const described = (ontopic?: object): Answer => ({
  json: { real: { mappings: { _meta: { ontopic } }, settings: { index: { number_of_shards: "2" } } } },
});
const found = (value: number, rest = {}) => ({
  timed_out: false,
  _shards: { total: 2, successful: 2, failed: 0 },
  hits: { total: { value, relation: "eq" } },
  ...rest,
});
const failure = (status: number, type: string) => ({ status, error: { type, reason: "because" } });
const responses = (...items: object[]): Answer => ({ json: { responses: items } });

async function open(answers: Answer[], description = described(META), maxRequests?: number) {
  const all = [description, responses(found(3)), ...answers];
  const { address, requests } = await mockServer((_, number) => all[number] ?? all.at(-1)!);
  const source = await openService(`opensearch+${address}/proxy/corpus`, {
    ...HASTY,
    analyzers: [plainAnalyzer],
    maxRequests,
  });
  onTestFinished(() => source.close!());
  return { source, requests };
}

describe("counting on OpenSearch", () => {
  it.each([
    ["a failed shard", found(1, { _shards: { total: 2, successful: 1, failed: 1 } }), /1 of 2 shards/],
    ["a shard that is not there", found(1, { _shards: { total: 2, successful: 1, failed: 0 } }), /1 of 2 shards/],
    ["a time-out", found(1, { timed_out: true }), /stopped before/],
    ["a rejected item", failure(429, "rejected_execution_exception"), /rejected_execution_exception: because/],
  ])("tries again after %s, and never gives the partial count", async (_, item, message) => {
    const { source } = await open([responses(item), responses(found(2)), responses(item)]);
    expect(await source.count([["a"]])).toEqual([2]);
    await expect(source.count([["a"]])).rejects.toThrow(message);
  });

  it.each([
    ["a lower bound", responses(found(1, { hits: { total: { value: 10_000, relation: "gte" } } })), /lower bound/],
    ["no count", responses(found(1, { hits: {} })), /no valid responses/],
    ["too few answers", responses(), /0 answers to 1/],
    ["a refused query", responses(failure(400, "too_many_clauses")), /too_many_clauses/],
  ])("fails on %s", async (_, answer, message) => {
    await expect((await open([answer])).source.count([["a"]])).rejects.toThrow(message);
  });

  it.each([
    ["UNSUPPORTED_FILE", described()],
    ["UNSUPPORTED_VERSION", described({ ...META, version: 2 })],
    ["DAMAGED_FILE", described({ version: 1 })],
    ["DAMAGED_FILE", described({ ...META, units: 4 })],
    ["BAD_OPTION", described({ ...META, analyzer: "other" })],
    ["FILE_NOT_FOUND", { status: 404 }],
    ["MISSING_CREDENTIALS", { status: 401 }],
  ])("refuses to open with %s", async (code, description) => {
    await expect(open([], description)).rejects.toMatchObject({ code });
  });

  it("never passes a limit on requests, in which those that opened it count", async () => {
    const { source, requests } = await open([responses(found(2))], described(META), 3);
    expect(await source.count([["a"]])).toEqual([2]);
    await expect(source.count([["b"]])).rejects.toMatchObject({ code: "LIMIT_EXCEEDED" });
    expect(requests).toHaveLength(3);
  });

  it("takes its login from the environment, and keeps a proxy's path", async () => {
    vi.stubEnv("OPENSEARCH_API_KEY", "abc");
    const { requests } = await open([]);
    expect(requests.map(({ url }) => url.pathname)).toEqual(["/proxy/corpus", "/proxy/real/_msearch"]);
    expect(requests[1]!.headers.authorization).toBe("ApiKey abc");
    vi.stubEnv("OPENSEARCH_USERNAME", "me");
    vi.stubEnv("OPENSEARCH_PASSWORD", "pw");
    expect((await open([])).requests[0]!.headers.authorization).toBe(`Basic ${btoa("me:pw")}`);
  });
});

describe("loading OpenSearch", () => {
  const stored = { status: 201 };
  const items = (...results: object[]): Answer => ({ json: { items: results.map((index) => ({ index })) } });
  const step = ({ method, url }: Received) => /_\w+$/.exec(url.pathname)?.[0] ?? method;

  async function load(bulk: Answer[], held = 3) {
    let live = false;
    const { address, requests } = await mockServer((request) => {
      live ||= step(request) === "_aliases";
      if (step(request) === "GET") return live ? described(META) : { status: 404 };
      if (step(request) === "_bulk") return bulk.length > 1 ? bulk.shift()! : bulk[0]!;
      return step(request) === "_msearch" ? responses(found(held)) : {};
    });
    const options = { ...HASTY, analyzer: plainAnalyzer, unit: "document" } as const;
    const outcome = await loadOpenSearch(TEXTS, `opensearch+${address}/corpus`, options).catch((error) => error);
    return { outcome, requests };
  }

  it("sends again only the units that were turned away, under the same ids", async () => {
    const { outcome, requests } = await load([
      { status: 429 },
      items(stored, failure(429, "busy"), stored),
      items(stored),
    ]);
    expect(outcome).toMatchObject({ units: 3 });
    const bodies = requests.filter((request) => step(request) === "_bulk").map(({ body }) => body);
    expect(bodies[1]).toBe(bodies[0]);
    expect(bodies[2]).toBe('{"index":{"_id":"1"}}\n{"words":"b"}\n');
  });

  it("keeps _source on a server that insists, and needs no number of shards", async () => {
    const refusal = { status: 400, json: { error: { reason: "Parameter [enabled] is not allowed in source" } } };
    let live = false;
    const { address } = await mockServer((request) => {
      live ||= step(request) === "_aliases";
      if (request.body.includes("_source")) return refusal;
      if (step(request) === "_bulk") return items(stored, stored, stored);
      if (step(request) === "_msearch") return responses(found(3));
      return { json: live ? { real: { mappings: { _meta: { ontopic: META } }, settings: {} } } : {} };
    });
    const onWarning = vi.fn();
    const options = { ...HASTY, analyzer: plainAnalyzer, unit: "document", onWarning } as const;
    expect(await loadOpenSearch(TEXTS, `elasticsearch+${address}/x`, options)).toMatchObject({
      units: 3,
      shards: null,
    });
    expect(onWarning.mock.calls).toEqual([[expect.stringContaining("_source")]]);
  });

  it.each<[string, Answer, number, RegExp]>([
    ["a refused unit", items(stored, failure(400, "mapper_parsing_exception"), stored), 3, /mapper_parsing/],
    ["a dropped connection", (response) => response.destroy(), 3, /3 tries/],
    ["a lost unit", items(stored, stored, stored), 2, /holds 2 units, but 3/],
  ])("deletes its work after %s, and never takes the name", async (_, answer, held, message) => {
    const { outcome, requests } = await load([answer], held);
    expect(outcome.message).toMatch(message);
    expect(requests.map(step)).not.toContain("_aliases");
    expect(requests.at(-1)).toMatchObject({ method: "DELETE", url: requests[1]!.url });
  });
});

import fc from "fast-check";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { HASTY, mockServer } from "../../../test/mock-server.js";
import { scratchFolder } from "../../../test/support.js";
import { checkRequests, costOf, kindOf, limitRequests, openService } from "../dist/index.js";

const REPLY = {
  meta: { count: 5 },
  hitCount: 5,
  query: { searchinfo: { totalhits: 5 } },
  search_information: { total_results: 5 },
  response: { status: "OK", head: { results: 5 } },
};
const queries = (length, prefix = "w") => Array.from({ length }, (_, i) => [prefix + i]);
const overLimit = (words) => ({ code: "LIMIT_EXCEEDED", message: expect.stringMatching(words) });

async function service(name, options = {}, fails = () => false) {
  const { address, requests } = await mockServer((_, number) => (fails(number) ? { status: 503 } : { json: REPLY }));
  const source = await openService(`${name}+${address}/?api_key=k`, { ...HASTY, cache: scratchFolder(), ...options });
  onTestFinished(() => source.close());
  return { source, requests };
}

describe("a service", () => {
  it.each(["serpapi-google", "mojeek", "openalex"])("%s stops before a batch of over 100 requests", async (name) => {
    const { source, requests } = await service(name);
    await expect(source.count(queries(101))).rejects.toMatchObject(overLimit(/101 requests.*--max-requests 101/));
    expect(requests).toEqual([]);
  });

  it.each(["wikipedia", "europepmc"])("%s has no limit unless given one", async (name) => {
    const { source } = await service(name);
    expect(await source.count(queries(101))).toHaveLength(101);
    await expect(limitRequests(source, 0).count([["new"]])).rejects.toMatchObject(overLimit("1 request"));
  });

  it("has one allowance for all its calls, which cached counts leave alone", async () => {
    const { source, requests } = await service("openalex");
    for (const _ of "12") await source.count(queries(60));
    await expect(source.count(queries(41, "x"))).rejects.toMatchObject(overLimit("with 60 sent"));
    await limitRequests(source, 41).count(queries(41, "x"));
    await source.count(queries(40, "y"));
    expect(requests).toHaveLength(141);
  });

  it("never passes the limit, whatever is retried or asked at once", async () => {
    const batches = fc.array(fc.integer({ min: 1, max: 5 }), { maxLength: 5 });
    const property = fc.asyncProperty(
      fc.nat(12),
      batches,
      fc.array(fc.boolean()),
      async (maxRequests, sizes, fails) => {
        const { source, requests } = await service("openalex", { maxRequests }, (number) => fails[number]);
        await Promise.allSettled(sizes.map((size, i) => source.count(queries(size, `b${i}w`))));
        expect(requests.length).toBeLessThanOrEqual(maxRequests);
      },
    );
    await fc.assert(property, { numRuns: 30 });
  });

  it("refuses a run of many small batches before its first request, and announces one that is allowed", async () => {
    const { source, requests } = await service("serpapi-bing");
    const work = async (counts) => {
      for (const query of queries(150)) await counts.count([query]);
    };
    await expect(checkRequests(source, work)).rejects.toMatchObject(overLimit(/150 requests.*cents.*--max-requests/));
    const onWarning = vi.fn();
    await checkRequests(limitRequests(source, 150), work, { onWarning });
    expect(onWarning.mock.calls).toEqual([[expect.stringContaining("150 requests")]]);
    expect(requests).toEqual([]);
  });

  it.each([-1, 1.5, Number.NaN, "5"])("refuses %s as a limit", async (maxRequests) => {
    await expect(service("openalex", { maxRequests })).rejects.toMatchObject({ code: "BAD_OPTION" });
  });
});

describe("a source of the user's own", () => {
  const own = (declared) => ({
    name: "builtin",
    fingerprint: null,
    total: async () => 9,
    count: vi.fn(async (asked) => asked.map(() => 1)),
    ...declared,
  });

  it("is what it declares, or else what its fingerprint implies, whatever its name", () => {
    const sources = [{}, { fingerprint: "v1" }, { fingerprint: "v1", cost: "remote" }, { kind: "corpus" }].map(own);
    expect(sources.map((source) => `${kindOf(source)} ${costOf(source)}`)).toEqual([
      "web remote",
      "corpus local",
      "corpus remote",
      "corpus remote",
    ]);
    for (const source of sources) expect(limitRequests(source)).toBe(source);
  });

  it("is held to the limit if it says that it is metered", async () => {
    const source = own({ cost: "metered" });
    const limited = limitRequests(source);
    await expect(checkRequests(limited, (dry) => dry.count(queries(101)))).rejects.toMatchObject(overLimit("101"));
    await limited.count(queries(100));
    await expect(limited.count(queries(1))).rejects.toMatchObject(overLimit("with 100 sent"));
    expect(source.count).toHaveBeenCalledTimes(1);
  });
});

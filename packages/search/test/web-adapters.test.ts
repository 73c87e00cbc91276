import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { type Answer, HASTY, mockServer } from "../../../test/mock-server.js";
import { scratchFolder } from "../../../test/support.js";
import { isService, openService } from "../dist/index.js";

const KEY = "k3y/with+marks";
beforeEach(() => {
  for (const name of ["MOJEEK", "SERPAPI", "OPENALEX"]) vi.stubEnv(`${name}_API_KEY`, KEY);
});
afterEach(() => vi.unstubAllEnvs());

/** Plays the answers in order, and then the last one again. */
async function service(name: string, ...answers: Answer[]) {
  const { address, requests } = await mockServer((_, number) => answers[number] ?? answers.at(-1)!);
  const source = await openService(`${name}+${address}`, { ...HASTY, cache: scratchFolder() });
  onTestFinished(() => source.close!());
  return { source, requests };
}

const wikiHits = { query: { searchinfo: { totalhits: 42 }, search: [] } };
const serp = { search_metadata: { status: "Success" }, search_information: { total_results: 42 } };
const both = '"bank" "interest rate"';
const stemmed = '"bank"~ "interest rate"~';
const joined = '"bank" AND "interest rate"';

describe("each adapter", () => {
  it.each([
    ["wikipedia", "/w/api.php", wikiHits, { list: "search", srsearch: stemmed, srinfo: "totalhits", maxlag: "5" }],
    ["openalex", "/works", { meta: { count: 42 } }, { search: joined, api_key: KEY }],
    ["europepmc", "/europepmc/webservices/rest/search", { hitCount: 42 }, { query: joined, format: "json" }],
    [
      "mojeek",
      "/search",
      { response: { status: "OK", head: { results: 42 } } },
      { q: both, fmt: "json", api_key: KEY },
    ],
    ["serpapi-google", "/search.json", serp, { engine: "google", q: both, api_key: KEY }],
    ["serpapi-bing", "/search.json", serp, { engine: "bing", q: both }],
    ["serpapi-yahoo", "/search.json", serp, { engine: "yahoo", p: both }],
  ])("%s asks as documented, and takes no reply without a count for zero", async (name, path, json, parameters) => {
    const without = JSON.parse(JSON.stringify(json).replace(/"\w+":42/, '"other":0'));
    const { source, requests } = await service(name, { json }, { json: without });
    expect(await source.count([["Interest_Rate", "bank"]])).toEqual([42]);
    expect(requests[0]!.url.pathname).toBe(path);
    expect(Object.fromEntries(requests[0]!.url.searchParams)).toMatchObject(parameters);
    await expect(source.count([["river"]])).rejects.toThrow(/the reply has no/);
  });

  it.each([
    ["wikipedia", { error: { code: "search-text-disabled", info: "Text search is disabled." } }, /is disabled/],
    ["wikipedia", { ...wikiHits, warnings: { search: { warnings: "Only partial results." } } }, /partial/],
    ["wikipedia", { query: { searchinfo: { totalhits: 10_000, approximate_totalhits: true } } }, /lower bound/],
    ["openalex", { meta: { count: -1 } }, /meta.count/],
    ["europepmc", { errCode: 404, errMsg: "No search criteria provided" }, /No search criteria/],
    ["mojeek", { response: { status: "ERROR: Daily Limit Reached", head: { results: 0 } } }, /Daily Limit/],
    ["serpapi-google", { error: "We couldn't get valid results." }, /valid results/],
  ])("%s reports a failure inside a 200", async (name, json, message) => {
    const { source } = await service(name, { json });
    await expect(source.count([["a"]])).rejects.toMatchObject({
      code: "SERVICE_FAILED",
      message: expect.stringMatching(message),
    });
  });

  it("reads SerpApi's empty results as zero, and refuses the count of a corrected query", async () => {
    const state = (organic_results_state: string, total_results?: number) => ({
      search_information: { organic_results_state, total_results },
    });
    const { source } = await service(
      "serpapi-google",
      { json: { ...state("Fully empty"), error: "Google hasn't returned any results for this query." } },
      { json: state("Empty showing fixed spelling results", 900) },
      { json: state("Some results for exact spelling but showing fixed spelling", 900) },
    );
    expect(await source.count([["a"], ["b"]])).toEqual([0, 0]);
    await expect(source.count([["c"]])).rejects.toThrow("changed the query");
  });

  it("asks SerpApi afresh when its count is absent, or 0 beside results, and never keeps such a count", async () => {
    const zero = { json: { organic_results: [{ position: 1 }], search_information: { total_results: 0 } } };
    const absent = { json: { organic_results: [{ position: 1 }], search_information: {} } };
    const { source, requests } = await service("serpapi-google", zero, absent, zero, absent, { json: serp });
    await expect(source.count([["a"]])).rejects.toThrow("has results but counts 0 (3 tries)");
    expect(await source.count([["a"]])).toEqual([42]);
    expect(requests.map(({ url }) => url.searchParams.has("no_cache"))).toEqual([false, true, true, false, true]);
  });

  it("gives the total where the service tells it", async () => {
    const wiki = await service("wikipedia", { json: { query: { statistics: { articles: 7 } } } });
    const works = await service("openalex", { json: { meta: { count: 9 } } });
    const web = await service("mojeek", { status: 500 });
    expect([await wiki.source.total(), await works.source.total(), await web.source.total()]).toEqual([7, 9, null]);
  });

  it("tries again after MediaWiki's lag reply", async () => {
    const lag = {
      json: { error: { code: "maxlag", info: "Waiting for a database" } },
      headers: { "retry-after": "0" },
    };
    const { source } = await service("wikipedia", lag, { json: wikiHits });
    expect(await source.count([["a"]])).toEqual([42]);
  });
});

describe("queries", () => {
  it("hold no operator of the user's", async () => {
    const { source, requests } = await service("wikipedia", { json: wikiHits });
    const terms = ["AND", "-x", "insource:/a/", 'a" OR "b', "wild*", "c++", "O’Clock", "__proto__", "tab\tand\nline\\"];
    await source.count(terms.map((term) => [term]));
    expect(requests.map(({ url }) => url.searchParams.get("srsearch"))).toEqual(
      ["and", "x", "insource a", "a or b", "wild", "c++", "o'clock", "proto", "tab and line"].map(
        (term) => `"${term}"~`,
      ),
    );
  });

  it("are not sent when a term has no word, one is too long, or the key is missing", async () => {
    vi.stubEnv("MOJEEK_API_KEY", "");
    const wiki = await service("wikipedia", { json: wikiHits });
    const web = await service("mojeek", {});
    expect(await wiki.source.count([["a", "*"]])).toEqual([0]);
    await expect(wiki.source.count([["a"], ["b".repeat(299)]])).rejects.toMatchObject({ code: "UNSUPPORTED_QUERY" });
    await expect(web.source.count([["a"]])).rejects.toThrow("set MOJEEK_API_KEY");
    expect([...wiki.requests, ...web.requests]).toEqual([]);
  });
});

describe("naming a service", () => {
  it("is told apart from naming a folder", () => {
    const specs = ["wikipedia", "opensearch+https://host/x", "./wikipedia", "c++", "builtin"];
    expect(specs.map(isService)).toEqual([true, true, false, false, false]);
  });

  it.each([
    ["wikipdia+http://HOST/", 'Did you mean "wikipedia"?'],
    ["opensearch", "needs an address"],
    ["http://me:hunter2@HOST/x", "name the service"],
    ["opensearch+ftp://me:hunter2@HOST/x", "not a valid address"],
    ["opensearch+http://me:hunter2/3@HOST/x", "percent-encoded"],
    ["opensearch+http://me:hunter2@HOST/", "index name"],
    ["opensearch+http://HOST/logs-*", "index name"],
    ["opensearch+http://HOST/_all", "index name"],
  ])("refuses %s", async (spec, advice) => {
    const { address, requests } = await mockServer(() => ({}));
    const error = await openService(spec.replace("HOST", new URL(address).host)).catch((error) => error);
    expect(requests).toEqual([]);
    expect(error).toMatchObject({ code: "BAD_OPTION", message: expect.stringContaining(advice) });
    expect(error.message).not.toContain("hunter2");
  });

  it.each(["wikipedia", "opensearch"])("refuses windows on %s", async (name) => {
    const { address } = await mockServer(() => ({}));
    await expect(openService(`${name}+${address}/x`, { window: 10 })).rejects.toThrow("cannot count windows");
  });
});

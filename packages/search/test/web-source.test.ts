import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { inspect } from "node:util";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { type Answer, HASTY, mockServer } from "../../../test/mock-server.js";
import { scratchFolder } from "../../../test/support.js";
import { type CountSource, countTogether, countWords, openService, type ServiceOptions } from "../dist/index.js";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

const hits = (count: number): Answer => ({ json: { meta: { count } } });
const files = (cache: string) =>
  readdirSync(cache, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".tsv"))
    .map((path) => join(cache, path));
const twoBatches = (source: CountSource, second: string) =>
  countTogether(source, async (counts) => [...(await counts.count([["a"]])), ...(await counts.count([[second]]))]);

/** A mock of OpenAlex, and a way to start runs that share one cache. */
async function setUp(answer: (query: string, number: number) => Answer | Promise<Answer>) {
  const server = await mockServer(({ url }, number) => answer(url.searchParams.get("search")!, number));
  const cache = scratchFolder();
  const run = async (options: ServiceOptions = {}, address = server.address) => {
    const source = await openService(`openalex+${address}`, { ...HASTY, cache, ...options });
    onTestFinished(() => source.close!());
    return source;
  };
  return { ...server, cache, run };
}

describe("the client", () => {
  it.each<[string, Answer, RegExp]>([
    ["a 429", { status: 429, json: { message: "Slow down" } }, /HTTP 429: Slow down \(3 tries\)/],
    ["a 503", { status: 503, body: "<html>" }, /HTTP 503 \(3 tries\)/],
    ["a page that is not JSON", { body: "<html>" }, /not JSON/],
    ["a dropped connection", (response) => response.destroy(), /3 tries/],
    ["half a reply", (response) => response.write('{"meta":{"count":1', () => response.destroy()), /3 tries/],
  ])("tries again after %s, but not for ever", async (_, fault, message) => {
    const { run, requests } = await setUp((_, number) => (number === 2 ? hits(5) : fault));
    const source = await run();
    expect(await source.count([["a"]])).toEqual([5]);
    await expect(source.count([["b"]])).rejects.toThrow(message);
    expect(requests).toHaveLength(6);
  });

  it("gives up on a silent server", async () => {
    const { run } = await setUp(() => () => {});
    await expect((await run({ timeoutMs: 20, attempts: 2 })).count([["a"]])).rejects.toThrow("timed out (2 tries)");
  });

  it("waits as long as Retry-After says, unless that is too long", async () => {
    const pause = (seconds: string): Answer => ({ status: 429, headers: { "retry-after": seconds } });
    const times: number[] = [];
    const { run } = await setUp((_, number) => {
      times.push(performance.now());
      return [pause("1"), hits(5), pause(new Date(Date.now() + 3_600_000).toUTCString())][number]!;
    });
    const source = await run();
    expect(await source.count([["a"]])).toEqual([5]);
    expect(times[1]! - times[0]!).toBeGreaterThan(900);
    for (const word of "bc") await expect(source.count([[word]])).rejects.toThrow("pause of 60 minutes");
    expect(times).toHaveLength(3);
  });

  it("keeps to the rate limit, one request and one batch at a time", async () => {
    const { run, requests } = await setUp(() => hits(5));
    const source = await run({ requestsPerMinute: 1200 });
    const began = performance.now();
    await Promise.all([source.count([["a"], ["b"]]), source.count([["c"], ["a"], ["d"]])]);
    expect(performance.now() - began).toBeGreaterThan(140);
    expect(requests.map(({ url }) => url.searchParams.get("search")![1]).join("")).toMatch(/^(abcd|cadb)$/);
  });

  it("stops at once when aborted during a pause", async () => {
    const controller = new AbortController();
    const { run } = await setUp(() => {
      setTimeout(() => controller.abort(new Error("stop")), 50);
      return { status: 429, headers: { "retry-after": "119" } };
    });
    await expect((await run()).count([["a"]], { signal: controller.signal })).rejects.toThrow("stop");
  });

  it.each(["http://", "", "me:100%@"])("goes through the proxy %shost:port, and names its operator", async (start) => {
    const { run, requests, address } = await setUp(() => hits(5));
    const proxy = await mockServer(() => ({ status: 500 }));
    const tunnels: string[] = [];
    proxy.server.on("connect", ({ url }, socket) => {
      tunnels.push(url!);
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      const onward = connect(Number(new URL(address).port), "127.0.0.1");
      for (const end of [socket, onward]) end.on("error", () => {});
      socket.pipe(onward).pipe(socket);
    });
    vi.stubEnv("http_proxy", start + new URL(proxy.address).host);
    vi.stubEnv("no_proxy", "");
    vi.stubEnv("ONTOPIC_CONTACT", "me@example.org");
    expect(await (await run()).count([["a"]])).toEqual([5]);
    expect(tunnels).toEqual([new URL(address).host]);
    expect(requests[0]!.headers["user-agent"]).toMatch(/^ontopic\/\S+ \(me@example.org\)$/);
  });

  it.each(["http://me:pa#ss@HOST", "http://me:12#ss@HOST", "me:12/ss@HOST", "me:12?s=ss@HOST", "ftp://me:ss@HOST"])(
    "refuses the proxy %s without showing it",
    async (value) => {
      const { run, address } = await setUp(() => hits(5));
      vi.stubEnv("https_proxy", value.replace("HOST", new URL(address).host));
      const error = await run().catch((error) => error);
      expect(error).toMatchObject({ code: "BAD_OPTION", message: expect.stringContaining("https_proxy") });
      expect(inspect(error, { depth: null })).not.toContain("ss@");
    },
  );

  it("lets no key or password into names, errors or the cache", async () => {
    vi.stubEnv("OPENALEX_API_KEY", "s3cret/key");
    const echo = { status: 401, json: { error: "bad s3cret/key, s3cret%2Fkey, s3cret@pw\u001b[2J" } };
    const { run, address, cache, requests } = await setUp((_, number) => (number === 0 ? hits(5) : echo));
    const source = await run({}, address.replace("//", "//me:s3cret%40pw@"));
    const error = await source.count([["a"], ["b"]]).catch((error) => error);
    expect(error.code).toBe("MISSING_CREDENTIALS");
    expect(error.message).toContain("bad ***, ***, *** [2J");
    expect(requests[0]!.headers.authorization).toBe(`Basic ${btoa("me:s3cret@pw")}`);
    const kept = files(cache).map((path) => path + readFileSync(path, "utf8"));
    expect(kept).toHaveLength(1);
    expect(inspect([source.name, error, kept])).not.toContain("s3cret");
  });
});

describe("the cache", () => {
  const setDay = (day: number) => vi.useFakeTimers({ toFake: ["Date"], now: Date.UTC(2030, 0, day, 12) });

  it("resumes after a server dies mid-run, and then repeats the run without one", async () => {
    let alive = 2;
    const { run, requests, stop, cache } = await setUp((query) =>
      alive-- > 0 ? hits(query.length) : (response) => response.destroy(),
    );
    const queries = [["a"], ["bb"], ["ccc"], ["dddd"]];
    await expect((await run()).count(queries)).rejects.toMatchObject({ code: "SERVICE_FAILED" });
    appendFileSync(files(cache)[0]!, '\n99\t"ccc"');
    alive = 9;
    requests.length = 0;
    expect(await (await run()).count(queries)).toEqual([3, 4, 5, 6]);
    expect(requests).toHaveLength(2);
    stop();
    expect(await (await run()).count(queries)).toEqual([3, 4, 5, 6]);
  });

  it("answers a whole score from one day, or asks for all of it again", async () => {
    const { run, requests } = await setUp(() => hits(new Date().getUTCDate()));
    setDay(1);
    expect(await twoBatches(await run(), "b")).toEqual([1, 1]);
    setDay(2);
    const source = await run();
    expect(await twoBatches(source, "b")).toEqual([1, 1]);
    expect(requests).toHaveLength(2);
    expect(await twoBatches(source, "c")).toEqual([2, 2]);
    expect(await twoBatches(source, "b")).toEqual([1, 1]);
    expect(await source.count([["b"], ["c"]])).toEqual([2, 2]);
    expect(requests).toHaveLength(5);
  });

  it("serves a count for 30 days, and then asks again", async () => {
    const { run } = await setUp((_, number) => hits(number + 1));
    const counts: number[] = [];
    for (const day of [1, 31, 32, 33]) {
      setDay(day);
      counts.push(...(await (await run()).count([["a"]])));
    }
    expect(counts).toEqual([1, 1, 2, 2]);
  });

  it("falls back on an old count while the service is down, and gives its date", async () => {
    const { run, requests } = await setUp((_, number) => (number < 2 ? hits(5) : { status: 503 }));
    setDay(1);
    expect(await countWords(await run(), ["a"])).toEqual({ words: ["a"], count: 5, total: 5 });
    setDay(100);
    const onWarning = vi.fn();
    const source = await run({ onWarning });
    const dated = { count: 5, notes: [expect.stringContaining("2030-01-01")] };
    for (const _ of "12") expect(await countWords(source, ["a"])).toMatchObject(dated);
    expect(onWarning.mock.calls).toEqual([dated.notes]);
    expect(requests).toHaveLength(2 + HASTY.attempts);
    await expect(source.count([["b"]])).rejects.toMatchObject({ code: "SERVICE_FAILED" });
  });

  it("keeps addresses apart, and ignores the order of terms", async () => {
    const { run, address } = await setUp((_, number) => hits(number));
    const ask = async (suffix: string, ...terms: string[]) => (await run({}, address + suffix)).count([terms]);
    expect([await ask("/x", "a", "b"), await ask("/x?api_key=1", "B", "a"), await ask("/x?lang=fr", "a", "b")]).toEqual(
      [[0], [0], [1]],
    );
  });
});

describe("reports", () => {
  it("name a count that rose, once a score, and leave it as it came", async () => {
    const { run } = await setUp((query) =>
      hits({ '"a"': 10, '"b"': 5000, '"c"': 3 }[query] ?? (query.includes("c") ? 2 : 1200)),
    );
    const onWarning = vi.fn();
    const source = await run({ onWarning });
    await source.count([["b"], ["c"], ["b", "c"]]);
    expect(onWarning).not.toHaveBeenCalled();
    expect(await source.count([["a"], ["b"], ["a", "b"]])).toEqual([10, 5000, 1200]);
    expect(onWarning.mock.calls).toEqual([[expect.stringContaining('from 10 for "a" to 1,200 for "a" "b"')]]);
  });

  it("forecast the requests that are not cached, without sending any", async () => {
    const { run, requests } = await setUp(() => hits(5));
    await (await run()).count([["a"]]);
    const source = await run({ requestsPerMinute: 2 });
    const forecast = await source.forecast!(async (counts) => {
      for (const word of "bcdbe") await twoBatches(counts, word);
    });
    expect(forecast).toMatchObject({
      requests: 4,
      seconds: 120,
      message: expect.stringMatching(/4 requests.*2 minutes/),
    });
    expect(requests).toHaveLength(1);
  });

  it("announce a long batch before it starts", async () => {
    const { run, requests } = await setUp(() => hits(5));
    const controller = new AbortController();
    const source = await run({
      requestsPerMinute: 1,
      signal: controller.signal,
      onWarning: (text) => controller.abort(new Error(text)),
    });
    await expect(source.count([["a"], ["b"]])).rejects.toThrow("up to 2 requests");
    expect(requests).toEqual([]);
  });
});

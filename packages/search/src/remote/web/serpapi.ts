import * as v from "valibot";
import { Count, Fault, type Reply, readJson } from "../reply.js";
import type { WebAdapter } from "./adapter.js";

const ENGINES = {
  // nfpr turns spelling correction off.
  google: (q: string) => ({ q, nfpr: "1" }),
  bing: (q: string) => ({ q }),
  yahoo: (p: string) => ({ p }),
};

const Search = v.object({
  error: v.optional(v.string()),
  organic_results: v.optional(v.array(v.unknown()), []),
  search_information: v.optional(
    v.object({ total_results: v.optional(Count), organic_results_state: v.optional(v.string(), "") }),
    {},
  ),
});

function read(reply: Reply): number {
  const { error, organic_results, search_information } = readJson(reply, Search);
  const { total_results, organic_results_state: state } = search_information;
  // An empty result carries an `error` too. "Empty showing fixed spelling results" counts some other query.
  if (/^(fully )?empty/i.test(state)) return 0;
  if (error !== undefined) throw new Fault(error);
  if (/showing fixed spelling/i.test(state)) throw new Fault(`the engine changed the query: ${state}`);
  // Both come and go for one query: serpapi/public-roadmap, issues 3140 and 3246.
  if (total_results === undefined) throw new Fault("the reply has no search_information.total_results", true);
  if (total_results === 0 && organic_results.length > 0) throw new Fault("the reply has results but counts 0", true);
  return total_results;
}

/** https://serpapi.com/api-status-and-error-codes */
export function serpApi(engine: keyof typeof ENGINES): WebAdapter {
  return {
    address: "https://serpapi.com/search.json",
    key: { variable: "SERPAPI_API_KEY", required: true },
    price: "SerpApi charges about 1.5 cents for each.",
    pace: () => ({ requestsPerMinute: 120 }),
    and: " ",
    // SerpApi would otherwise repeat its faulty reply for an hour.
    count: (query) => ({ parameters: { engine, ...ENGINES[engine](query) }, onRetry: { no_cache: "true" }, read }),
  };
}

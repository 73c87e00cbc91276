import * as v from "valibot";
import { contact } from "../http-client.js";
import { Count, Fault, type Reply, readJson } from "../reply.js";
import type { WebAdapter } from "./adapter.js";

const WIKIMEDIA =
  /(^|\.)(wik(ipedia|imedia|tionary|ibooks|inews|iquote|isource|iversity|ivoyage|idata)|mediawiki)\.org$/;
const PASSING_ERROR = /^(maxlag|ratelimited|readonly|internal_api_error|cirrussearch-(too-busy|backend)-error)/;
const COMMON = { action: "query", format: "json", formatversion: "2", maxlag: "5" };

/** Errors and warnings come inside a 200. */
const Complaints = v.object({
  error: v.optional(v.object({ code: v.string(), info: v.optional(v.string(), "") })),
  warnings: v.optional(v.object({ search: v.optional(v.record(v.string(), v.unknown())) })),
});
const SearchInfo = v.object({ totalhits: Count, approximate_totalhits: v.optional(v.unknown(), false) });
const Hits = v.object({ query: v.object({ searchinfo: SearchInfo }) });
const Statistics = v.object({ query: v.object({ statistics: v.object({ articles: Count }) }) });

function checked(reply: Reply): Reply {
  const { error, warnings } = readJson(reply, Complaints);
  if (error) throw new Fault(`${error.code}: ${error.info}`, PASSING_ERROR.test(error.code));
  // The search module warns when it has timed out or changed the query, and then its count is not the one asked for.
  if (warnings?.search) throw new Fault(Object.values(warnings.search).join(" "), true);
  return reply;
}

function readHits(reply: Reply): number {
  const { totalhits, approximate_totalhits } = readJson(checked(reply), Hits).query.searchinfo;
  if (approximate_totalhits !== false) throw new Fault("the wiki gave only a lower bound of a count");
  return totalhits;
}

/** https://www.mediawiki.org/wiki/API:Search */
export const mediaWiki: WebAdapter = {
  address: "https://en.wikipedia.org/w/api.php",
  pace: ({ hostname }) =>
    WIKIMEDIA.test(hostname) && !contact()
      ? { requestsPerMinute: 10, advice: "Set ONTOPIC_CONTACT to your e-mail address to go 20 times faster." }
      : { requestsPerMinute: 200 },
  and: " ",
  // CirrusSearch takes quoted words as they are spelt, unless a tilde follows.
  stemming: "~",
  longestQuery: 300,
  count: (srsearch) => ({
    parameters: { ...COMMON, list: "search", srsearch, srwhat: "text", srinfo: "totalhits", srprop: "", srlimit: "1" },
    read: readHits,
  }),
  total: {
    parameters: { ...COMMON, meta: "siteinfo", siprop: "statistics" },
    read: (reply) => readJson(checked(reply), Statistics).query.statistics.articles,
  },
};

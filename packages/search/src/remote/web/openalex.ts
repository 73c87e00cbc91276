import * as v from "valibot";
import { Count, type Reply, readJson } from "../reply.js";
import type { WebAdapter } from "./adapter.js";

const SMALLEST_PAGE = { per_page: "1", select: "id" };
const Works = v.object({ meta: v.object({ count: Count }) });
const read = (reply: Reply) => readJson(reply, Works).meta.count;

/** https://developers.openalex.org/guides/searching */
export const openAlex: WebAdapter = {
  address: "https://api.openalex.org/works",
  key: { variable: "OPENALEX_API_KEY", required: false },
  price: "OpenAlex allows 100 searches a day without a key, and 1,000 with a free one.",
  pace: () => ({ requestsPerMinute: 600 }),
  and: " AND ",
  count: (search) => ({ parameters: { search, ...SMALLEST_PAGE }, read }),
  total: { parameters: SMALLEST_PAGE, read },
};

import * as v from "valibot";
import { Count, Fault, readJson } from "../reply.js";
import type { WebAdapter } from "./adapter.js";

const Status = v.object({ response: v.object({ status: v.string() }) });
const Results = v.object({ response: v.object({ head: v.object({ results: Count }) }) });

/** https://www.mojeek.com/support/api/search/json_response.html */
export const mojeek: WebAdapter = {
  address: "https://api.mojeek.com/search",
  key: { variable: "MOJEEK_API_KEY", required: true },
  price: "Mojeek charges for each.",
  pace: () => ({ requestsPerMinute: 240 }),
  and: " ",
  count: (q) => ({
    parameters: { q, fmt: "json", t: "1" },
    read(reply) {
      const { status } = readJson(reply, Status).response;
      if (status !== "OK") throw new Fault(status);
      return readJson(reply, Results).response.head.results;
    },
  }),
};

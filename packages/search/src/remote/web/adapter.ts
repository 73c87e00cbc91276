import type { Reply } from "../reply.js";

/** One kind of GET request, and where the number is in its reply. */
export interface Question {
  parameters: Record<string, string>;
  /** Added when the question is asked again. */
  onRetry?: Record<string, string>;
  /** Throws a `Fault` when the reply holds no number that can be trusted. */
  read(reply: Reply): number;
}

/** All that differs between web services. */
export interface WebAdapter {
  /** Used unless the user gives another. */
  address: string;
  /** The environment variable whose value is sent as `api_key`. */
  key?: { variable: string; required: boolean };
  /** Set where requests cost money or use up a daily quota: what the user should know of that. */
  price?: string;
  /** The rate limit at an address, and what the user could do to raise it. */
  pace(url: URL): { requestsPerMinute: number; advice?: string };
  /** Put between quoted terms to ask for all of them. */
  and: string;
  /** Put after each quoted term, to find its inflections too. */
  stemming?: string;
  /** In characters. */
  longestQuery?: number;
  count(query: string): Question;
  /** Asks for the number of units, where the service can tell. */
  total?: Question;
}

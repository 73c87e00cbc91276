import type { WorkOptions } from "@ontopic/core";
import type { Analyzer } from "../analyzer.js";

export interface Patience {
  /** How long a server may stay silent. Default: 60,000. */
  timeoutMs?: number;
  /** Tries of one request, the first included. Default: 5. */
  attempts?: number;
  /** The pause before the second try, which then doubles. Default: 500. */
  backoffMs?: number;
  /** Replaces the service's own rate limit. */
  requestsPerMinute?: number;
}

export interface ServiceOptions extends WorkOptions, Patience {
  /** Those that an OpenSearch index may have been loaded with. */
  analyzers?: readonly Analyzer[];
  /** Refused: no service counts windows. */
  window?: number;
  /** The most that the source will ever send, retries included. Default: 100 if it is metered, else no limit. */
  maxRequests?: number;
  /** Where a web service's counts are kept. Default: the user's cache folder. */
  cache?: string;
}

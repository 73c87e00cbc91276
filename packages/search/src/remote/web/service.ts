import { OntopicError } from "@ontopic/core";
import type { Forecast } from "../../count-source.js";
import { type Allowance, requestCount } from "../../request-budget.js";
import { Address } from "../address.js";
import { duration, HttpClient } from "../http-client.js";
import type { ServiceOptions } from "../options.js";
import type { WebAdapter } from "./adapter.js";

/** An adapter at an address: sends one request for one number. */
export class WebService {
  readonly name: string;
  /** Tells apart the caches of services that could answer differently. */
  readonly identity: string;
  private readonly address: Address;
  private readonly key: string | undefined;
  private readonly pace: ReturnType<WebAdapter["pace"]>;
  private readonly client: HttpClient;

  constructor(
    /** As `SERVICE_NAMES` has it. */
    readonly brand: string,
    typedAddress: string | undefined,
    readonly adapter: WebAdapter,
    options: ServiceOptions,
  ) {
    this.address = new Address(typedAddress ?? adapter.address);
    const { url, shown, identity, secrets } = this.address;
    if (url.pathname === "/") url.pathname = new URL(adapter.address).pathname;
    this.name = typedAddress ? `${brand}+${shown}` : brand;
    this.identity = identity;
    this.key = adapter.key && (url.searchParams.get("api_key") ?? process.env[adapter.key.variable]?.trim());
    const { requestsPerMinute } = options;
    this.pace = requestsPerMinute === undefined ? adapter.pace(url) : { requestsPerMinute };
    this.client = new HttpClient({ ...options, ...this.pace, secrets: [...secrets, this.key ?? ""] });
  }

  /** Throws if `query` could not be sent, so that a batch fails before it has cost anything. */
  check(query: string): void {
    const { key, longestQuery = Number.POSITIVE_INFINITY } = this.adapter;
    if (key?.required && !this.key) {
      throw new OntopicError("MISSING_CREDENTIALS", `${this.name} needs a key: set ${key.variable}`);
    }
    const { length } = [...query];
    if (length > longestQuery) {
      const problem = `${this.name} takes queries of up to ${longestQuery} characters, and this one has ${length}`;
      throw new OntopicError("UNSUPPORTED_QUERY", `${problem}. Use fewer words.`);
    }
  }

  /** The empty query asks for the total. */
  ask(query: string, allowance: Allowance, signal?: AbortSignal): Promise<number> {
    const { parameters, onRetry = {}, read } = query ? this.adapter.count(query) : this.adapter.total!;
    const url = new URL(this.address.url);
    for (const [name, value] of Object.entries(parameters)) url.searchParams.set(name, value);
    if (this.key) url.searchParams.set("api_key", this.key);
    const retryUrl = new URL(url);
    for (const [name, value] of Object.entries(onRetry)) retryUrl.searchParams.set(name, value);
    const { headers } = this.address;
    return this.client.send({ label: this.name, url, retryUrl, headers, allowance, signal }, read);
  }

  forecast(requests: number): Forecast {
    const seconds = (requests * 60) / this.pace.requestsPerMinute;
    const estimate = `${this.name}: up to ${requestCount(requests)}, which take at least ${duration(seconds)}.`;
    return { requests, seconds, message: [estimate, this.adapter.price, this.pace.advice].filter(Boolean).join(" ") };
  }

  close(): Promise<void> {
    return this.client.close();
  }
}

import type { WorkOptions } from "@ontopic/core";
import { Address } from "./address.js";
import { HttpClient, type HttpRequest } from "./http-client.js";
import type { Patience } from "./options.js";
import { statusFault } from "./reply.js";

const REQUESTS_PER_MINUTE = 600;

/** Fetches whole files over kept-alive connections, at a steady pace, and waits out a rate limit. */
export class Downloader {
  private readonly client: HttpClient;

  constructor({ requestsPerMinute = REQUESTS_PER_MINUTE, ...options }: Patience & WorkOptions) {
    this.client = new HttpClient({ ...options, requestsPerMinute, outwaitLimits: true });
  }

  async get(address: string, { signal, onBytes }: Pick<HttpRequest, "signal" | "onBytes"> = {}): Promise<Buffer> {
    const { url, headers, shown } = new Address(address);
    return this.client.send({ label: shown, url, headers, signal, onBytes }, ({ status, body }) => {
      // The body of a failure is left unread, since it may echo a password.
      if (status !== 200) throw statusFault({ status, body: Buffer.alloc(0) });
      return body;
    });
  }

  close(): Promise<void> {
    return this.client.close();
  }
}

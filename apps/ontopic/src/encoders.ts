import { OntopicError } from "@ontopic/core";
import { type SentenceEncoder, StandardEncoder } from "@ontopic/vectors";
import type { CallOptions } from "./options/table.js";

/** The encoders of one `open()`, or of one command. Each is loaded once, and remembers what it has read. */
export class Encoders {
  private readonly named = new Map<string, Promise<SentenceEncoder>>();
  private readonly standard = new WeakMap<SentenceEncoder, StandardEncoder>();

  async open({ encoder: given, ...options }: CallOptions): Promise<StandardEncoder | undefined> {
    if (given === undefined) return undefined;
    const encoder = typeof given === "string" ? await this.load(given, options) : given;
    if (!this.standard.has(encoder)) this.standard.set(encoder, new StandardEncoder(encoder));
    return this.standard.get(encoder);
  }

  private load(name: string, options: CallOptions): Promise<SentenceEncoder> {
    const begun = this.named.get(name);
    // The call that began it may be aborted, which is no failure of this one.
    if (begun)
      return begun.catch((error) => (error instanceof OntopicError ? Promise.reject(error) : this.load(name, options)));
    const loading = import("@ontopic/neural").then(({ openEncoder }) => openEncoder(name, options));
    this.named.set(name, loading);
    // A download that failed may work at the next call.
    loading.catch(() => this.named.delete(name));
    return loading;
  }
}

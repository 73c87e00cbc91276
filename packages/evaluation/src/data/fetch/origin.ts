import { createHash } from "node:crypto";
import { OntopicError, type WorkOptions } from "@ontopic/core";
import { openDownloader, type Patience } from "@ontopic/search";

/** The host of every download. A mirror stands in for it, with the same paths. */
export const UPSTREAM = "https://raw.githubusercontent.com/";

export interface Download {
  url: string;
  algorithm: "sha256" | "md5";
  checksum: string;
}

export function matches(bytes: Uint8Array, { algorithm, checksum }: Download): boolean {
  return createHash(algorithm).update(bytes).digest("hex") === checksum;
}

/** Where the data comes from. Nothing is loaded or connected until a file is wanted. */
export class Origin {
  private downloader?: ReturnType<typeof openDownloader>;
  private readonly base: string;

  constructor(private readonly options: Patience & WorkOptions & { mirror?: string }) {
    this.base = (options.mirror || process.env.ONTOPIC_MIRROR || UPSTREAM).replace(/\/?$/, "/");
  }

  async get(url: string, onBytes?: (received: number) => void): Promise<Buffer> {
    this.downloader ??= openDownloader(this.options);
    const address = url.startsWith(UPSTREAM) ? this.base + url.slice(UPSTREAM.length) : url;
    return (await this.downloader).get(address, { signal: this.options.signal, onBytes });
  }

  async getChecked(download: Download, onBytes?: (received: number) => void): Promise<Buffer> {
    const bytes = await this.get(download.url, onBytes);
    if (matches(bytes, download)) return bytes;
    const source = this.base === UPSTREAM ? download.url : `the mirror's copy of ${download.url}`;
    throw new OntopicError("DAMAGED_FILE", `${source} does not match its checksum, and was not kept`);
  }

  async close(): Promise<void> {
    await (await this.downloader)?.close();
  }
}

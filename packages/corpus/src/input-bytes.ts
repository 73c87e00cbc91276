import { closeSync, createReadStream, openSync, readSync, statSync } from "node:fs";
import { extname } from "node:path";
import { addAbortSignal, pipeline, Readable } from "node:stream";
import { malformed, readError } from "@ontopic/core";
import { checkDocumentSize } from "./limits.js";
import type { ReadOptions } from "./read.js";

const CHUNK_BYTES = 2 ** 18;
/** Enough for a byte-order mark or a format's signature. */
const SIGNATURE_BYTES = 5;

/** In lower case, without the dot or a final .gz. */
export const extensionOf = (path: string): string => extname(path.replace(/\.gz$/i, "")).slice(1).toLowerCase();

/** Reads synchronously, which is several times quicker over a folder of small files. */
function* fileChunks(path: string, bytes: number): Generator<Buffer> {
  const handle = openSync(path, "r");
  try {
    for (;;) {
      const buffer = Buffer.allocUnsafe(Math.min(bytes || CHUNK_BYTES, CHUNK_BYTES));
      const read = readSync(handle, buffer);
      if (read === 0) return;
      yield buffer.subarray(0, read);
    }
  } finally {
    closeSync(handle);
  }
}

/** The bytes of a file, a pipe or "-", unzipped. They can be read once. */
export class InputBytes {
  readonly name: string;
  readonly extension: string;
  private first = Buffer.alloc(0);
  private readonly rest: AsyncGenerator<Buffer>;
  private pipe: Readable | undefined;

  private constructor(
    private readonly path: string,
    private readonly signal: AbortSignal | undefined,
    private readonly onBytes: ((bytes: number) => void) | undefined,
  ) {
    this.name = path === "-" ? "stdin" : path;
    this.extension = extensionOf(path);
    this.rest = this.unzipped();
  }

  static async open(path: string, { signal }: ReadOptions, onBytes?: (bytes: number) => void): Promise<InputBytes> {
    const input = new InputBytes(path, signal, onBytes);
    while (input.first.length < SIGNATURE_BYTES && !input.first.includes("\n")) {
      const { done, value } = await input.rest.next();
      if (done) break;
      input.first = Buffer.concat([input.first, value]);
    }
    return input;
  }

  /** The first bytes, a character each. */
  get signature(): string {
    return this.first.toString("latin1", 0, 1000);
  }

  private async *stored(): AsyncGenerator<Buffer> {
    const { path, signal } = this;
    const stats = path === "-" ? undefined : statSync(path);
    if (!stats?.isFile()) this.pipe = stats ? createReadStream(path) : process.stdin;
    if (this.pipe && signal) addAbortSignal(signal, this.pipe);
    for await (const chunk of this.pipe ?? fileChunks(path, stats!.size)) {
      this.onBytes?.(chunk.length);
      yield chunk;
    }
  }

  private async *unzipped(): AsyncGenerator<Buffer> {
    const { name, signal } = this;
    try {
      let chunks: AsyncIterable<Buffer> = this.stored();
      if (/\.gz$/i.test(name)) {
        const { createGunzip } = await import("node:zlib");
        chunks = pipeline(Readable.from(chunks), createGunzip({ chunkSize: CHUNK_BYTES }), () => {});
      }
      for await (const chunk of chunks) {
        if (signal?.aborted) break;
        yield chunk;
      }
    } catch (error) {
      signal?.throwIfAborted();
      const damaged = (error as NodeJS.ErrnoException).code?.startsWith("Z_");
      throw damaged ? malformed(name, `not a whole gzip file (${(error as Error).message})`) : readError(name, error);
    }
    signal?.throwIfAborted();
  }

  async *chunks(): AsyncGenerator<Buffer> {
    yield this.first;
    yield* this.rest;
  }

  async whole(): Promise<Buffer> {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of this.chunks()) {
      chunks.push(chunk);
      size += chunk.length;
      checkDocumentSize(size, this.name);
    }
    return Buffer.concat(chunks);
  }

  /** Also ends a wait for a pipe. */
  async close(): Promise<void> {
    this.pipe?.destroy();
    await this.rest.return(undefined);
  }
}

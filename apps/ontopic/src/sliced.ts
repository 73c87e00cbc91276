import { setImmediate } from "node:timers/promises";

/** Items that the calling thread rebuilds at a time, in a few milliseconds. */
const SLICE = 2000;

/** A result on its way between threads, with each long list as slices of JSON, in memory that is sent without a copy. */
export interface Sliced {
  rest: Record<string, unknown>;
  slices: [field: string, json: SharedArrayBuffer][];
}

function shared(text: string): SharedArrayBuffer {
  const memory = new SharedArrayBuffer(Buffer.byteLength(text));
  Buffer.from(memory).write(text);
  return memory;
}

/** Receiving an object from a thread holds the event loop for the whole of it, so a long one is sent in parts. */
export function sliced(result: object): Sliced {
  const parts: Sliced = { rest: { ...result }, slices: [] };
  for (const [field, items] of Object.entries(result)) {
    if (!Array.isArray(items) || items.length <= SLICE) continue;
    parts.rest[field] = [];
    for (let at = 0; at < items.length; at += SLICE)
      parts.slices.push([field, shared(JSON.stringify(items.slice(at, at + SLICE)))]);
  }
  return parts;
}

export async function rejoined(sent: unknown, signal?: AbortSignal): Promise<object> {
  const { rest, slices } = sent as Sliced;
  for (const [field, json] of slices) {
    await setImmediate();
    signal?.throwIfAborted();
    (rest[field] as unknown[]).push(...JSON.parse(Buffer.from(json).toString()));
  }
  return rest;
}

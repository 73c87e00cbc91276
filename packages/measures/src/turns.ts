import { setImmediate } from "node:timers/promises";
import type { WorkOptions } from "@ontopic/core";
import type { Span, Tokens } from "@ontopic/corpus";

/** Blocks between reports of progress: some tens of milliseconds. */
const BLOCKS_A_TURN = 500;

export const endsTurn = (blocksDone: number): boolean => blocksDone % BLOCKS_A_TURN === 0;

/** Reports progress and lets the event loop turn, since an abort or an interrupt can arrive no other way. */
export async function takeTurn(task: string, last: Span, { sentences }: Tokens, options: WorkOptions): Promise<void> {
  options.onProgress?.({ task, done: last.end, total: sentences.length - 1, unit: "sentences" });
  await setImmediate();
  options.signal?.throwIfAborted();
}

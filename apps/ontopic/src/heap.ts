import { setFlagsFromString } from "node:v8";
import { isHeavy } from "./inputs.js";

/**
 * How far, in percent, the heap may grow between collections. Left alone V8 allows 300, and a long batch then passes
 * 500 MB a thread. Threads share the lexicon, so several have room to collect less often than one has. A job
 * that is soon over needs next to no collection.
 */
const GROWTH = { tight: 25, roomy: 80, loose: 300 };
const V8_DECIDES = 0;

const limits: { percent: number }[] = [];

function apply(): void {
  if (/heap[-_]growing[-_]percent/.test(process.execArgv.join(" "))) return;
  setFlagsFromString(`--heap-growing-percent=${limits.at(-1)?.percent ?? V8_DECIDES}`);
}

/** The setting is the whole process's, so it returns what takes it back. One that the user gave to `node` stands. */
export function limitHeapGrowth(room: keyof typeof GROWTH): () => void {
  const limit = { percent: GROWTH[room] };
  limits.push(limit);
  apply();
  return () => {
    limits.splice(limits.indexOf(limit), 1);
    apply();
  };
}

/** Does `work`, with a tight heap if one of its records is heavy: the slack would be as large as the record. */
export async function withRoomFor<Result>(records: readonly object[], work: () => Promise<Result>): Promise<Result> {
  const freeHeap = records.some(isHeavy) ? limitHeapGrowth("tight") : undefined;
  return work().finally(freeHeap);
}

import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";
import { limitHeapGrowth } from "./heap.js";

/**
 * V8 is tuned for programs that run for hours, and those are its settings for a `long` job. In a job of a few seconds
 * they spend half of the processor's time on optimising, while the work waits in slow code. Neither changes a result.
 * Never lower --max-inlined-bytecode-size: a function that is being optimised just then crashes the process.
 */
const FLAGS = {
  short: "--max-inlined-bytecode-size-cumulative=150 --no-turbo-loop-peeling",
  long: "--max-inlined-bytecode-size-cumulative=400",
};

type Length = keyof typeof FLAGS;

function compileFor(job: Length): void {
  // A new pattern is compiled once, and not first for an interpreter. Never turn the interpreter off
  // (--no-regexp-tier-up): a pattern that was made before then crashes the process.
  setFlagsFromString(`${FLAGS[job]} --no-turbo-inline-array-builtins --regexp-tier-up-ticks=0`);
}

/**
 * Returns what is told, before each piece of a command's work, how long the job seems to be. For the command only: the
 * settings are the whole process's. None is made sooner, since Node cannot use the compiled code of its own modules once
 * a flag has changed, and a thread then takes twice as long to start.
 */
export function tuneAsJobGoes(threads = availableParallelism()): (seems: Length) => void {
  let length: Length | undefined;
  let freeHeap: (() => void) | undefined;
  return (seems) => {
    if (length === "long" || length === seems) return;
    length = seems;
    freeHeap?.();
    freeHeap = limitHeapGrowth(seems === "short" ? "loose" : threads > 1 ? "roomy" : "tight");
    compileFor(seems);
  };
}

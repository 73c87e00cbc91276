import { setFlagsFromString } from "node:v8";
import { limitHeapGrowth } from "./heap.js";

/**
 * V8 is tuned for programs that run for hours, and those are its settings for a `long` job. In a job of a few seconds
 * they spend half of the processor's time on optimising, while the work waits in slow code. Neither changes a result.
 */
const FLAGS = {
  short: "--max-inlined-bytecode-size=60 --max-inlined-bytecode-size-cumulative=150 --no-turbo-loop-peeling",
  long: "--max-inlined-bytecode-size=200 --max-inlined-bytecode-size-cumulative=400",
};

type Length = keyof typeof FLAGS;

/** For the command only: the settings are the whole process's. */
export function compileFor(job: Length): void {
  // A new pattern is compiled once, and not first for an interpreter. Never turn the interpreter off
  // (--no-regexp-tier-up): a pattern that was made before then crashes the process.
  setFlagsFromString(`${FLAGS[job]} --no-turbo-inline-array-builtins --regexp-tier-up-ticks=0`);
}

/** Returns what is told, before each piece of a command's work, how long the job seems to be. */
export function tuneAsJobGoes(): (seems: Length) => void {
  let tightenHeap: (() => void) | undefined;
  let isLong = false;
  return (seems) => {
    if (isLong) return;
    if (seems === "short") tightenHeap ??= limitHeapGrowth("loose");
    else {
      isLong = true;
      tightenHeap?.();
      compileFor("long");
    }
  };
}

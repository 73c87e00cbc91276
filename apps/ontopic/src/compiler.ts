import { setFlagsFromString } from "node:v8";

/**
 * V8 is tuned for programs that run for hours, and those are its settings for a `long` job. In a job of a few seconds
 * they spend half of the processor's time on optimising, while the work waits in slow code. Neither changes a result.
 */
const FLAGS = {
  short: "--max-inlined-bytecode-size=60 --max-inlined-bytecode-size-cumulative=150 --no-turbo-loop-peeling",
  long: "--max-inlined-bytecode-size=460 --max-inlined-bytecode-size-cumulative=920 --turbo-loop-peeling",
};

/** For the command only: the settings are the whole process's. */
export function compileFor(job: keyof typeof FLAGS): void {
  // A new pattern is compiled once, and not first for an interpreter. Never turn the interpreter off
  // (--no-regexp-tier-up): a pattern that was made before then crashes the process.
  setFlagsFromString(`${FLAGS[job]} --regexp-tier-up-ticks=0`);
}

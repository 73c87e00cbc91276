// One call as a server makes it, in a process of its own: node event-loop.js METHOD FILE. Sends milliseconds on descriptor 3.
import { readFileSync, writeSync } from "node:fs";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout } from "node:timers/promises";
import { open } from "../apps/ontopic/dist/joined/index.js";

const [method, path] = process.argv.slice(2);
const [ontopic, text] = [await open(), readFileSync(path, "utf8")];
const delay = monitorEventLoopDelay({ resolution: 1 });
delay.enable();
// The monitor misses whatever happens before its first tick and after its last.
await setTimeout(5);
const began = performance.now();
await ontopic[method](text);
const call = performance.now() - began;
await setTimeout(5);
delay.disable();

const controller = new AbortController();
const second = ontopic[method](text, { signal: controller.signal }).then(
  () => null,
  (error) => {
    if (error !== controller.signal.reason) throw error;
    return performance.now();
  },
);
await setTimeout(call / 10);
const aborted = performance.now();
controller.abort();
const noticed = await second;
writeSync(3, `${JSON.stringify({ call, held: delay.max / 1e6, abort: noticed && noticed - aborted })}\n`);

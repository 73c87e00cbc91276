import { lazy } from "@ontopic/core";
import type { Command } from "commander";
import { tuneAsJobGoes } from "../../engine-settings.js";
import { CALL_OPTIONS, type OpenOptions, RESOURCE_OPTIONS } from "../../options/table.js";
import type { Console } from "../console.js";
import { addFlags, examples } from "../flags.js";
import { write } from "../output.js";

const WATCH_MS = 500;

/** The end of standard input does not tell, since the parent's other children may hold that pipe open. */
function endWithParent(): void {
  const parent = process.ppid;
  setInterval(() => process.ppid === parent || process.exit(), WATCH_MS).unref();
}

/** Many a client is done in this time after its first request. One that is not is served as a long job. */
const SHORT_MS = 3000;

async function* tuning(requests: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const tune = tuneAsJobGoes(1);
  const begin = lazy(() => {
    tune("short");
    setTimeout(tune, SHORT_MS, "long").unref();
  });
  for await (const chunk of requests) {
    begin();
    yield chunk;
  }
}

export function addServeCommand(program: Command, console: Console): void {
  const command = program
    .command("serve")
    .description("answer { id, method, input, options } on standard input, a line each, for other languages");
  addFlags(command, { ...RESOURCE_OPTIONS, maxRequests: CALL_OPTIONS.maxRequests, threads: CALL_OPTIONS.threads })
    .addHelpText("after", examples("serve --counts my-index < requests.jsonl"))
    .action(async (flags: OpenOptions) => {
      endWithParent();
      const { serve } = await import("../../serve.js");
      await write(serve(tuning(process.stdin), { ...flags, onWarning: console.work.onWarning }), console);
    });
}

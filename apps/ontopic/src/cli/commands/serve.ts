import type { Command } from "commander";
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

export function addServeCommand(program: Command, console: Console): void {
  const command = program
    .command("serve")
    .description("answer { id, method, input, options } on standard input, a line each, for other languages");
  addFlags(command, { ...RESOURCE_OPTIONS, maxRequests: CALL_OPTIONS.maxRequests, threads: CALL_OPTIONS.threads })
    .addHelpText("after", examples("serve --counts my-index < requests.jsonl"))
    .action(async (flags: OpenOptions) => {
      endWithParent();
      const { serve } = await import("../../serve.js");
      await write(serve(process.stdin, { ...flags, onWarning: console.work.onWarning }), console);
    });
}

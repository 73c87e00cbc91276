import { createRequire } from "node:module";
import { OntopicError } from "@ontopic/core";
import { Command, CommanderError } from "commander";
import { COMMAND_NAMES } from "../commands.js";
import { limitHeapGrowth } from "../heap.js";
import { addDataCommands } from "./commands/data.js";
import { addEvaluateCommand } from "./commands/evaluation.js";
import { addIndexCommands } from "./commands/index.js";
import { addRecordCommands } from "./commands/records.js";
import { addServeCommand } from "./commands/serve.js";
import { Console } from "./console.js";
import { examples } from "./flags.js";
import { namesHelp } from "./help.js";
import { NothingToWrite } from "./run-records.js";

const EXIT = { done: 0, failed: 1, usage: 2, fellShort: 3, interrupted: 130 };

async function createProgram(args: string[], console: Console): Promise<Command> {
  const { version, description } = createRequire(import.meta.url)("../../package.json");
  const program = new Command("ontopic")
    .description(description)
    .version(version)
    .exitOverride()
    // A job on records sets the engine's flags itself, as late as it can.
    .hook("preAction", (_, command) => {
      if (![...COMMAND_NAMES, "serve"].includes(command.name())) limitHeapGrowth("tight");
    })
    .configureOutput({ outputError: (message) => console.say(message.replace(/^error: /, "").trimEnd()) })
    .addHelpText("after", examples("score article.txt", "group judge jury prison banana", "wsd --help"));
  for (const add of [addRecordCommands, addServeCommand, addIndexCommands, addEvaluateCommand, addDataCommands])
    add(program, console);
  if (args.some((argument) => ["help", "--help", "-h"].includes(argument))) {
    for (const command of program.commands) {
      if (args.includes(command.name())) command.addHelpText("after", await namesHelp(command.name()));
    }
  }
  return program;
}

/** Runs the command line, and returns its exit status. */
export async function main(args: string[]): Promise<number> {
  const console = new Console();
  // A failed write reports to its own callback; with no listener it would also crash the process.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  try {
    await (await createProgram(args, console)).parseAsync(args, { from: "user" });
    return console.failed ? EXIT.failed : console.fellShort ? EXIT.fellShort : EXIT.done;
  } catch (error) {
    if (console.work.signal.aborted) return EXIT.interrupted;
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.usage;
    if (error instanceof NothingToWrite) return EXIT.failed;
    if (!(error instanceof OntopicError)) throw error;
    console.fail(error);
    return error.code === "BAD_OPTION" ? EXIT.usage : EXIT.failed;
  } finally {
    console.clear();
  }
}

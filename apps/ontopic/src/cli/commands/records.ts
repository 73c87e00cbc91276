import { OntopicError } from "@ontopic/core";
import { readDocuments, readGroups, readModels, readPairs } from "@ontopic/corpus";
import { formatsOf } from "@ontopic/report";
import type { Command } from "commander";
import { belongsTo, COMMAND_NAMES, COMMANDS } from "../../commands.js";
import type { InputKind } from "../../inputs.js";
import { takenBy } from "../../options/check.js";
import { oneOf } from "../../options/kinds.js";
import { CALL_OPTIONS, RESOURCE_OPTIONS } from "../../options/table.js";
import type { Command as Name } from "../../results.js";
import type { Console } from "../console.js";
import { addFlags, examples, FILE_FLAGS, RANK_FLAGS, READ_FLAGS } from "../flags.js";
import { type Flags, runRecords, type Source } from "../run-records.js";
import { checkList, checkTopic, checkWords } from "../typed-words.js";

/** One record typed as arguments, or many in the files of `--file`. */
function typedOrFiles(name: Name, words: string[], flags: Flags): Source {
  const pair = belongsTo(name, ["pair"]);
  if (!flags.file) checkWords(words);
  const enough = pair ? words.length === 2 : words.length > 0;
  if (flags.file ? words.length > 0 : !enough)
    throw new OntopicError(
      "BAD_OPTION",
      `give either ${pair ? "two " : ""}words or --file. See: ontopic ${name} --help`,
    );
  if (!flags.file) {
    const idle = Object.keys(READ_FLAGS).find((flag) => flag in flags);
    if (idle) throw new OntopicError("BAD_OPTION", `--${idle} says how to read a file, so it needs --file`);
    if (!pair && belongsTo(name, ["measures"])) checkList(words);
    return { paths: [], read: () => [words] };
  }
  return {
    paths: flags.file,
    async *read(paths, options) {
      // Only a list that is measured needs two words, so in any other a row may be one phrase.
      const terms = !belongsTo(name, ["measures"]);
      for (const path of paths) yield* pair ? readPairs(path, options) : readGroups(path, { ...options, terms });
    },
  };
}

interface Arguments {
  usage: string;
  help: string;
  source(name: Name, typed: string[], flags: Flags): Source;
}

/** How each kind of input is given on the command line. */
const ARGUMENTS: Record<InputKind, Arguments> = {
  text: {
    usage: "<path...>",
    help: "files, folders, or - for standard input",
    source(_, paths, { topic }) {
      checkTopic(topic);
      return { paths, read: readDocuments };
    },
  },
  list: {
    usage: "[word...]",
    help: "words, or phrases in quotes",
    source: typedOrFiles,
  },
  model: {
    usage: "<model...>",
    help: "files of topics, one a model; a folder of them; or - for standard input",
    source: (_, paths) => ({ paths, read: readModels }),
  },
  pair: {
    usage: "[word...]",
    help: "two of: a word, bank#n#1, a sense key",
    source: typedOrFiles,
  },
};

/** The commands of `COMMANDS`, each with the flags that are for it. */
export function addRecordCommands(program: Command, console: Console): void {
  for (const name of COMMAND_NAMES) {
    const entry = COMMANDS[name];
    const { usage, help, source } = ARGUMENTS[entry.input];
    addFlags(program.command(name).description(entry.description).argument(usage, help), {
      format: { kind: oneOf(formatsOf(name)), flag: "--format <name>", help: "table by default" },
      ...takenBy(name, { ...FILE_FLAGS, ...RANK_FLAGS, ...CALL_OPTIONS, ...READ_FLAGS, ...RESOURCE_OPTIONS }),
    })
      .addHelpText("after", examples(...entry.examples.map((rest) => `${name} ${rest}`)))
      .action((typed: string[], flags: Flags) => runRecords(name, source(name, typed, flags), flags, console));
  }
}

import { OntopicError } from "@ontopic/core";
import { LAYOUTS } from "@ontopic/corpus";
import { type Command, Option } from "commander";
import { type Kind, oneOf, several, share, text, yesOrNo } from "../options/kinds.js";
import type { OptionEntry, OptionTable } from "../options/table.js";

/** A command's own flags need no audience. */
export type FlagTable = Readonly<Record<string, Omit<OptionEntry, "for">>>;

/** How files are read. The API's readers take the same options. */
export const READ_FLAGS = {
  layout: {
    kind: oneOf(LAYOUTS),
    for: ["list", "model"],
    flag: "--layout <name>",
    help: "how the file sets out its lists",
  },
  header: {
    kind: yesOrNo,
    for: ["list", "model", "pair"],
    flag: "--header",
    help: "the file's first row is a header",
    noHelp: "it is data, whatever it looks like",
  },
  column: {
    kind: text(),
    for: ["all"],
    flag: "--column <name>",
    help: 'the field of CSV or JSON records to read (for documents: "text", or a number if there is no header)',
  },
  topicColumn: {
    kind: text(),
    for: ["score"],
    flag: "--topic-column <name>",
    help: "the field of CSV or JSON records that holds each one's --topic",
  },
  encoding: {
    kind: text(),
    for: ["all"],
    flag: "--encoding <name>",
    help: "of files without a byte-order mark (default: utf-8)",
  },
} as const satisfies OptionTable;

export const FILE_FLAGS = {
  file: {
    kind: several,
    for: ["list", "pair"],
    flag: "-f, --file <file>",
    help: "read them from a file, or from - for standard input; may be repeated",
  },
  out: {
    kind: text(),
    for: ["all"],
    flag: "-o, --out <file>",
    help: "write there, in the format of its extension; a failed run leaves an existing file as it was",
  },
} as const satisfies OptionTable;

/** For the commands that give each record one score. */
export const RANK_FLAGS = {
  sort: { kind: yesOrNo, for: ["score", "group", "topics"], flag: "--sort", help: "least focused first" },
  failUnder: {
    kind: share,
    for: ["score", "group", "topics"],
    flag: "--fail-under <x>",
    help: "name the records that score under x, or have no score, and exit with status 3",
  },
} as const satisfies OptionTable;

export const DATA_FLAG = {
  kind: text(),
  flag: "--data <dir>",
  help: "the data folder (default: ONTOPIC_DATA, or the platform's usual one)",
};

/** For the commands that describe something rather than score it. */
export const PLAIN_FORMAT_FLAG = {
  kind: oneOf(["table", "json", "jsonl"]),
  flag: "--format <name>",
  help: "table by default",
};

function optionOf(flag: string, help: string, { check, parse, join, choices }: Kind<unknown>): Option {
  const option = new Option(flag, choices ? `${help}: ${choices.join(", ")}` : help);
  if (!option.required) return option;
  return option.argParser((typed, earlier: unknown) => {
    const value = check(option.long!, parse ? parse(typed) : typed);
    if (earlier === undefined || earlier === value) return value;
    if (join) return join(earlier, value);
    throw new OntopicError("BAD_OPTION", `${option.long} is given twice, and takes only one value`);
  });
}

export function addFlags(command: Command, flags: FlagTable): Command {
  for (const { flag, help, noHelp, kind } of Object.values(flags)) {
    if (flag) command.addOption(optionOf(flag, help, kind));
    if (flag && noHelp) command.addOption(new Option(flag.replace("--", "--no-"), noHelp));
  }
  return command;
}

export const examples = (...lines: string[]): string =>
  `\nExample${lines.length > 1 ? "s" : ""}:\n${lines.map((line) => `  ontopic ${line}`).join("\n")}`;

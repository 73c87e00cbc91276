import type { DataStatus } from "@ontopic/evaluation";
import { type Column, table } from "@ontopic/report";
import type { Command } from "commander";
import { text } from "../../options/kinds.js";
import { type Console, terminalFor } from "../console.js";
import { addFlags, DATA_FLAG, examples, PLAIN_FORMAT_FLAG } from "../flags.js";
import { write } from "../output.js";

interface Flags {
  data?: string;
  mirror?: string;
  format?: string;
}

function show(sets: DataStatus[], { format }: Flags, console: Console): Promise<void> {
  if (format === "json") return write([`${JSON.stringify(sets)}\n`], console);
  if (format === "jsonl")
    return write(
      sets.map((set) => `${JSON.stringify(set)}\n`),
      console,
    );
  const fields = ["name", "state", "licence", "description"] as const;
  const columns = fields.map((heading): Column => ({ heading, kind: heading === "description" ? "text" : "key" }));
  return write(
    [
      table(
        columns,
        sets.map((set) => fields.map((field) => set[field])),
        terminalFor(false),
      ),
    ],
    console,
  );
}

export function addDataCommands(program: Command, console: Console): void {
  const data = program
    .command("data")
    .description("list or fetch the data sets that evaluate uses")
    .addHelpText("after", examples("data list", "data fetch wsd"));
  const common = { data: DATA_FLAG, format: PLAIN_FORMAT_FLAG };

  addFlags(data.command("list").description("show each data set, its licence, and whether it is here"), common)
    .addHelpText("after", examples("data list"))
    .action(async (flags: Flags) => show(await (await import("@ontopic/evaluation")).listData(flags), flags, console));

  addFlags(data.command("fetch").description("download data sets").argument("[name...]", "default: all"), {
    ...common,
    mirror: { kind: text(), flag: "--mirror <url>", help: "download from here instead (default: ONTOPIC_MIRROR)" },
  })
    .addHelpText("after", examples("data fetch word-pairs coherence"))
    .action(async (names: string[], flags: Flags) => {
      const { fetchData } = await import("@ontopic/evaluation");
      const sets = await console.guarding(() =>
        fetchData({
          names,
          ...flags,
          ...console.work,
          onFetch: (set) => console.say(`fetching ${set.name}, by ${set.credit}. Licence: ${set.licence}`),
        }),
      );
      await show(sets, flags, console);
    });
}

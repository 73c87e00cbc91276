import { wrap } from "@ontopic/report";
import { belongsTo, COMMAND_NAMES, measuresOf } from "../commands.js";

function listing(title: string, entries: [name: string, description: string][]): string {
  const indent = Math.max(...entries.map(([name]) => name.length)) + 4;
  const width = Math.min(process.stdout.columns || 80, 100);
  const lines = entries.map(
    ([name, text]) =>
      `  ${name}`.padEnd(indent) +
      wrap(text, width - indent)
        .trimEnd()
        .replaceAll("\n", `\n${" ".repeat(indent)}`),
  );
  return `\n${title}\n${lines.join("\n")}`;
}

/** The names that a command accepts, read from the table that defines them. Loaded only when help is asked for. */
export async function namesHelp(command: string): Promise<string> {
  if (command === "wsd") {
    const methods = Object.entries((await import("@ontopic/wsd")).WSD_METHODS);
    return listing(
      "Methods:",
      methods.map(([name, { description }]) => [name, description]),
    );
  }
  if (command === "evaluate") {
    const experiments = Object.entries((await import("@ontopic/evaluation")).EXPERIMENTS);
    return listing(
      "Experiments:",
      experiments.map(([name, { title }]) => [name, title]),
    );
  }
  const measuring = COMMAND_NAMES.find((name) => name === command && belongsTo(name, ["measures"]));
  if (!measuring) return "";
  const measures = Object.entries(await measuresOf(measuring));
  return listing(
    `Measures (↑ higher is more ${command === "similarity" ? "related" : "homogeneous"}; ↓ lower is):`,
    measures.map(([name, { direction, description }]) => [`${direction === "lower" ? "↓" : "↑"} ${name}`, description]),
  );
}

import type { MeasureInfo } from "@ontopic/core";
import type { InputKind } from "./inputs.js";
import type { Command } from "./results.js";

/** What a command draws on. An option that serves one of these reaches every command that names it. */
export type Use = "measures" | "counts";

interface CommandEntry {
  /** Its name in the API. The batch call adds "All". */
  method: string;
  input: InputKind;
  uses: readonly Use[];
  description: string;
  examples: readonly string[];
}

/** The commands that give a result a record. The command line, the API, its types and `serve` all read this. */
export const COMMANDS = {
  score: {
    method: "score",
    input: "text",
    uses: ["measures", "counts"],
    description: "measure how much each document sticks to one topic",
    examples: ["article.txt", "notes/ --measures homogeneity --format csv", "essay.md --out essay.html"],
  },
  segment: {
    method: "segment",
    input: "text",
    uses: [],
    description: "find where the topic changes",
    examples: ["transcript.txt", "book.txt --segments 12 --format jsonl"],
  },
  wsd: {
    method: "disambiguate",
    input: "text",
    uses: [],
    description: "pick the WordNet sense of each content word",
    examples: ["article.txt", "senseval2.data.xml --method dictionary --format key"],
  },
  group: {
    method: "group",
    input: "list",
    uses: ["measures", "counts"],
    description: "measure how much a list of words sticks to one topic",
    examples: [
      "judge jury prison banana",
      "--file topics.txt --corpus documents.txt --format csv",
      "--file topics.txt --measures c-v --counts my-index --window 110",
    ],
  },
  topics: {
    method: "topics",
    input: "model",
    uses: ["measures", "counts"],
    description: "judge whole topic models, and find their weak, merged and duplicate topics",
    examples: ["lda-10.txt lda-20.txt nmf-20.txt --corpus documents.txt", "models/ --out models.html"],
  },
  similarity: {
    method: "similarity",
    input: "pair",
    uses: ["measures", "counts"],
    description: "compare two words or senses",
    examples: ["car bus", "'bank#n#1' river --measures wup,lesk", "--file pairs.tsv --format csv"],
  },
  count: {
    method: "count",
    input: "list",
    uses: ["counts"],
    description: "count the units that hold all the words",
    examples: ["judge jury", '"interest rate" inflation --counts my-index'],
  },
} as const satisfies Record<Command, CommandEntry>;

export const COMMAND_NAMES = Object.keys(COMMANDS) as Command[];

export type InputKindOf<Name extends Command> = (typeof COMMANDS)[Name]["input"];

/** Whom an option is for: a command, those with some kind of input, those with some use, or all. */
export type Audience = Command | InputKind | Use | "all";
export type AudiencesOf<Name extends Command> =
  Name | InputKindOf<Name> | (typeof COMMANDS)[Name]["uses"][number] | "all";

export function belongsTo(command: Command, audiences: readonly Audience[]): boolean {
  const { input, uses } = COMMANDS[command];
  return [command, input, ...uses, "all" as const].some((audience) => audiences.includes(audience));
}

/** The measures that a command knows. */
export async function measuresOf(command: Command): Promise<Readonly<Record<string, MeasureInfo>>> {
  if (!belongsTo(command, ["measures"])) return {};
  if (belongsTo(command, ["pair"])) return (await import("@ontopic/similarity")).PAIR_MEASURES;
  return (await import("@ontopic/measures"))[belongsTo(command, ["model"]) ? "MODEL_MEASURES" : "MEASURES"];
}

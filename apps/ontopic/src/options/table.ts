import type { MeasureChoice, WorkOptions } from "@ontopic/core";
import { TEXT_FORMATS } from "@ontopic/corpus";
import type { MeasureName } from "@ontopic/measures";
import type { CountSource } from "@ontopic/search";
import type { PairMeasureName } from "@ontopic/similarity";
import type { SentenceEncoder } from "@ontopic/vectors";
import type { WsdMethodName } from "@ontopic/wsd";
import type { Audience, AudiencesOf, InputKindOf } from "../commands.js";
import { corpusKind } from "../corpus/given.js";
import type { Command } from "../results.js";
import { callback, isText, type Kind, kindOf, names, oneOf, text, wholeNumber, yesOrNo } from "./kinds.js";

export interface OptionEntry {
  kind: Kind<unknown>;
  for: readonly Audience[];
  /** The option's name in kebab case, as commander takes it. Without one, the option is the API's alone. */
  flag?: string;
  help: string;
  /** Gives the flag a `--no-` twin. */
  noHelp?: string;
}
export type OptionTable = Readonly<Record<string, OptionEntry>>;

function isCountSource(value: unknown): boolean {
  const { count, total } = (value ?? {}) as Partial<CountSource>;
  return typeof count === "function" && typeof total === "function";
}

function isEncoder(value: unknown): boolean {
  const { name, encode } = (value ?? {}) as Partial<SentenceEncoder>;
  return isText(name) && typeof encode === "function";
}

/** Which resources to use. They are fixed when `open` returns. */
export const RESOURCE_OPTIONS = {
  counts: {
    kind: kindOf<string | CountSource>(
      "a source's name, or an object with count() and total()",
      (value) => isText(value) || isCountSource(value),
    ),
    for: ["counts"],
    flag: "--counts <source>",
    help: "builtin (the default), an index folder, a service's name, or NAME+URL",
  },
  window: {
    kind: wholeNumber(2),
    for: ["counts"],
    flag: "--window <n>",
    help: "count sliding windows of n words instead of units",
  },
  wordnet: {
    kind: text(),
    for: ["all"],
    flag: "--wordnet <dir>",
    help: "another WordNet dict folder (default: WordNet 3.1)",
  },
  ic: {
    kind: text(),
    for: ["text", "measures"],
    flag: "--ic <file>",
    help: "an information-content file (default: WordNet's tag counts)",
  },
  domains: {
    kind: text(),
    for: ["text", "measures"],
    flag: "--domains <file>",
    help: "builtin (the default), or FBK's WordNet Domains file",
  },
} as const satisfies OptionTable;

/** What one call does. Given to `open`, each is the default of the calls that take it. */
export const CALL_OPTIONS = {
  measures: {
    kind: names<MeasureChoice<MeasureName | PairMeasureName>>(),
    for: ["measures"],
    flag: "-m, --measures <a,b>",
    help: 'the measures to compute, or "all"',
  },
  corpus: {
    kind: corpusKind,
    for: ["group", "topics"],
    flag: "--corpus <path>",
    help: "the documents that the words come from: a file or a folder, indexed once and cached",
  },
  corpusColumn: {
    kind: text(),
    for: ["group", "topics"],
    flag: "--corpus-column <name>",
    help: 'the field of its CSV or JSON records that holds the text (default: "text")',
  },
  method: { kind: text<WsdMethodName>(), for: ["wsd"], flag: "--method <name>", help: "one of the methods below" },
  topic: {
    kind: text(),
    for: ["score"],
    flag: "--topic <text>",
    help: "a title, question or prompt: adds relevance, and judges what is off topic against it",
  },
  encoder: {
    kind: kindOf<string | SentenceEncoder>(
      "a model's name or folder, or an object with a name and encode()",
      (value) => isText(value) || isEncoder(value),
    ),
    for: ["score", "segment", "wsd", "group", "topics"],
    flag: "--encoder <model>",
    help: "an ONNX sentence model, from a folder or the Hugging Face hub; a multilingual one reads other languages",
  },
  blocks: {
    kind: oneOf(["fixed", "segments"]),
    for: ["score"],
    flag: "--blocks <kind>",
    help: "about 50 content words (the default), or topic areas",
  },
  senses: {
    kind: oneOf(["all", "gold"]),
    for: ["score"],
    flag: "--senses <which>",
    help: "every sense (the default), or an annotated corpus's",
  },
  segments: {
    kind: wholeNumber(1),
    for: ["segment"],
    flag: "--segments <n>",
    help: "how many segments there are, when that is known",
  },
  level: {
    kind: oneOf(["subjects", "sections"]),
    for: ["segment"],
    flag: "--level <level>",
    help: "changes of subject only, or sections too (default: the coarsest that the text has)",
  },
  maxSize: { kind: wholeNumber(1), for: ["segment"], flag: "--max-size <n>", help: "the most characters in a segment" },
  minSize: {
    kind: wholeNumber(0),
    for: ["segment"],
    flag: "--min-size <n>",
    help: "the fewest, where the text allows",
  },
  sizeOf: {
    kind: callback<(text: string) => number>(),
    for: ["segment"],
    help: "measures a text for maxSize and minSize, as in tokens",
  },
  sentencePerLine: {
    kind: yesOrNo,
    for: ["text"],
    flag: "--sentence-per-line",
    help: "the input is already cut into sentences",
  },
  markup: { kind: oneOf(TEXT_FORMATS), for: ["text"], help: "how a string is marked up" },
  explain: {
    kind: yesOrNo,
    for: ["score", "group", "topics"],
    flag: "--explain",
    help: "show every block or word; records gain lexical chains, or the relatedness of each pair",
  },
  maxRequests: {
    kind: wholeNumber(0),
    for: ["counts"],
    flag: "--max-requests <n>",
    help: "the most to send to a count service (default: 100 where it charges or has a quota)",
  },
  threads: {
    kind: wholeNumber(1),
    for: ["all"],
    flag: "--threads <n>",
    help: "default: the machine's cores, when the work repays them",
  },
  signal: {
    kind: kindOf<AbortSignal>("an AbortSignal", (value) => value instanceof AbortSignal),
    for: ["all"],
    help: "stops the work",
  },
  onProgress: { kind: callback<WorkOptions["onProgress"]>(), for: ["all"], help: "is told how far the work is" },
  onWarning: { kind: callback<WorkOptions["onWarning"]>(), for: ["all"], help: "is told what does not stop the work" },
} as const satisfies OptionTable;

/** The options of a table, as a caller gives them. */
export type ValuesOf<Table extends Record<string, { kind: Kind<unknown> }>> = {
  -readonly [Name in keyof Table]?: ReturnType<Table[Name]["kind"]["check"]>;
};

export type ResourceOptions = ValuesOf<typeof RESOURCE_OPTIONS>;
export type CallOptions = ValuesOf<typeof CALL_OPTIONS>;
export type OpenOptions = ResourceOptions & CallOptions;

type Takes<Name extends Command, Option extends keyof CallOptions> = [
  Extract<(typeof CALL_OPTIONS)[Option]["for"][number], AudiencesOf<Name>>,
] extends [never]
  ? never
  : Option;

/** The options that mean something for one command, with the names of its own measures. */
export type OptionsOf<Name extends Command> = {
  [Option in keyof CallOptions as Takes<Name, Option>]: Option extends "measures"
    ? MeasureChoice<InputKindOf<Name> extends "pair" ? PairMeasureName : MeasureName>
    : CallOptions[Option];
};

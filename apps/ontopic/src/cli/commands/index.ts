import { OntopicError } from "@ontopic/core";
import { isFailure, type Read, type ReadOptions, readDocuments, structureOf } from "@ontopic/corpus";
import { lemmaAnalyzer, openLexicon } from "@ontopic/lexicon";
import { table } from "@ontopic/report";
import {
  buildIndex,
  type CorpusText,
  indexInfo,
  isService,
  loadOpenSearch,
  openSearchInfo,
  plainAnalyzer,
  UNITS,
} from "@ontopic/search";
import type { Command } from "commander";
import { oneOf, text, yesOrNo } from "../../options/kinds.js";
import { CALL_OPTIONS, type ValuesOf } from "../../options/table.js";
import { type Console, terminalFor } from "../console.js";
import { FileGuard } from "../file-guard.js";
import { addFlags, examples, type FlagTable, PLAIN_FORMAT_FLAG, READ_FLAGS } from "../flags.js";
import { write } from "../output.js";

const BUILD_FLAGS = {
  out: { kind: text(), flag: "-o, --out <place>", help: "a folder, or opensearch+URL (required)" },
  unit: { kind: oneOf(UNITS), flag: "--unit <unit>", help: "what is counted (default: document)" },
  analyzer: {
    kind: oneOf(["lemma", "plain"]),
    flag: "--analyzer <name>",
    help: "find base forms (the default), or only lower-case and split on white space",
  },
  replace: { kind: yesOrNo, flag: "--replace", help: "overwrite an existing OpenSearch index" },
  column: READ_FLAGS.column,
  encoding: READ_FLAGS.encoding,
  threads: CALL_OPTIONS.threads,
  format: PLAIN_FORMAT_FLAG,
} satisfies FlagTable;

type Flags = ValuesOf<typeof BUILD_FLAGS>;

const isRemote = (place: string) => isService(place) || place.includes("://");

/** Failures are the build's to judge, since it knows whether it would replace an index. */
async function* textsOf(paths: string[], options: ReadOptions): AsyncGenerator<Read<CorpusText>> {
  for await (const record of readDocuments(paths, options))
    yield isFailure(record) ? record : { id: record.id, text: structureOf(record).prose };
}

async function build(inputs: string[], { out, unit = "document", ...flags }: Flags, console: Console): Promise<object> {
  if (out === undefined) throw new OntopicError("BAD_OPTION", "say where the index goes, with --out");
  const guard = await FileGuard.check(isRemote(out) ? { inputs, server: true } : { inputs, folder: out });
  const analyzer = flags.analyzer === "plain" ? plainAnalyzer : lemmaAnalyzer(await openLexicon());
  const onFailure = (error: Error) => console.fail(error);
  const options = { ...flags, ...console.work, ...guard.reading(console), analyzer, unit, onFailure };
  const texts = textsOf(inputs, options);
  return console.guarding<object>(() => (isRemote(out) ? loadOpenSearch : buildIndex)(texts, out, options));
}

function show(info: object, format: string | undefined, console: Console): Promise<void> {
  if (format?.startsWith("json")) return write([`${JSON.stringify(info)}\n`], console);
  const rows = Object.entries(info).map(([name, value]) => [name, String(value)]);
  return write(
    [
      table(
        [
          { heading: "index", kind: "key" },
          { heading: "", kind: "text" },
        ],
        rows,
        terminalFor(false),
      ),
    ],
    console,
  );
}

export function addIndexCommands(program: Command, console: Console): void {
  const buildExamples = [
    "index build corpus/ --out my-index --unit paragraph",
    "index build corpus.jsonl --out opensearch+http://localhost:9200/corpus",
  ];
  const index = program
    .command("index")
    .description("build or inspect an index of your own corpus, for --counts")
    .addHelpText("after", examples(...buildExamples));

  addFlags(
    index
      .command("build")
      .description("index a corpus")
      .argument("<path...>", "files, folders, or - for standard input"),
    BUILD_FLAGS,
  )
    .addHelpText("after", examples(...buildExamples))
    .action(async (paths: string[], flags: Flags) => show(await build(paths, flags, console), flags.format, console));

  addFlags(
    index
      .command("info")
      .description("describe an index, and verify it")
      .argument("<place>", "a folder, or opensearch+URL"),
    { format: PLAIN_FORMAT_FLAG },
  )
    .addHelpText("after", examples("index info my-index"))
    .action(async (place: string, flags: Flags) => {
      await show(await (isRemote(place) ? openSearchInfo(place) : indexInfo(place)), flags.format, console);
    });
}

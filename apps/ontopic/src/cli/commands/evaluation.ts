import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { OntopicError, writeAtomically } from "@ontopic/core";
import { evaluationTables, experimentMarkdown, renderEvaluation } from "@ontopic/report";
import type { Command } from "commander";
import { oneOf, several, text, wholeNumber } from "../../options/kinds.js";
import { CALL_OPTIONS, type ValuesOf } from "../../options/table.js";
import { type Console, terminalFor } from "../console.js";
import { FileGuard } from "../file-guard.js";
import { addFlags, DATA_FLAG, examples, type FlagTable } from "../flags.js";
import { write } from "../output.js";

const USUAL_FOLDER = "ontopic-results";

const FLAGS = {
  data: DATA_FLAG,
  out: {
    kind: text(),
    flag: "-o, --out <dir>",
    help: `where results.json and report.html go (default: ${USUAL_FOLDER})`,
  },
  markdown: { kind: text(), flag: "--markdown <dir>", help: "also write each experiment's tables there, as NAME.md" },
  seed: { kind: wholeNumber(0), flag: "--seed <n>", help: "decides every sample (default: 1)" },
  resources: {
    kind: oneOf(["papers", "builtin"]),
    flag: "--resources <which>",
    help: "what the papers' experiments run on",
  },
  counts: { kind: several, flag: "--counts <source>", help: "a further count source to compare; may be repeated" },
  encoder: { kind: text(), flag: "--encoder <model>", help: "a sentence model, for the experiments that need one" },
  maxRequests: CALL_OPTIONS.maxRequests,
  threads: CALL_OPTIONS.threads,
} satisfies FlagTable;

/** The experiments in an earlier results.json, if there is one. */
function experimentsIn(path: string): Promise<string[]> {
  return readFile(path, "utf8")
    .then((json) => JSON.parse(json).experiments.map(({ name }: { name: string }) => name))
    .catch(() => []);
}

export function addEvaluateCommand(program: Command, console: Console): void {
  const command = program
    .command("evaluate")
    .description("rerun the papers' experiments and the accuracy checks")
    .argument("[experiment...]", "default: all that there is data for");
  addFlags(command, FLAGS)
    .addHelpText(
      "after",
      examples("evaluate --out results", "evaluate word-pairs manual-sets --data ./data --counts my-index"),
    )
    .action(async (experiments: string[], { out = USUAL_FOLDER, markdown, ...flags }: ValuesOf<typeof FLAGS>) => {
      const [json, page] = [join(out, "results.json"), join(out, "report.html")];
      const { EXPERIMENTS, evaluate } = await import("@ontopic/evaluation");
      const names = experiments.length > 0 ? experiments : Object.keys(EXPERIMENTS);
      const tables = new Map(markdown === undefined ? [] : names.map((name) => [name, join(markdown, `${name}.md`)]));
      await FileGuard.check({ resources: flags.counts, files: [json, page, ...tables.values()] });
      const results = await evaluate({ experiments, ...flags, ...console.work });
      await write([evaluationTables(results, terminalFor(false))], console);
      if ((await experimentsIn(json)).some((name) => results.skipped.some((skipped) => skipped.name === name))) {
        const remedy = "Check --data, or write to a new place.";
        throw new OntopicError(
          "MISSING_DATA",
          `${out} holds results whose data is absent now, so it is left as it was. ${remedy}`,
        );
      }
      const html = await renderEvaluation(results);
      await console.guarding(async () => {
        await writeAtomically(json, `${JSON.stringify(results, null, 1)}\n`);
        await writeAtomically(page, html);
        for (const experiment of results.experiments) {
          const path = tables.get(experiment.name);
          if (path) await writeAtomically(path, experimentMarkdown(experiment, results));
        }
      });
      console.say(`wrote results.json and report.html in ${out}${markdown ? `, and the tables in ${markdown}` : ""}`);
    });
}

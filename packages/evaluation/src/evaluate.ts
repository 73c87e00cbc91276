import { createRequire } from "node:module";
import { choose, OntopicError, PackedFiles, type WorkOptions } from "@ontopic/core";
import { isService } from "@ontopic/search";
import type { EvaluationResults } from "@ontopic/statistics";
import { Context } from "./context.js";
import { BUILTIN_COUNTS, givenCounts, wikipediaCounts } from "./count-sources.js";
import { DataFolder, fetchCommand } from "./data/data-folder.js";
import { EXPERIMENTS } from "./experiments/table.js";
import { chooseResources, RESOURCE_CHOICES } from "./resources.js";
import { runExperiments } from "./run-experiments.js";

export interface EvaluateOptions extends WorkOptions {
  /** A folder laid out as `ontopic data fetch` leaves it. Default: the user's data folder. */
  data?: string;
  /** Names from `EXPERIMENTS`. Default: all. */
  experiments?: readonly string[];
  /** Decides every sample. Default: 1. */
  seed?: number;
  /** What the papers' experiments run on: `papers` (the default) or `builtin`. */
  resources?: string;
  /** Count sources to compare beside the usual three, each as `--counts` takes it. */
  counts?: readonly string[];
  /** The most requests that each of them may send. Default: 100 for a metered service, else no limit. */
  maxRequests?: number;
  /** A sentence model, as `--encoder` takes it, for the experiments that need one. */
  encoder?: string;
  /** Default: the machine's cores. */
  threads?: number;
}

const LARGEST_SEED = 1_000_000;

/** Runs the experiments whose data is present, and says how to get the rest. It downloads no data. */
export async function evaluate(options: EvaluateOptions = {}): Promise<EvaluationResults> {
  const { seed = 1, encoder } = options;
  if (!Number.isInteger(seed) || seed < 0 || seed > LARGEST_SEED) {
    throw new OntopicError("BAD_OPTION", `the seed must be a whole number from 0 to ${LARGEST_SEED}`);
  }
  if (options.threads !== undefined && !(Number.isInteger(options.threads) && options.threads > 0)) {
    throw new OntopicError("BAD_OPTION", "the number of threads must be a whole number from 1");
  }
  const known = Object.keys(EXPERIMENTS);
  const canRun = (name: string) => encoder !== undefined || !EXPERIMENTS[name]!.encodes;
  const asked = options.experiments?.length ? options.experiments : known.filter(canRun);
  const names = [...new Set(asked.map((name) => choose("experiment", name, known)))];
  const stuck = names.find((name) => !canRun(name));
  if (stuck) throw new OntopicError("BAD_OPTION", `the experiment ${stuck} needs a model: give --encoder`);
  const data = new DataFolder(options.data);
  const resources = chooseResources(data, choose("resources", options.resources ?? "papers", RESOURCE_CHOICES));

  const plans = names.map((name) => ({ name, missing: data.lacking(EXPERIMENTS[name]!.needs) }));
  const runnable = plans.flatMap(({ name, missing }) => (missing.length === 0 ? [name] : []));
  const skipped = plans.flatMap(({ name, missing }) =>
    missing.length === 0 ? [] : [{ name, missing, command: fetchCommand(missing) }],
  );
  const experiments = runnable.map((name) => EXPERIMENTS[name]!);

  const counting = experiments.some(({ counts }) => counts);
  const notes = [...resources.notes];

  const checksums: Record<string, string> = {};
  const used = [...resources.dataSets, ...experiments.flatMap(({ needs, uses = [] }) => [...needs, ...uses])];
  if (counting) used.push("wikipedia");
  for (const name of new Set(used.sort())) if (data.has(name)) checksums[name] = await data.checksum(name);

  const counts = [BUILTIN_COUNTS];
  const settings = {
    data: data.root,
    seed,
    lexicon: resources.lexicon,
    counts,
    encoder,
    files: new PackedFiles().share(),
  };
  // Opening the lexicons here compiles them once, and lets the threads share them.
  const context = new Context(settings);
  const [chosen, builtin] = [await context.lexicon(), await context.builtinLexicon()];
  const { version } = createRequire(import.meta.url)("../package.json");

  if (counting) {
    const given = await givenCounts(options.counts ?? [], builtin, options.maxRequests);
    if (data.has("wikipedia")) {
      counts.push(...(await wikipediaCounts(data.path("wikipedia"), version + checksums.wikipedia, builtin, options)));
    } else {
      notes.push(`Wikipedia's counts are absent. To get them: ${fetchCommand(["wikipedia"])}`);
    }
    counts.push(...given);
  }
  // Each thread would keep a rate limit of its own.
  const threads = counts.some(({ spec }) => isService(spec)) ? 1 : options.threads;

  return {
    versions: { ontopic: version, wordnet: chosen.wordnet.version, builtinWordnet: builtin.wordnet.version },
    options: { seed, resources: resources.name, counts: counts.map(({ label }) => label) },
    checksums,
    experiments: await runExperiments(runnable, settings, { ...options, threads }),
    skipped,
    notes,
  };
}

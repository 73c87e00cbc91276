import { choose, chooseMeasures, namesIn, OntopicError } from "@ontopic/core";
import { belongsTo, COMMAND_NAMES, COMMANDS, measuresOf } from "../commands.js";
import type { Command } from "../results.js";
import { CALL_OPTIONS, type CallOptions, type OpenOptions, type OptionTable, RESOURCE_OPTIONS } from "./table.js";

const ALL_OPTIONS: OptionTable = { ...RESOURCE_OPTIONS, ...CALL_OPTIONS };

const bad = (message: string) => new OntopicError("BAD_OPTION", message);

/** The entries of `table` that a command takes. */
export const takenBy = (command: Command, table: OptionTable): OptionTable =>
  Object.fromEntries(Object.entries(table).filter(([, entry]) => belongsTo(command, entry.for)));

function refuse(name: string, caller: string, table: OptionTable): void {
  if (Object.hasOwn(RESOURCE_OPTIONS, name))
    throw bad(`${name} is fixed by open(), so give it there, not to ${caller}()`);
  if (!Object.hasOwn(ALL_OPTIONS, name)) choose("option", name, Object.keys(table));
  const takers = COMMAND_NAMES.filter((command) => belongsTo(command, ALL_OPTIONS[name]!.for));
  const methods = takers.map((command) => `${COMMANDS[command].method}()`).join(", ");
  throw bad(`${name} means nothing for ${caller}(). It is an option of ${methods}`);
}

/** An option that is undefined counts as not given. */
function checked(given: unknown, caller: string, table: OptionTable): OpenOptions {
  if (given === undefined || given === null) return {};
  if (typeof given !== "object" || Symbol.iterator in given || given instanceof AbortSignal)
    throw bad(`the options of ${caller}() must be an object. Choose from: ${Object.keys(table).join(", ")}`);
  const entries = Object.entries(given).filter(([, value]) => value !== undefined);
  for (const [name, value] of entries) {
    if (Object.hasOwn(table, name)) table[name]!.kind.check(name, value);
    else refuse(name, caller, table);
  }
  return Object.fromEntries(entries);
}

/** Checks that each measure and method is known to one of `commands`. A table is loaded only if a name of it is given. */
export async function checkNames(commands: readonly Command[], { measures, method }: CallOptions): Promise<void> {
  if (measures) chooseMeasures(measures, Object.assign({}, ...(await Promise.all(commands.map(measuresOf)))));
  if (method) choose("method", method, Object.keys((await import("@ontopic/wsd")).WSD_METHODS));
}

/** A corpus is a source of counts, so only one of the two can be meant. */
export function checkCorpus({ corpus, corpusColumn, counts }: OpenOptions): void {
  if (corpus !== undefined && counts !== undefined) throw bad("give either a corpus or counts, not both");
  if (corpusColumn !== undefined && typeof corpus !== "string") throw bad("a corpus column needs the path of a corpus");
}

/** Checks what `open` was given. */
export async function checkOpenOptions(given: unknown): Promise<OpenOptions> {
  const options = checked(given, "open", ALL_OPTIONS);
  const { counts, window } = options;
  await checkNames(COMMAND_NAMES, options);
  checkCorpus(options);
  if (window && typeof counts === "object") throw bad("window means nothing for a count source of your own");
  return options;
}

const within = (table: OptionTable, options: OpenOptions): OpenOptions =>
  Object.fromEntries(Object.entries(options).filter(([name]) => name in table));

export const resourceOptions = (options: OpenOptions): OpenOptions => within(RESOURCE_OPTIONS, options);

/** Of the default measures, those that this command has. If it has none of them, it computes its usual ones. */
async function ownMeasures(command: Command, measures: string | readonly string[]) {
  const known = await measuresOf(command);
  const own = namesIn(measures).filter((name) => name === "all" || Object.hasOwn(known, name));
  return (own.length > 0 ? own : undefined) as CallOptions["measures"];
}

/** Checks what a call was given, and adds the defaults that it takes. */
export async function callOptions(command: Command, given: unknown, defaults: OpenOptions): Promise<CallOptions> {
  const table = takenBy(command, CALL_OPTIONS);
  const taken = within(table, defaults);
  if (taken.measures) taken.measures = await ownMeasures(command, taken.measures);
  return { ...taken, ...checked(given, COMMANDS[command].method, table) };
}

/** The options that can be posted to another thread, and whether they lose only what watches the work. */
export function portable({ signal, onProgress, onWarning, ...options }: OpenOptions) {
  const isCode = (value: unknown): boolean =>
    typeof value === "function" || (typeof value === "object" && !Array.isArray(value));
  return { options, canMove: !Object.values(options).some(isCode) };
}

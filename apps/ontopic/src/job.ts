import { type ErrorCode, OntopicError } from "@ontopic/core";
import { type RawText, shownText, structureOf } from "@ontopic/corpus";
import type { FormatName, Standing, Style } from "@ontopic/report";
import type { Checked, InputKind } from "./inputs.js";
import type { Operation, Operations } from "./operations.js";
import type { OpenOptions } from "./options/table.js";
import type { Command } from "./results.js";
import { delegateTo, isHeavyText, readTogether } from "./sharing.js";
import type { Threads } from "./threads.js";

/** A batch's work, as any thread can be told it. */
export interface Job {
  command: Command;
  options: OpenOptions;
  /** The name of a count source of the user's own, if the job asks one. */
  ownSource?: string;
  /** Its counts are those of the user's corpus, which only the calling thread holds. */
  onCorpus?: boolean;
  /** With this, each result is encoded where it is computed, which spares the calling thread that work. */
  output?: { format: FormatName; style: Style };
}

/** A result in an output format. Without a standing it is no result, but a pause in the input. */
export interface Encoded {
  pieces: Iterable<unknown>;
  standing?: Standing;
}

/** An error as plain data, which keeps its code between threads. */
export interface Fault {
  fault: { code: ErrorCode; message: string; endsBatch?: boolean };
}

export const faultOf = ({ code, message }: OntopicError): Fault => ({ fault: { code, message } });
export const errorOf = ({ fault }: Fault): OntopicError => new OntopicError(fault.code, fault.message);
export const isFault = (record: unknown): record is Fault => (record as Fault | null)?.fault !== undefined;

/** Records that go to one thread together. */
export type Run = (Checked[InputKind] | Fault)[];

/** What is wrong with one record only. Any other failure would recur, and stops the batch. */
const OF_ONE_RECORD: ErrorCode[] = ["MALFORMED_INPUT", "LIMIT_EXCEEDED", "UNSUPPORTED_QUERY"];

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

type Input = Parameters<Operation<Command>>[0];

/** Returns what does `operation` to a record and encodes the result. */
async function encoding(operation: Operation<Command>, command: Command, output: NonNullable<Job["output"]>) {
  const { FORMATS, isForPeople, standingOf } = await import("@ontopic/report");
  const format = FORMATS[output.format](command, output.style);
  async function sourceOf(record: RawText) {
    const { text, origin } = record;
    return { text, origin, ...structureOf(record), shown: await shownText(record) };
  }
  return async (record: Input): Promise<Encoded> => {
    // With its structure attached, the record spares the tagger from finding it again.
    const source = "text" in record && isForPeople(output.format) ? await sourceOf(record) : undefined;
    const result = await operation(source ? { ...record, ...source } : record);
    return { pieces: format.encode({ result, ...source }), standing: standingOf(result) };
  };
}

/** Returns what does a run of records: to each its result, its encoded result or its fault. `helpers` share a heavy one. */
export async function startJob(
  operations: Operations,
  job: Job,
  helpers?: Threads,
): Promise<(records: Run) => Promise<unknown[]>> {
  const { command, options, ownSource, output } = job;
  const [delegate, paged] = [helpers && delegateTo(helpers), output && output.format !== "html"];
  const operation = await operations.prepare(command, { ...options, delegate, paged });
  const work = output ? await encoding(operation, command, output) : operation;

  function faultFrom(error: unknown, place?: string): Fault {
    options.signal?.throwIfAborted();
    if (error instanceof OntopicError) {
      if (!OF_ONE_RECORD.includes(error.code)) return { fault: { ...faultOf(error).fault, endsBatch: true } };
      return { fault: { code: error.code, message: place ? `${place}: ${error.message}` : error.message } };
    }
    if (ownSource === undefined) throw error;
    // A source of the user's own throws errors without a code, and may well answer the next query.
    return { fault: { code: "SERVICE_FAILED", message: `${ownSource}: ${messageOf(error)}` } };
  }

  async function outcome(record: Input) {
    const { place } = record as { place?: string };
    try {
      options.signal?.throwIfAborted();
      return await work(helpers && isHeavyText(record) ? await readTogether(record, operations, helpers, job) : record);
    } catch (error) {
      return faultFrom(error, place);
    }
  }

  return async (records) => {
    const outcomes: unknown[] = [];
    for (const record of records) {
      const last = isFault(record) ? record : await outcome(record);
      outcomes.push(last);
      if (isFault(last) && last.fault.endsBatch) break;
    }
    return outcomes;
  };
}

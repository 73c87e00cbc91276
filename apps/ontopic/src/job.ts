import { type ErrorCode, OntopicError } from "@ontopic/core";
import type { FormatName, Style } from "@ontopic/report";
import type { Checked, InputKind } from "./inputs.js";
import type { Operation, Operations } from "./operations.js";
import type { OpenOptions } from "./options/table.js";
import type { Command } from "./results.js";

/** A batch's work, as any thread can be told it. */
export interface Job {
  command: Command;
  options: OpenOptions;
  /** The name of a count source of the user's own, if the job asks one. */
  ownSource?: string;
  /** With this, each result is encoded where it is computed, which spares the calling thread that work. */
  output?: { format: FormatName; style: Style };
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

/** Returns what does a run of records: to each its result, its encoded result or its fault. */
export async function startJob(
  operations: Operations,
  { command, options, ownSource, output }: Job,
): Promise<(records: Run) => Promise<unknown[]>> {
  const operation = await operations.prepare(command, options);
  const format = output && (await import("@ontopic/report")).FORMATS[output.format](command, output.style);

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

  async function outcome(record: Parameters<Operation<Command>>[0]) {
    const { text, prose = text, place } = record as { text?: string; prose?: string; place?: string };
    try {
      options.signal?.throwIfAborted();
      const result = await operation(record);
      return format ? format.encode({ result, text: prose }) : result;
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

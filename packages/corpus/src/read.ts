import { OntopicError, type WorkOptions } from "@ontopic/core";

export interface ReadOptions extends WorkOptions {
  /** Of files without a byte-order mark. Default: UTF-8. */
  encoding?: string;
  /** The field of JSON or CSV records that holds the text (default: "text"), or the words of a list. */
  column?: string;
  /** The field of such records that holds what each text should be about. */
  topicColumn?: string;
  /** The first row of a list of words or pairs is a header. */
  header?: boolean;
  /** Whether to leave out a file that was found in a folder, such as the run's own output. */
  skip?: (path: string) => boolean;
  /** Is told what was left out. */
  onNote?: (note: string) => void;
}

export interface Failure {
  error: OntopicError;
  /** The rest of its file, or all of it, is lost too. */
  endsFile?: true;
}

/** An error that, in a folder, only means that the file is not one of the documents. */
export class OtherKindOfFile extends OntopicError {
  constructor(name: string, kind: string) {
    super("UNSUPPORTED_FILE", `${name} is ${kind}. Save it as plain text.`);
  }
}

/** A record, or a table, that lacks the field with the text. */
export class NoTextField extends OntopicError {
  constructor(place: string, cause: string, flag = "--column") {
    super("MALFORMED_INPUT", `${place}: ${cause}. Name another with ${flag}.`);
  }
}

/** A record, or why it could not be read: one bad record costs only itself. */
export type Read<Item> = Item | Failure;

export const isFailure = (record: unknown): record is Failure => (record as Failure | null)?.error instanceof Error;

/** Turns a fault of the input into a record. Any other error is thrown again. */
export function failure(error: unknown): Failure {
  if (error instanceof OntopicError && error.code !== "BAD_OPTION") return { error };
  throw error;
}

export const fileFailure = (error: unknown): Failure => ({ ...failure(error), endsFile: true });

export function attempt<Item>(read: () => Item): Read<Item> {
  try {
    return read();
  } catch (error) {
    return failure(error);
  }
}

/** For callers that cannot go on without a record: throws at the first failure. */
export async function* strictly<Item>(records: AsyncIterable<Read<Item>>): AsyncGenerator<Item> {
  for await (const record of records) {
    if (isFailure(record)) throw record.error;
    yield record;
  }
}

export async function collect<Item>(records: AsyncIterable<Read<Item>>): Promise<Item[]> {
  const items: Item[] = [];
  for await (const item of strictly(records)) items.push(item);
  return items;
}

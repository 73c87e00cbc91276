import { OntopicError, type WorkOptions } from "@ontopic/core";
import type { Analyzer } from "./analyzer.js";
import type { Unit } from "./units.js";

/** A document to index. `cutUnits` says what its paragraphs are. */
export interface CorpusText {
  id: string;
  text: string;
}

type CorpusRecord = CorpusText | { error: OntopicError };

/** As a reader gives them: a document, or why one could not be read. */
export type CorpusRecords = Iterable<CorpusRecord> | AsyncIterable<CorpusRecord>;

export interface CorpusOptions extends WorkOptions {
  analyzer: Analyzer;
  unit: Unit;
  /** Lets a new index leave out what could not be read, and is told of each. Without it, the build stops. */
  onFailure?: (error: OntopicError) => void;
}

export const noWords = (): OntopicError => new OntopicError("MALFORMED_INPUT", "the corpus has no words to index");

/** `replaced` names the index that would be lost, if there is one. Part of a corpus never takes its place. */
export async function* readableTexts(
  records: CorpusRecords,
  replaced: string | null,
  { onFailure }: CorpusOptions,
): AsyncGenerator<CorpusText> {
  for await (const record of records) {
    if ("text" in record) yield record;
    else if (replaced) throw new OntopicError(record.error.code, `${record.error.message} (${replaced} is unchanged)`);
    else if (onFailure) onFailure(record.error);
    else throw record.error;
  }
}

import { OntopicError } from "@ontopic/core";
import type { Document, RawText } from "@ontopic/corpus";

/** Plain text, text with an id, or a document from `readDocuments`. */
export type TextInput = string | { id?: string; text: string; topic?: string } | RawText | Document;
/** Words, or `[word, weight]` pairs as topic models give them. The weights are not used. */
export type Words = readonly (string | readonly [string, number] | readonly [number, string])[];
/** Words, alone or with an id, as from `readGroups`. */
export type ListInput = Words | { id?: string; words: Words };
/** A topic model: its topics, alone or with an id. */
export type ModelInput = readonly ListInput[] | { id?: string; topics: readonly ListInput[] };
/** Each side is a word, `bank#n#1` or a sense key. */
export type PairInput = readonly [string, string] | { a: string; b: string };

/** What a caller may give, for each kind of input. */
export interface Given {
  text: TextInput;
  list: ListInput;
  model: ModelInput;
  pair: PairInput;
}

/** The one shape that an operation gets. It holds none of the caller's other fields, so any thread can be sent it. */
export interface Checked {
  text: RawText | Document;
  list: { id: string; name?: string; words: string[]; place?: string };
  model: { id: string; topics: Checked["list"][]; place?: string };
  pair: { a: string; b: string };
}

export type InputKind = keyof Given;

type Fields = Record<string, unknown>;

const expected = (shape: string) => new OntopicError("MALFORMED_INPUT", `expected ${shape}`);
const fieldsOf = (input: unknown): Fields => (typeof input === "object" && input !== null ? (input as Fields) : {});

/** A number stays one, so that a result can be matched to its input. */
function idOf({ id }: Fields, otherwise: string): string {
  if (id === undefined || id === null) return otherwise;
  return (typeof id === "number" ? id : String(id)) as string;
}

function wordOf(item: unknown): string {
  if (typeof item === "string") return item;
  const weighted = Array.isArray(item) && item.length === 2 && item.some((part) => typeof part === "number");
  const word = weighted ? item.find((part) => typeof part === "string") : undefined;
  if (word === undefined) throw expected("words, each as a string or a [word, weight] pair");
  return word;
}

/** Each throws MALFORMED_INPUT unless `input` is of its kind. `row` is its place in a batch, from 0. */
export const CHECK_INPUT: { [Kind in InputKind]: (input: unknown, row: number) => Checked[Kind] } = {
  text(input) {
    const fields = typeof input === "string" ? { text: input } : fieldsOf(input);
    const { text, prose, layout, unbroken, origin, tags, topic } = fields as Fields;
    if (typeof text !== "string") throw expected("a string, or { id, text }");
    if (tags instanceof Uint8Array) return input as Document;
    const record = { id: idOf(fields, "text"), text, ...(typeof topic === "string" && { topic }) };
    const structured = typeof prose === "string" && Array.isArray(layout) && Array.isArray(unbroken);
    if (!structured) return record;
    return { ...record, prose, layout, unbroken, ...((origin === "html" || origin === "extracted") && { origin }) };
  },
  list(input, row) {
    const fields = Array.isArray(input) ? { words: input } : fieldsOf(input);
    const { words, name, place } = fields as Fields;
    if (!Array.isArray(words)) throw expected("a list of words, or { id, words }");
    return {
      id: idOf(fields, String(row)),
      ...(typeof name === "string" && { name }),
      words: Array.from(words, wordOf),
      ...(typeof place === "string" && { place }),
    };
  },
  model(input, row) {
    const fields = Array.isArray(input) ? { topics: input } : fieldsOf(input);
    const { topics, place } = fields as Fields;
    if (!Array.isArray(topics) || topics.some((topic) => typeof topic === "string"))
      throw expected("a list of topics, each a list of words");
    return {
      id: idOf(fields, String(row)),
      topics: Array.from(topics, CHECK_INPUT.list),
      ...(typeof place === "string" && { place }),
    };
  },
  pair(input) {
    const [a, b, ...more] = Array.isArray(input) ? input : [fieldsOf(input).a, fieldsOf(input).b];
    if (typeof a !== "string" || typeof b !== "string" || more.length > 0)
      throw expected("two words, each as a string");
    return { a, b };
  },
};

/** About how long a record takes, where a character of text is 1. */
const COST = { record: 100, pairOfWords: 5 };

export function costOf(record: object): number {
  const { text, words, topics } = record as { text?: string; words?: string[]; topics?: object[] };
  if (topics) return topics.reduce((sum: number, topic) => sum + costOf(topic), 0);
  return COST.record + (text?.length ?? 0) + COST.pairOfWords * (words?.length ?? 0) ** 2;
}

/** Whether a record takes seconds, and hundreds of megabytes. */
export const isHeavy = (record: object): boolean => costOf(record) >= 8_000_000;

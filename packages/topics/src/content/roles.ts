import type { Document } from "@ontopic/corpus";
import { blocksOf, opensBlock } from "./sentence-blocks.js";

/** What a sentence is to its document's layout, as bits. */
export const Role = {
  /** It is the first of a paragraph, item, turn or the like. */
  opens: 1,
  /** It ends as a sentence does. */
  stopped: 2,
  item: 4,
  /** A heading, a table's cell, code, or an item that is no sentence. It tells of the subject, but cannot stray from it. */
  label: 8,
  heading: 16,
} as const;

const STOP = /[.!?…。]/;
/** In characters: a stop may be followed by a quotation mark and a bracket. */
const ENDING = 3;

/** By sentence. */
export function rolesOf(document: Document): Uint8Array {
  const { layout, sentences, ends, prose } = document;
  const blocks = blocksOf(document);
  const roles = new Uint8Array(blocks.length);
  for (let sentence = 0; sentence < roles.length; sentence++) {
    const kind = layout[blocks[sentence]!]?.kind;
    const end = ends[sentences[sentence + 1]! - 1]!;
    const stopped = STOP.test(prose.slice(Math.max(0, end - ENDING), end));
    const isLabel = kind === "heading" || kind === "table" || kind === "code" || (kind === "item" && !stopped);
    roles[sentence] =
      (opensBlock(document, blocks, sentence) ? Role.opens : 0) |
      (stopped ? Role.stopped : 0) |
      (kind === "item" ? Role.item : 0) |
      (isLabel ? Role.label : 0) |
      (kind === "heading" ? Role.heading : 0);
  }
  return roles;
}

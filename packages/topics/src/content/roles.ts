import type { Document } from "@ontopic/corpus";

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
export function rolesOf({ layout, sentences, starts, ends, prose }: Document): Uint8Array {
  const roles = new Uint8Array(sentences.length - 1);
  for (let sentence = 0, block = -1; sentence < roles.length; sentence++) {
    const before = block;
    while (block + 1 < layout.length && layout[block + 1]!.start <= starts[sentences[sentence]!]!) block++;
    const { kind, endTime, speaker } = layout[block] ?? { kind: "paragraph" };
    const end = ends[sentences[sentence + 1]! - 1]!;
    const stopped = STOP.test(prose.slice(Math.max(0, end - ENDING), end));
    // A subtitle ends where the screen is full.
    const opens = block !== before && (endTime === undefined || speaker !== layout[before]?.speaker);
    const isLabel = kind === "heading" || kind === "table" || kind === "code" || (kind === "item" && !stopped);
    roles[sentence] =
      (opens ? Role.opens : 0) |
      (stopped ? Role.stopped : 0) |
      (kind === "item" ? Role.item : 0) |
      (isLabel ? Role.label : 0) |
      (kind === "heading" ? Role.heading : 0);
  }
  return roles;
}

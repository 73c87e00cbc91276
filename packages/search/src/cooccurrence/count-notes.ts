import type { Cooccurrence } from "./cooccurrence.js";

/** What a result should say about its counts, including why no measure can be computed from them, if none can. */
export function countNotes(counts: Cooccurrence, { nameWords = true } = {}): string[] {
  const { source, terms, missing, rise, total, tooFewUnits, note } = counts;
  const naming = (words: readonly string[]) => (nameWords ? `: ${words.map((word) => `"${word}"`).join(", ")}` : "");
  const notes = note ? [note] : [];
  if (tooFewUnits) {
    const problem = `${source} has only ${total} unit${total === 1 ? "" : "s"}, too few for the count measures`;
    notes.push(`${problem}. Build it with --unit line for a document a line, or with --unit paragraph.`);
  }
  if (missing.length > 0) notes.push(`Count measures leave out terms without hits in ${source}${naming(missing)}.`);
  if (terms.length < 2) notes.push(`Count measures need two different terms with hits in ${source}.`);
  if (rise) notes.push(`A count in ${source} rose when a word was added${naming(rise)}.`);
  return notes;
}

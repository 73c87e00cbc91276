import type { Cooccurrence } from "./cooccurrence.js";

/** What a result should say about its counts, including why no measure can be computed from them, if none can. */
export function countNotes({ source, terms, missing, rise }: Cooccurrence, { nameWords = true } = {}): string[] {
  const naming = (words: readonly string[]) => (nameWords ? `: ${words.map((word) => `"${word}"`).join(", ")}` : "");
  const notes: string[] = [];
  if (missing.length > 0) notes.push(`Count measures leave out terms without hits in ${source}${naming(missing)}.`);
  if (terms.length < 2) notes.push(`Count measures need two different terms with hits in ${source}.`);
  if (rise) notes.push(`A count in ${source} rose when a word was added${naming(rise)}.`);
  return notes;
}

import { OntopicError } from "@ontopic/core";

export const LIMITS = { documentCharacters: 64 * 2 ** 20, groupWords: 1000, markupDepth: 100 } as const;

export function checkDocumentSize(characters: number, place: string): void {
  if (characters <= LIMITS.documentCharacters) return;
  const remedy = "Split it, or give a corpus as a folder, JSON Lines or CSV.";
  throw new OntopicError("LIMIT_EXCEEDED", `${place}: a document may hold at most 64 MB. ${remedy}`);
}

export function checkDepth(depth: number, place: string): void {
  if (depth <= LIMITS.markupDepth) return;
  throw new OntopicError("LIMIT_EXCEEDED", `${place}: markup may be nested at most ${LIMITS.markupDepth} deep`);
}

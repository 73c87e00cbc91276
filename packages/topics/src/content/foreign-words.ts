import { fold } from "@ontopic/lexicon";
import type { LemmaContent } from "./lemma-content.js";

/** In letters. Endings are dropped by keeping so many, which needs no knowledge of the language. */
const STEM = 6;
/** Long words are rare in every language. One of this many letters is taken to be as telling as a word gets. */
const TELLING = 10;
/** A character of these scripts says about as much as three letters. */
const SYLLABIC = /[\p{sc=Han}\p{sc=Hangul}]/gu;

/** What can be said of a word that no table knows. */
export function foreignContent(word: string): LemmaContent {
  const weight = Math.min(1, word.replace(SYLLABIC, "...").length / TELLING);
  return { stems: [fold(word).slice(0, STEM)], meaning: null, newer: null, weight, rarity: weight };
}

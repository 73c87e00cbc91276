import { memoize, PackedFiles, type SharedFiles } from "@ontopic/core";
import { type Lexicon, openLexicon } from "./lexicon.js";
import { splitKeepingNames, splitWords } from "./spelling.js";

/** The lemmas of two letters that people inflect. With the others, an ending makes another word: "ios", "sms", "tls". */
const SHORT_AND_INFLECTED = new Set("ad ax cd dj ex go hr id lb lp ox pc tv up yr".split(" "));
/** Abbreviations that look like the plural of a longer lemma. */
const NOT_INFLECTED = new Set("aids ftps https mems".split(" "));

const isOwnWord = (form: string, lemma: string) =>
  (lemma.length <= 2 && !SHORT_AND_INFLECTED.has(lemma)) || NOT_INFLECTED.has(form) || /^\d/.test(form);

/**
 * The `lemma` analyzer of an index: every word, stop words included, becomes its likeliest base form.
 * Stored indexes depend on the exact words that each version gives, so any change to them is a new version.
 */
export function lemmaAnalyzer({ morphology, folder, files }: Lexicon) {
  const termOf = memoize(200_000, (form: string) => {
    const lemma = morphology.lemmaOf(form);
    return isOwnWord(form, lemma) ? form : lemma;
  });
  return {
    name: "lemma",
    version: 2,
    earlier: { name: "lemma", version: 1, analyze: (text: string) => splitWords(text).map(morphology.lemmaOf) },
    analyze: (text: string): string[] => splitKeepingNames(text).map(termOf),
    recipe: () => ({ module: import.meta.url, name: "onAnotherThread", setup: { folder, files: files.share() } }),
  };
}

export async function onAnotherThread({ folder, files }: { folder: string | undefined; files: SharedFiles }) {
  return lemmaAnalyzer(await openLexicon({ wordnet: folder, files: new PackedFiles(files) }));
}

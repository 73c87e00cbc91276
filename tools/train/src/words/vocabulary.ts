import type { RawText } from "@ontopic/corpus";
import { isStopWord, type Lexicon, splitWords } from "@ontopic/lexicon";
import { newerUse } from "@ontopic/vectors";
import type { Teacher } from "../teacher.js";
import { dictionaryWords, glossary, listedNames, teacherWords, tokenRanks } from "./word-lists.js";

/** A word that no list has is taken from this many of Wikipedia's articles. */
const FEWEST_ARTICLES = 4;
/** By Zipf's law, a token of some rank has about this many uses in a million words, divided by that rank. */
const USES_AT_RANK_ONE = 250_000;
const OLDER_TOKENS = 100_000;

/** A word or phrase that gets a row. */
export interface Entry {
  word: string;
  /** Uses in a million words, with those of its inflections: the mean of what Wikipedia and the tokenizer suggest. */
  frequency: number;
  /** Whether the teacher reads it as one token, and so surely knows it. */
  whole: boolean;
  description?: string;
}

/** The entry that a form counts toward: its lemma, or itself. */
export function baseReader(
  { wordnet, morphology }: Lexicon,
  isWord: (word: string) => boolean,
  own: ReadonlyMap<string, unknown>,
) {
  return (form: string): string => {
    if (own.has(form) || wordnet.word(form) !== null) return form;
    const [lemma, singular] = [morphology.lemmaOf(form), form.slice(0, -1)];
    // "Aws" and "ios" are not plurals.
    if (form.length <= 3) return form;
    return lemma === form && /[^s]s$/.test(form) && isWord(singular) ? singular : lemma;
  };
}

function countWords({ wordnet }: Lexicon, articles: readonly RawText[]) {
  const counts = new Map<string, { uses: number; articles: number; last: number }>();
  let total = 0;
  articles.forEach(({ text }, article) => {
    const add = (word: string) => {
      const count = counts.get(word) ?? counts.set(word, { uses: 0, articles: 0, last: -1 }).get(word)!;
      count.uses++;
      count.articles += Number(count.last !== article);
      count.last = article;
    };
    const forms = splitWords(text);
    total += forms.length;
    forms.forEach((form, at) => {
      if (!/^[a-z][a-z\d]{1,19}$/.test(form)) return;
      add(form);
      const pair = `${form}_${forms[at + 1]}`;
      if (!isStopWord(form) && wordnet.word(pair) !== null) add(pair);
    });
  });
  return { counts, total };
}

/** The commonest first. WordNet's other words get no row: they are read through their glosses. */
export async function vocabularyOf(lexicon: Lexicon, articles: readonly RawText[], teacher: Teacher) {
  const { wordnet } = lexicon;
  const [ranks, mostlyEnglish] = [await tokenRanks("o200k_base"), await tokenRanks("cl100k_base")];
  const [names, dictionary, whole, described] = [
    listedNames(),
    await dictionaryWords(),
    await teacherWords(teacher),
    glossary(),
  ];
  const { counts, total } = countWords(lexicon, articles);

  // The newer tokenizer read far more of other languages, whose words therefore rank higher in it than in the older.
  const isEnglish = (word: string) => ranks.get(word)! > (mostlyEnglish.get(word) ?? Infinity);
  const rankOf = (word: string) => Math.max(ranks.get(word) ?? Infinity, mostlyEnglish.get(word) ?? OLDER_TOKENS);
  // A tokenizer also has the beginnings of words, such as "investig".
  const beginnings = new Set([...dictionary].flatMap((word) => Array.from(word, (_, end) => word.slice(0, end))));
  const forms = new Set([...described.keys(), ...names, ...whole]);
  for (const word of ranks.keys())
    if (dictionary.has(word) || (isEnglish(word) && !beginnings.has(word))) forms.add(word);
  for (const [word, { articles }] of counts) {
    const isListed = dictionary.has(word) || wordnet.word(word) !== null;
    if (articles >= (word.includes("_") ? 2 : isListed ? 1 : FEWEST_ARTICLES)) forms.add(word);
  }
  for (const word of dictionary) if (lexicon.morphology.lookup(word).length === 0) forms.add(word);
  for (let word = 0; word < wordnet.size.words; word++) if (wordnet.frequency(word) > 0) forms.add(wordnet.lemma(word));

  const baseOf = baseReader(lexicon, (word) => forms.has(word), described);
  const entries = new Map<string, Entry>();
  for (const form of [...forms].filter((form) => !isStopWord(form) || wordnet.word(form) !== null)) {
    const word = baseOf(form);
    const entry = entries.get(word) ?? { word, frequency: 0, whole: false, description: described.get(word) };
    entry.frequency += ((1e6 * (counts.get(form)?.uses ?? 0)) / total + USES_AT_RANK_ONE / rankOf(form)) / 2;
    entry.whole ||= whole.has(form);
    entries.set(word, entry);
  }
  // A word that WordNet has in an older use gets a second row, for the newer use alone.
  for (const [word, description] of described) {
    if (wordnet.word(word) === null) continue;
    entries.set(newerUse(word), { word: newerUse(word), frequency: 0, whole: false, description });
  }
  const sorted = [...entries.values()].sort((a, b) => b.frequency - a.frequency || (a.word < b.word ? -1 : 1));
  return { entries: sorted, baseOf };
}

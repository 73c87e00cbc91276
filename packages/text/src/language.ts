import { type Document, Tag } from "@ontopic/corpus";
import { fold, isStopWord } from "@ontopic/lexicon";

/** The commonest words of other languages in Latin letters, without accents, but for those that English uses too. */
const FOREIGN_WORDS = new Set(
  `der das und ist nicht ein eine einen einer dem den des mit von zu zum zur im auf fur sich auch als wird werden sind oder
  aus bei nach wie ich sie wir es le la les un une et est du dans pour qui que sur avec ne pas au aux il elle ce cette sont
  je nous vous par ou el los las del en por para con una uno se su sus como mas pero lo al de y muy fue di che della
  delle dei gli nel nella sono piu anche questo da na nao uma em ao dos foi het een van dat niet zijn voor te
  op ook aan wordt och att ar som av pa inte ett og ikke af det har til nie sie jest na ze jak od po dla je jsou pro
  nebo si este cu pe sau ve bir bu ile icin ja ei tai az egy nem es yang dan untuk dengan tidak ini itu dari`.split(
    /\s+/,
  ),
);
/** English function words that are common in some of those languages too. */
const SHARED_WORDS = new Set("a i o e an in is to me no on as do so was we of at for her he am also will".split(" "));

const TOKENS_SAMPLED = 3000;

/** Whether the sign at `at` is set as only programs set it: "f(x)", "{⏎", "a = b", ";⏎". */
function isCodeSign(text: string, at: number): boolean {
  const sign = text[at]!;
  if ("([{".includes(sign))
    return !/^\s?.[\p{L}\d"“‘'$£€±~]/u.test(text.slice(Math.max(0, at - 1), at + 2)) || /\w/.test(text[at - 1] ?? "");
  if (sign === ";") return !/^; ./.test(text.slice(at, at + 3));
  return sign === "=" || (sign === "$" && !/[\d ]/.test(text[at + 1] ?? ""));
}

/** How many of a sample of the document's tokens are of each kind. */
function census({ tags, lemmas, vocabulary, starts, ends, prose }: Document, words: readonly number[]) {
  const count = { words: 0, english: 0, foreign: 0, known: 0, unknown: 0, code: 0 };
  for (let token = 0, step = Math.ceil(tags.length / TOKENS_SAMPLED); token < tags.length; token += step) {
    const lemma = vocabulary[lemmas[token]!]!;
    if (tags[token] === Tag.punctuation && lemma.length < 4 && isCodeSign(prose, starts[token]!)) count.code++;
    if (!/^\p{L}/u.test(lemma)) continue;
    count.words++;
    const written = prose.slice(starts[token], ends[token]).toLowerCase();
    if (FOREIGN_WORDS.has(fold(written)) || !/\p{sc=Latin}/u.test(lemma)) count.foreign++;
    else if (isStopWord(lemma)) count.english += Number(lemma.length > 1 && !SHARED_WORDS.has(written));
    // WordNet has most short strings, as symbols and abbreviations.
    else if (words[lemmas[token]!]! >= 0) count.known += Number(lemma.length > 3);
    else if (/^\p{L}{4,}$/u.test(lemma)) {
      const weight = tags[token] === Tag.properNoun ? 0.4 : 1;
      count.unknown += weight;
      if (/[^\0-\x7f]/.test(written)) count.foreign += weight;
    }
  }
  return count;
}

/**
 * Whether the text is English prose, in another language, or a program. Jargon is no sign of either: it takes foreign
 * words and no English ones, or a long run of unknown words. The bounds were set by eye, on questions, articles,
 * chats and manual pages in a score of languages, and on programs in four.
 */
export function languageOf(document: Document, words: readonly number[]): "english" | "foreign" | "code" {
  const { words: all, english, foreign, known, unknown, code } = census(document, words);
  if (code >= 3 && code > 0.12 * all && code > 0.7 * english) return "code";
  const isMarked =
    foreign > english && foreign + unknown > 0.8 * known && foreign >= Math.max(unknown >= 2 ? 1 : 2, 0.05 * all);
  const isStrange = unknown >= 8 && unknown > 1.5 * known + 3 * english;
  return isMarked || isStrange ? "foreign" : "english";
}

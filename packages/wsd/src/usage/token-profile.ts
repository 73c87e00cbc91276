import { hash, memoizeSlices } from "@ontopic/core";
import { Tag } from "@ontopic/corpus";
import { fold, isStopWord, type Lexicon, type Pos, type WordId } from "@ontopic/lexicon";
import { posOfTag } from "@ontopic/text";
import { isCapital } from "../capitals.js";
import type { Passage } from "../passage.js";
import { fixedTag, isPersonal, standIn } from "./function-words.js";
import { mix, PERSON, type SenseTraits } from "./sense-traits.js";

/** What a token tells its neighbours, the same whichever corpus or tagger it comes from. */
export interface TokenProfile {
  tag: number;
  capitalised: boolean;
  /** The lemmas that it can be a form of, where there are several. */
  lemmas: readonly WordId[];
  // The rest are hashes, with 0 for nothing.
  /** A content word's lemma, or a function word itself. */
  word: number;
  /** A content word's tag, or a function word itself. */
  shape: number;
  inflection: number;
  /** Ever narrower classes of its first sense: the lexicographer file, and two of its hypernyms. */
  category: number;
  family: number;
  genus: number;
}

/** How far below the root a family and a genus lie. Only the hierarchy of nouns is deep. */
const depths = (pos: Pos) => (pos === "n" ? { family: 6, genus: 8 } : { family: 1, genus: 2 });
/** Nothing longer is a word; cutting it keeps the cache small. */
const LONGEST_FORM = 80;
/** For each tag. */
const FORMS_KEPT = 60_000;
const NO_LEMMAS: readonly WordId[] = [];

/** One that belongs to no class of senses. */
export function plainProfile(
  tag: number,
  word: number,
  { capitalised = false, inflection = 0, category = word } = {},
): TokenProfile {
  return { tag, capitalised, lemmas: NO_LEMMAS, word, shape: word, inflection, category, family: 0, genus: 0 };
}

function inflectionOf(form: string, pos: Pos): string {
  const head = form.split("_").at(pos === "v" ? 0 : -1)!;
  return /(?:s|ing|er|est)$/.exec(head)?.[0] ?? "ed";
}

export type Profiler = (passage: Passage, token: number) => TokenProfile;

export function createProfiler({ wordnet, morphology }: Lexicon, traits: SenseTraits): Profiler {
  function contentProfile(form: string, tag: number, pos: Pos, capitalised: boolean): TokenProfile {
    const lemmas = tag === Tag.properNoun ? [] : morphology.baseForms(form, pos);
    if (lemmas.length === 0) {
      const unknown = tag === Tag.noun && capitalised ? Tag.properNoun : tag;
      return plainProfile(unknown, mix(unknown, 1), { capitalised });
    }
    const lemma = wordnet.lemma(lemmas[0]!);
    const inflection = hash(lemma === form ? "" : inflectionOf(form, pos));
    const synset = wordnet.synsetOf(wordnet.firstSense(lemmas[0]!, pos));
    const lineage = traits.lineage(synset);
    return {
      tag,
      capitalised,
      lemmas: lemmas.length > 1 ? lemmas : NO_LEMMAS,
      word: hash(lemma),
      shape: mix(tag, pos === "v" ? inflection : 1),
      inflection,
      category: traits.lexFile(synset),
      family: lineage.at(-depths(pos).family) ?? lineage[0]!,
      genus: lineage.at(-depths(pos).genus) ?? lineage[0]!,
    };
  }

  function profileOf(written: string, given: number): TokenProfile {
    const form = fold(written).replace(/\s+/g, "_");
    const capitalised = isCapital(written, 0);
    const tag = fixedTag(form) ?? given;
    const pos = posOfTag(tag);
    if (pos && !(pos === "r" && isStopWord(form))) return contentProfile(form, tag, pos, capitalised);
    const word = tag === Tag.number && !/^\d/.test(form) ? "0" : standIn(form);
    const category = isPersonal(word) ? PERSON : hash(word);
    return plainProfile(tag, hash(word), { capitalised, inflection: hash(form), category });
  }

  const byTag = Object.values(Tag).map((tag) => memoizeSlices(FORMS_KEPT, (written) => profileOf(written, tag)));
  return ({ document: { text, tags, starts, ends } }, token) =>
    byTag[tags[token]!]!(text, starts[token], Math.min(ends[token]!, starts[token]! + LONGEST_FORM));
}

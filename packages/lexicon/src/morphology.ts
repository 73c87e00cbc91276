import { Lists, memoize, type SectionSource, StringTable } from "@ontopic/core";
import { packedId, packedSmall } from "./format.js";
import { PARTS_OF_SPEECH, type Pos, posIndex, type WordId } from "./ids.js";
import { fold } from "./spelling.js";
import { isStopWord } from "./stop-words.js";
import type { WordNet } from "./wordnet.js";

/** One way to read a form. */
export interface Reading {
  word: WordId;
  pos: Pos;
}

export interface WeighedReading extends Reading {
  /** About how often SemCor has the form so read, plus a little. */
  likelihood: number;
}

/** An ending, what replaces it, and what the stem before it must look like. */
type Rule = readonly [ending: string, replacement: string, stem?: RegExp];

const PLURAL: Rule[] = [
  ["s", "", /.[^s]$/],
  ["es", "", /(?:[sxzo]|[cs]h)$/],
  ["ies", "y"],
];
/** A stem such as "hop" would double its consonant, so "hoped" is not from it. */
const NO_DOUBLING = /^(?![^aeiou]*[aeiou][^aeiouwxy]$)/;
const beforeVowel = (ending: string): Rule[] => [
  [ending, "e"],
  [ending, "", NO_DOUBLING],
];
const RULES: Record<Pos, Rule[]> = {
  n: [...PLURAL, ["men", "man"]],
  v: [...PLURAL, ...beforeVowel("ed"), ...beforeVowel("ing"), ["ied", "y"]],
  a: [...beforeVowel("er"), ...beforeVowel("est")],
  r: [],
};

/** The rules of every part of speech, by the last letter of their ending. */
const RULES_BY_LETTER = new Map<string, { pos: Pos; rule: Rule }[]>();
for (const pos of PARTS_OF_SPEECH) {
  for (const rule of RULES[pos]) {
    const letter = rule[0].at(-1)!;
    RULES_BY_LETTER.set(letter, [...(RULES_BY_LETTER.get(letter) ?? []), { pos, rule }]);
  }
}

/** No WordNet lemma is near this long. */
const LONGEST_TERM = 100;
/** About the share of a lemma's occurrences that one of its inflected forms takes. */
const INFLECTED_SHARE = 0.25;

/** From words as they are written to WordNet's lemmas. */
export class Morphology {
  private readonly irregularForms: StringTable;
  private readonly irregularBases: Lists;

  constructor(
    private readonly wordnet: WordNet,
    file: SectionSource,
  ) {
    this.irregularForms = StringTable.read(file, "irregularForms");
    this.irregularBases = Lists.read(file, "irregularBases");
  }

  /** Every way to read one folded spelling, as a lemma or an inflection; the likeliest first. */
  readings(form: string): WeighedReading[] {
    const found: WeighedReading[] = [];
    const own = this.wordnet.word(form);
    if (own !== null) for (let pos = 0; pos < 4; pos++) this.add(found, own, PARTS_OF_SPEECH[pos]!, own);
    this.addBases(found, own, "", form, "");
    if (form.includes("_") || form.includes("-")) {
      // In a term, any one word may carry the inflection: "attorneys general".
      let start = 0;
      for (const part of form.split(/[_-]/)) {
        if (part) this.addBases(found, own, form.slice(0, start), part, form.slice(start + part.length));
        start += part.length + 1;
      }
    }
    return found;
  }

  /** The lemmas that a folded form can be an inflection of, or is itself; the likeliest first. */
  baseForms(form: string, pos: Pos): WordId[] {
    const words: WordId[] = [];
    for (const reading of this.readings(form)) if (reading.pos === pos) words.push(reading.word);
    return words;
  }

  /**
   * Every reading of a term as a person types it, the likeliest first: in any case, inflected or not, its words joined
   * by spaces, hyphens or underscores. Empty if WordNet lacks it.
   */
  readonly lookup = memoize(50_000, (term: string): readonly Reading[] => {
    if (term.length > LONGEST_TERM) return [];
    const typed = fold(term).trim().replace(/\s+/g, "_");
    const parts = typed.split(/[_-]+/);
    for (const form of new Set([parts.join("_"), parts.join("-"), typed, parts.join("")])) {
      const readings = this.readings(form);
      if (readings.length > 0) return readings.map(({ word, pos }) => ({ word, pos }));
    }
    return [];
  });

  /** The likeliest lemma of one folded word, without context. Stop words and unknown words stay as they are. */
  readonly lemmaOf = memoize(200_000, (form: string): string => {
    if (form.length > LONGEST_TERM || isStopWord(form)) return form;
    const best = this.readings(form)[0];
    return best ? this.wordnet.lemma(best.word) : form;
  });

  /** Keeps `found` in order: by likelihood, then by part of speech, then as added. */
  private add(found: WeighedReading[], word: WordId | null, pos: Pos, own: WordId | null): void {
    if (word === null || this.wordnet.senseCount(word, pos) === 0) return;
    const likelihood = (this.wordnet.frequency(word, pos) + 1) * (word === own ? 1 : INFLECTED_SHARE);
    let place = 0;
    for (; place < found.length; place++) {
      const other = found[place]!;
      if (other.word === word && other.pos === pos) return;
      if (other.likelihood < likelihood || (other.likelihood === likelihood && posIndex(other.pos) > posIndex(pos)))
        break;
    }
    for (let later = found.length; later > place; later--) found[later] = found[later - 1]!;
    found[place] = { word, pos, likelihood };
  }

  /** Adds the readings in which `part` is inflected. A form that WordNet lists as irregular is not subject to the rules. */
  private addBases(found: WeighedReading[], own: WordId | null, before: string, part: string, after: string): void {
    let irregularIn = 0;
    const irregular = this.irregularForms.find(part);
    if (irregular !== null) {
      for (const base of this.irregularBases.get(irregular)) {
        const word = this.wordnet.word(before + this.irregularForms.get(packedId(base)) + after);
        this.add(found, word, PARTS_OF_SPEECH[packedSmall(base)]!, own);
        irregularIn |= 1 << packedSmall(base);
      }
    }
    const rules = RULES_BY_LETTER.get(part[part.length - 1]!);
    for (let i = 0; rules && i < rules.length; i++) {
      const { pos, rule } = rules[i]!;
      if (!part.endsWith(rule[0]) || irregularIn & (1 << posIndex(pos))) continue;
      const stem = part.slice(0, -rule[0].length);
      if (stem.length + rule[1].length > 1 && (rule[2]?.test(stem) ?? true))
        this.add(found, this.wordnet.word(before + stem + rule[1] + after), pos, own);
    }
  }
}

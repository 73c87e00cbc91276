import type { Lexicon, WordNet } from "@ontopic/lexicon";
import type { Passage } from "../passage.js";
import { SenseTraits } from "../usage/sense-traits.js";
import { createProfiler, type Profiler, type TokenProfile } from "../usage/token-profile.js";
import { type Choice, Choices } from "./choices.js";

/** A token to decide. */
export interface Target {
  token: number;
  sentence: number;
  /** Of the part of its sentence that lies in the stretch, from the token `first`. */
  profiles: TokenProfile[];
  first: number;
}

/** Finds the tokens to decide, and the senses that each may have. */
export class TargetFinder {
  private readonly wordnet: WordNet;
  private readonly choices: Choices;
  private readonly profile: Profiler;

  constructor(lexicon: Lexicon) {
    this.wordnet = lexicon.wordnet;
    this.choices = new Choices(this.wordnet);
    this.profile = createProfiler(lexicon, new SenseTraits(this.wordnet));
  }

  /** Those from `start` up to `end`, by the choice that they face. */
  find(passage: Passage, start: number, end: number, asked?: ReadonlySet<number>): Map<Choice, Target[]> {
    const groups = new Map<Choice, Target[]>();
    for (let first = start, sentence = passage.sentenceOf(start); first < end; sentence++) {
      const stop = Math.min(end, passage.document.sentences[sentence + 1]!);
      const profiles: TokenProfile[] = [];
      for (let token = first; token < stop; token++) {
        const profile = this.profile(passage, token);
        profiles.push(profile);
        if (!passage.isAsked(token, asked)) continue;
        const choice = this.choiceOf(passage, token, profile);
        const target = { token, sentence, profiles, first };
        if (!groups.get(choice)?.push(target)) groups.set(choice, [target]);
      }
      first = stop;
    }
    return groups;
  }

  /** An annotated corpus gives the lemma. A tagger can only guess between "chips" and "chip", so both are weighed. */
  private choiceOf(passage: Passage, token: number, { lemmas }: TokenProfile): Choice {
    const pos = passage.pos(token)!;
    if (pos === "n" && lemmas.length > 1 && !passage.isAnnotated) {
      const own = this.wordnet.word(passage.text(token).toLowerCase());
      const singular = lemmas.find((lemma) => lemma !== own)!;
      if (own !== null && lemmas.includes(own)) return this.choices.ofPlural(own, singular);
    }
    return this.choices.of(passage.word(token)!, pos);
  }
}

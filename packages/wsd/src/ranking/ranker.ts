import { readFileSync } from "node:fs";
import { lazy } from "@ontopic/core";
import type { Lexicon } from "@ontopic/lexicon";
import type { Answers, Solver } from "../method.js";
import type { Passage } from "../passage.js";
import { USAGE_FORMAT, UsageModel } from "../usage/usage-model.js";
import { Blend, type BlendWeights } from "./blend.js";
import { ClueGatherer } from "./evidence.js";
import { chancesOfName, nameTest } from "./names.js";
import { FIXED_SCOPES, type Scopes } from "./scopes.js";

export type RankerName = "default" | "dictionary";

/** The content of a ranker's JSON file. */
export interface RankerFit {
  weights: BlendWeights;
  /** The share of raw text's content words whose lemma and part of speech the tagger gets right. */
  taggerAccuracy: number;
}

const FILES = {
  default: {
    usage: new URL("../../data/default-usage.bin", import.meta.url),
    fit: new URL("../../data/default-blend.json", import.meta.url),
  },
  dictionary: {
    usage: new URL("../../data/dictionary-usage.bin", import.meta.url),
    fit: new URL("../../data/dictionary-blend.json", import.meta.url),
  },
};

/** Ranks each word's senses by a blend of clues. The two rankers differ only in their usage model and weights. */
export function createRanker(
  lexicon: Lexicon,
  name: RankerName,
  scopesOf: (passage: Passage) => Scopes = () => FIXED_SCOPES,
): Solver {
  const { wordnet, files } = lexicon;
  const load = lazy(() => {
    const { weights, taggerAccuracy }: RankerFit = JSON.parse(readFileSync(FILES[name].fit, "utf8"));
    const usage = UsageModel.read(files.open(FILES[name].usage, USAGE_FORMAT));
    return { evidence: new ClueGatherer(lexicon, usage), blend: Blend.of(weights), taggerAccuracy };
  });

  return (passage, question) => {
    const { evidence, blend, taggerAccuracy } = load();
    const trust = passage.isAnnotated ? 1 : taggerAccuracy;
    const isName = nameTest(passage);
    const answers: Answers = new Map();
    evidence.gather(passage, question, scopesOf(passage), (found) => {
      const { token, choice } = found;
      const chances = isName(token) ? chancesOfName(passage, found, blend.chances(found)) : blend.chances(found);
      const best = chances.reduce((leader, chance, i) => (chance > chances[leader]! ? i : leader), 0);
      if (chances[best] === 0) return;
      const sense = choice.senses[best]!;
      const confidence = Math.round(1000 * trust * chances[best]!) / 1000;
      const word = wordnet.wordOf(sense);
      answers.set(
        token,
        word === passage.word(token) ? { sense, confidence } : { sense, confidence, lemma: wordnet.lemma(word) },
      );
    });
    return answers;
  };
}

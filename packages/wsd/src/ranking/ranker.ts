import { lazy } from "@ontopic/core";
import type { Lexicon } from "@ontopic/lexicon";
import { fittedModel } from "@ontopic/vectors";
import { dictionaryKnowledge } from "../knowledge/dictionary.js";
import type { Knowledge } from "../knowledge/knowledge.js";
import { taughtKnowledge } from "../knowledge/taught.js";
import type { Solver } from "../method.js";
import type { Passage } from "../passage.js";
import { AnswerTable } from "./answer-table.js";
import { Blend, type BlendWeights } from "./blend.js";
import { addReading } from "./clues.js";
import { ClueGatherer } from "./evidence.js";
import { chancesOfName, nameTest } from "./names.js";
import { chanceOfNewerUse, type NewerWeights } from "./newer-use.js";
import { FIXED_SCOPES, type Scopes } from "./scopes.js";

export type RankerName = "default" | "dictionary";

/** The content of a ranker's JSON file. */
export interface RankerFit {
  weights: BlendWeights;
  /** Absent where the knowledge has no newer uses. */
  newerUse?: NewerWeights;
  /** The share of raw text's content words whose lemma and part of speech the tagger gets right. */
  taggerAccuracy: number;
}

export const fitOf = (name: string) =>
  fittedModel<RankerFit>(new URL(`../../data/${name}-blend.json`, import.meta.url));

const KNOWLEDGE = { default: taughtKnowledge, dictionary: dictionaryKnowledge };

type ScopesOf = (passage: Passage) => Scopes;

/** The rankers differ only in their knowledge and weights, which load when first needed. */
export function createRanker(lexicon: Lexicon, name: RankerName, scopesOf?: ScopesOf): Solver {
  const load = lazy(() => {
    const knowledge = KNOWLEDGE[name](lexicon);
    return rankerOf(lexicon, knowledge, fitOf(name)(...knowledge.sources), scopesOf);
  });
  return (passage, question) => load()(passage, question);
}

/** Ranks each word's senses by a blend of clues. */
export function rankerOf(
  lexicon: Lexicon,
  knowledge: Knowledge,
  fit: RankerFit,
  scopesOf: ScopesOf = () => FIXED_SCOPES,
): Solver {
  const [evidence, blend] = [new ClueGatherer(lexicon, knowledge), Blend.of(fit.weights)];

  return (passage, question) => {
    const trust = passage.isAnnotated ? 1 : fit.taggerAccuracy;
    const isName = nameTest(passage);
    const answers = new AnswerTable(passage);
    evidence.gather(passage, question, scopesOf(passage), (found) => {
      const { token, choice } = found;
      if (question.reading) addReading(found, question.reading);
      const chances = isName(token) ? chancesOfName(passage, found, blend.chances(found)) : blend.chances(found);
      let best = 0;
      for (let i = 1; i < chances.length; i++) if (chances[i]! > chances[best]!) best = i;
      if (chances[best] === 0) return;
      const inWordNet = found.newer ? 1 - chanceOfNewerUse(found.newer, fit.newerUse!) : 1;
      answers.set(token, choice.senses[best]!, trust * inWordNet * chances[best]!);
    });
    return answers;
  };
}

import { lazy } from "@ontopic/core";
import type { Document } from "@ontopic/corpus";
import type { SenseId } from "@ontopic/lexicon";
import type { Answers, WsdMethod } from "../../method.js";
import { windows } from "../windows.js";
import { ClueTable, countsIn, leavingOut } from "./clue-table.js";
import { PROCEDURES } from "./procedures.js";

const SKIPPED_VERBS: ReadonlySet<string> = new Set(["be", "have", "do"]);

interface Variation {
  /** The first procedure whose answers are given. */
  first?: number;
  /** Annotated texts to count clues in, in place of the shipped counts. */
  corpus?: readonly Document[];
}

/** Runs the procedures in `run`, which count from 1, on each block. */
export function mihalceaProcedures(run: readonly number[], { first = 1, corpus }: Variation = {}): WsdMethod {
  return {
    description: `Mihalcea and Moldovan's procedures ${run.join(", ")}`,
    create(lexicon) {
      const table = lazy(() => new ClueTable(lexicon));
      const counts = lazy(() => (corpus ? countsIn(lexicon.wordnet, corpus) : table().count));
      return (passage, { targets, leaveOut }) => {
        const count = leavingOut(lexicon.wordnet, counts(), leaveOut);
        const answers: Answers = new Map();
        for (const tokens of windows(passage, targets)) {
          let open = tokens.filter((token) => passage.pos(token) !== "v" || !SKIPPED_VERBS.has(passage.lemma(token)));
          const settled: SenseId[] = [];
          for (const procedure of run) {
            const decided = PROCEDURES[procedure - 1]!({ lexicon, passage, count, tokens, open, settled });
            const confidence = table().precision[procedure - 1] ?? null;
            for (const [token, sense] of decided) {
              settled.push(sense);
              const wanted = procedure >= first && (targets?.has(token) ?? true);
              if (wanted) answers.set(token, { sense, confidence, procedure });
            }
            open = open.filter((token) => !decided.has(token));
          }
        }
        return answers;
      };
    },
  };
}

const ALL = PROCEDURES.map((_, i) => i + 1);

export const mihalcea: WsdMethod = {
  ...mihalceaProcedures(ALL),
  description: "Mihalcea and Moldovan's eight procedures; leaves doubtful words unanswered",
};
export const mihalcea4: WsdMethod = {
  ...mihalceaProcedures([1, 2, 3, 4], { first: 4 }),
  description: "Only the answers of their procedure 4: nouns seen near each sense in SemCor",
};
export const mihalcea5to8: WsdMethod = {
  ...mihalceaProcedures(ALL, { first: 5 }),
  description: "Only the answers of their procedures 5 to 8: synonyms and hypernyms nearby",
};

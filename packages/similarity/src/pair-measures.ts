import { PAGE_COUNT_MEASURES } from "./counts/page-count-measures.js";
import type { PairMeasure } from "./pair.js";
import { relatedness } from "./relatedness/relatedness.js";
import { SENSE_MEASURES, type SenseMeasureName, termSimilarity } from "./sense-measures.js";

function closestSenses(name: SenseMeasureName): PairMeasure {
  return {
    ...SENSE_MEASURES[name],
    byDefault: true,
    score({ resources, a, b, notes }) {
      if (a.senses.length === 0 || b.senses.length === 0) return null;
      const score = termSimilarity(resources.lexicon, name, a, b);
      if (score === null) notes.add("Taxonomy measures need two nouns or two verbs.");
      return score;
    },
  };
}

const TABLE = {
  path: closestSenses("path"),
  lch: closestSenses("lch"),
  wup: closestSenses("wup"),
  res: closestSenses("res"),
  lin: closestSenses("lin"),
  jcn: closestSenses("jcn"),
  lesk: closestSenses("lesk"),
  relatedness,
  ...PAGE_COUNT_MEASURES,
};

export type PairMeasureName = keyof typeof TABLE;

export const PAIR_MEASURES: Readonly<Record<string, PairMeasure>> = TABLE;

import { jcnBaseline, leskBaseline } from "./baselines/maximum-relatedness.js";
import { mihalcea, mihalcea4, mihalcea5to8 } from "./baselines/mihalcea/mihalcea.js";
import { firstSense } from "./first-sense.js";
import type { WsdMethod } from "./method.js";
import { createRanker } from "./ranking/ranker.js";

const TABLE = {
  default: {
    description: "the most accurate: topic, usage and tag counts, learned from WordNet, SemCor and word vectors",
    create: (lexicon) => createRanker(lexicon, "default"),
  },
  dictionary: {
    description: "as default, with tables learned from WordNet alone; its weights are fitted on SemCor",
    create: (lexicon) => createRanker(lexicon, "dictionary"),
  },
  "first-sense": firstSense,
  lesk: leskBaseline,
  jcn: jcnBaseline,
  mihalcea,
  "mihalcea-4": mihalcea4,
  "mihalcea-5-8": mihalcea5to8,
} satisfies Record<string, WsdMethod>;

export type WsdMethodName = keyof typeof TABLE;

/** Every method, by the name that `--method` takes. */
export const WSD_METHODS: Readonly<Record<string, WsdMethod>> = TABLE;

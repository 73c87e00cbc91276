import type { Experiment } from "../experiment.js";
import { adaptiveWsd } from "./adaptive-wsd.js";
import { choiOverlap } from "./choi-overlap.js";
import { coherence } from "./coherence.js";
import { correctSenses } from "./correct-senses.js";
import { domainSets } from "./domain-sets.js";
import { encoder } from "./encoder.js";
import { givenTopic } from "./given-topic.js";
import { groupSize } from "./group-size.js";
import { malapropism } from "./malapropism.js";
import { manualSets } from "./manual-sets.js";
import { mihalceaPrecision } from "./mihalcea-precision.js";
import { modelChoice } from "./model-choice.js";
import { oddWordOut } from "./odd-word-out.js";
import { relatedness } from "./relatedness.js";
import { retrieval } from "./retrieval.js";
import { sections } from "./sections.js";
import { segmentation } from "./segmentation.js";
import { sensevalRanking } from "./senseval-ranking.js";
import { splicedText } from "./spliced-text.js";
import { strayPassages } from "./stray-passages.js";
import { todaysLists } from "./todays-lists.js";
import { topicFilter } from "./topic-filter.js";
import { wordPairs } from "./word-pairs.js";
import { wsdAccuracy } from "./wsd-accuracy.js";
import { wsdCorrelation } from "./wsd-correlation.js";
import { wsdEncoder } from "./wsd-encoder.js";

/** In the order that reports show them. */
export const EXPERIMENTS: Readonly<Record<string, Experiment>> = {
  // The two papers.
  "topic-filter": topicFilter,
  "correct-senses": correctSenses,
  "domain-sets": domainSets,
  "wsd-correlation": wsdCorrelation,
  "mihalcea-precision": mihalceaPrecision,
  "word-pairs": wordPairs,
  "manual-sets": manualSets,
  "senseval-ranking": sensevalRanking,
  "group-size": groupSize,
  // Beyond the papers.
  "wsd-accuracy": wsdAccuracy,
  "adaptive-wsd": adaptiveWsd,
  relatedness,
  coherence,
  "odd-word-out": oddWordOut,
  "todays-lists": todaysLists,
  "model-choice": modelChoice,
  malapropism,
  "spliced-text": splicedText,
  "stray-passages": strayPassages,
  "given-topic": givenTopic,
  segmentation,
  "choi-overlap": choiOverlap,
  sections,
  retrieval,
  encoder,
  "wsd-encoder": wsdEncoder,
};

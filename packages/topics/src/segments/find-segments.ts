import { memoize, OntopicError } from "@ontopic/core";
import type { Span } from "@ontopic/corpus";
import type { Sentences } from "../content/sentences.js";
import { type NamedValues, type SegmenterModel, segmenterModel } from "../fitted.js";
import { type Cut, rankCuts, spansFrom } from "./cuts.js";
import { FEATURE_NAMES, StepFeatures } from "./features.js";
import { posterior } from "./lattice.js";
import { layoutLogOdds } from "./layout.js";
import { REACH, ROW } from "./pair-sums.js";
import { SearchWindow } from "./search-window.js";

/** A long text is searched this many sentences at a time, with REACH more on either side. */
const WINDOW = 256;
/** A text with fewer sentences is left whole. */
const SHORTEST_CUT = 4;
// These were chosen on texts kept for fitting, Choi's sets 1 and 2, and every third clinical chapter.
/** How sure the first cut must be, and what that falls toward as more are made: cuts make further cuts likelier. */
const [FIRST_CHANCE, LATER_CHANCE] = [0.75, 0.22];
/** A text on one subject is cut into sections only from this many sentences. */
const SHORTEST_SECTIONED = 50;
/** It is expected to have a section for so many sentences, and a cut must be this sure. */
const [SECTION_LENGTH, SECTION_CHANCE] = [30, 0.85];

/** For a bias toward cutting, in log odds: the chance of a cut before each sentence. */
type CutChances = (bias: number) => Float64Array;

function cutChances(sentences: Sentences, model: NamedValues): CutChances {
  const weights = Float64Array.from(FEATURE_NAMES, (name) => model[name] ?? 0);
  const around = (start: number) => ({
    first: Math.max(0, start - REACH),
    end: Math.min(sentences.count, start + WINDOW + REACH),
  });
  const scoresAround = memoize(500, (start: number) => {
    const scores = new StepFeatures(new SearchWindow(sentences, around(start))).weigh(weights);
    for (const [place, logOdds] of layoutLogOdds(sentences.document, around(start)).entries()) {
      scores[place * ROW]! += logOdds;
    }
    return scores;
  });
  return (bias) => {
    const cuts = new Float64Array(sentences.count);
    for (let start = 0; start < cuts.length; start += WINDOW) {
      const [{ chances }, { first }] = [posterior(scoresAround(start), bias), around(start)];
      for (let sentence = Math.max(1, start); sentence < Math.min(cuts.length, start + WINDOW); sentence++) {
        cuts[sentence] = chances[(sentence - first) * ROW]!;
      }
    }
    return cuts;
  };
}

/** The chances under the bias that makes about `cuts` cuts expected, found by bisection. */
function expecting(chancesAt: CutChances, cuts: number): Float64Array {
  for (let bias = 0, step = 8; ; step /= 2) {
    const chances = chancesAt(bias);
    const ratio = chances.reduce((sum, chance) => sum + chance, 0) / cuts;
    if (Math.abs(ratio - 1) < 0.03 || step < 0.2) return chances;
    bias += ratio < 1 ? step : -step;
  }
}

function sureCuts(chances: Float64Array): Cut[] {
  const ranked = rankCuts(chances);
  const needed = (made: number) => LATER_CHANCE + (FIRST_CHANCE - LATER_CHANCE) / (made + 1);
  const unsure = ranked.findIndex(({ chance }, made) => chance < needed(made));
  return unsure < 0 ? ranked : ranked.slice(0, unsure);
}

function findCuts(sentences: Sentences, count: number | undefined, { subjects, sections }: SegmenterModel): Cut[] {
  const [bySubject, bySection] = [cutChances(sentences, subjects), cutChances(sentences, sections)];
  const changes = sureCuts(bySubject(0));
  if (count) {
    // The model of subjects is the sharper, but has little to say once its own cuts are used up.
    const chancesAt = 2 * changes.length >= count - 1 ? bySubject : bySection;
    return rankCuts(expecting(chancesAt, count - 1)).slice(0, count - 1);
  }
  if (changes.length > 0 || sentences.count < SHORTEST_SECTIONED) return changes;
  const chances = expecting(bySection, sentences.count / SECTION_LENGTH);
  return rankCuts(chances).filter(({ chance }) => chance > SECTION_CHANCE);
}

/**
 * Cuts at the coarsest level that the text has: between its subjects if it has several, else, if it is long, between
 * its clearest sections. Given a `count`, makes that many segments, or one a sentence if there are fewer.
 */
export function findSegments(sentences: Sentences, count?: number, model?: SegmenterModel): Span[] {
  if (count !== undefined && !(Number.isInteger(count) && count >= 1)) {
    throw new OntopicError("BAD_OPTION", `the number of segments must be a whole number from 1 up, not ${count}`);
  }
  const isWhole = count ? count === 1 || sentences.count < 2 : sentences.count < SHORTEST_CUT;
  const cuts = isWhole ? [] : findCuts(sentences, count, model ?? segmenterModel(sentences.lexicon.wordVectors));
  const firsts = cuts.map(({ sentence }) => sentence);
  return spansFrom(firsts, sentences.count);
}

import { logistic, type Weights, weigh } from "@ontopic/statistics/models";
import { fittedModel, type WordVectors } from "@ontopic/vectors";
import type { LinkEvidence } from "./evidence.js";
import type { Links } from "./links.js";
import type { Members } from "./members.js";
import { type Cut, partsOf, weakestCut } from "./parts.js";
import type { ListReader } from "./readers.js";
import type { TermTraits } from "./term-profile.js";

/** The traits are means in which each word counts by its links, so a word that fits nothing cannot dilute them. */
export interface GroupFeatures extends Pick<TermTraits, "names" | "amounts"> {
  /** The logarithm of the mean link. */
  cohesion: number;
  /** How much tighter the looser side of the weakest cut is than the cut: high for two topics in one list. */
  split: number;
  /** 1 if the list has several parts. */
  divided: number;
  /** High only where most words are both bland and in no subject field. A few such words do a topic no harm. */
  vagueness: number;
  /** A few words may be linked by chance, so they need stronger links: 1 for two words, and falling. */
  brevity: number;
  /** How sure those few links are: −ln(1 − the mean link), times `brevity`. */
  certainty: number;
  /** What an encoder makes of the words read together. 0 without one. */
  together: number;
}

export interface GroupModel {
  /** The log odds of a link: that two words are of one topic. */
  link: Weights<keyof LinkEvidence>;
  /** The log odds of people's ratings of a group, scaled to run from 0 to 1. */
  homogeneity: Weights<keyof GroupFeatures>;
}

/** Fitted by `npm run train -- groups`: `link` on Wikipedia's keywords, `homogeneity` on Lau and Baldwin's topics. */
export const groupModel = fittedModel<GroupModel>(new URL("../../data/groups.json", import.meta.url));

/** The same for words that an encoder reads, by `npm run train -- foreign-groups`. */
const foreignModel = fittedModel<GroupModel>(new URL("../../data/foreign-groups.json", import.meta.url));

export const modelFor = ({ isForeign }: ListReader, vectors: WordVectors): GroupModel =>
  (isForeign ? foreignModel : groupModel)(vectors);

const SURE = 0.999;
/** Several topics are not one: such a list stays under the band of a loose topic, which begins at 0.6. */
const MOST_IF_DIVIDED = 0.58;

/** A topic has its corners too, so the sides count as apart only as far as they are even and little joins them. */
function splitOf(links: Links, { sides, across }: Cut): number {
  if (sides.some((side) => side.length < 2)) return 0;
  const balance = (4 * sides[0].length * sides[1].length) / links.size ** 2;
  return balance * (1 - across) * Math.max(0, Math.min(...sides.map((side) => links.cohesion(side))) - across);
}

export function featuresOf(
  { members, together = 0 }: Members & { together?: number | undefined },
  links: Links,
  cut = weakestCut(links),
  parts = partsOf(links, cut),
): GroupFeatures {
  const fits = links.fits();
  const total = fits.reduce((sum, fit) => sum + fit);
  const mean = (trait: keyof TermTraits) =>
    members.reduce((sum, { traits }, i) => sum + fits[i]! * traits[trait], 0) / total;
  const [cohesion, brevity] = [Math.log(total / members.length), 1 / (members.length - 1)];
  return {
    cohesion,
    split: splitOf(links, cut),
    divided: Number(parts.length > 0),
    brevity,
    certainty: -Math.log1p(-Math.min(SURE, total / members.length)) * brevity,
    names: mean("names"),
    amounts: mean("amounts"),
    vagueness: (mean("blandness") * mean("factotum")) ** 2,
    together,
  };
}

/** What is left of a score when some words are stop words or unknown: they may be junk, or may belong. */
export const creditOf = ({ members, strangers }: Members): number =>
  Math.sqrt(members.length / (members.length + strangers));

export const homogeneityOf = (members: Members, features: GroupFeatures, weights: GroupModel["homogeneity"]): number =>
  creditOf(members) * Math.min(features.divided ? MOST_IF_DIVIDED : 1, logistic(weigh(weights, features)));

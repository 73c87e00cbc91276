import { logistic, type Weights, weigh } from "@ontopic/statistics/models";
import { fittedModel } from "@ontopic/vectors";
import type { GroupEvidence, LinkEvidence } from "./evidence.js";
import type { Members } from "./members.js";
import type { TermTraits } from "./term-profile.js";

export interface GroupFeatures extends Pick<TermTraits, "names" | "amounts"> {
  /** The logarithm of the members' mean fit. */
  cohesion: number;
  /** High only where most words are both bland and in no subject field. A few such words do a topic no harm. */
  vagueness: number;
}

export interface GroupModel {
  /** The log odds of a link: that two words are of one topic. */
  link: Weights<keyof LinkEvidence>;
  /** The log odds of people's ratings of a group, scaled to run from 0 to 1. */
  homogeneity: Weights<keyof GroupFeatures>;
}

/** Fitted by `npm run train -- groups`: `link` on Wikipedia's keywords, `homogeneity` on Lau and Baldwin's topics. */
export const shippedModel = fittedModel<GroupModel>(new URL("../../data/groups.json", import.meta.url));

/** How strongly each two of `size` members are linked, from 0 to 1, row by row. */
export function linksOf(size: number, evidence: GroupEvidence, weights: GroupModel["link"]): Float64Array {
  const links = new Float64Array(size * size).fill(1);
  for (let i = 1; i < size; i++) {
    for (let j = 0; j < i; j++) links[i * size + j] = links[j * size + i] = logistic(weigh(weights, evidence(i, j)));
  }
  return links;
}

/** Each member's mean link with the others. */
export function fitsOf(size: number, links: Float64Array): number[] {
  const fits: number[] = [];
  for (let i = 0; i < size; i++) {
    let sum = 0;
    for (let j = 0; j < size; j++) if (j !== i) sum += links[i * size + j]!;
    fits.push(sum / (size - 1));
  }
  return fits;
}

export function featuresOf({ members }: Members, fits: readonly number[]): GroupFeatures {
  const size = members.length;
  const mean = (trait: keyof TermTraits) => members.reduce((sum, { traits }) => sum + traits[trait], 0) / size;
  return {
    cohesion: Math.log(fits.reduce((sum, fit) => sum + fit, 0) / size),
    names: mean("names"),
    amounts: mean("amounts"),
    vagueness: mean("blandness") * mean("factotum"),
  };
}

/** What is left of a score when some words are stop words or unknown: they may be junk, or may belong. */
export const creditOf = ({ members, strangers }: Members): number =>
  Math.sqrt(members.length / (members.length + strangers));

export const homogeneityOf = (members: Members, features: GroupFeatures, weights: GroupModel["homogeneity"]): number =>
  creditOf(members) * logistic(weigh(weights, features));

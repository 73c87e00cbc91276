import type { Resources } from "@ontopic/similarity";
import { groupEvidence } from "./evidence.js";
import { canJudge, membersOf } from "./members.js";
import { featuresOf, fitsOf, homogeneityOf, linksOf, shippedModel } from "./model.js";
import type { CountOptions } from "./pair-counts.js";
import type { Group } from "./read-group.js";

export interface GroupFit {
  /** From 0 to 1; higher is more focused. */
  homogeneity: number | null;
  /** The word that fits least, as it was typed. Null where no word fits less than the others. */
  outlier: string | null;
  /** For each word typed, how well it goes with the others, from 0 to 1. Null for a stop word or an unknown one. */
  fit: (number | null)[];
  /** With `explain`: how strongly each two of the words typed are linked, from 0 to 1. */
  pairs?: (number | null)[][];
  notes: string[];
}

export interface GroupFitOptions extends CountOptions {
  explain?: boolean;
}

/** How much a group sticks to one topic, and which of its words does so least. */
export async function groupFit(resources: Resources, group: Group, options: GroupFitOptions = {}): Promise<GroupFit> {
  const found = membersOf(resources, group);
  const { members, memberOf } = found;
  const size = members.length;
  const notes: string[] = [];
  const leftOut = group.terms.filter((term) => !canJudge(resources, term));
  if (leftOut.length > 0) {
    const listed = leftOut.map(({ typed }) => `"${typed}"`).join(", ");
    notes.push(`Homogeneity takes ${listed} as unknown: it needs a word in WordNet or in an index of your own.`);
  }
  if (size < 2) {
    notes.push("Homogeneity needs two known words that are neither stop words nor forms of one word.");
    return { homogeneity: null, outlier: null, fit: memberOf.map(() => null), notes };
  }
  const model = shippedModel(resources.lexicon.vectors);
  const links = linksOf(size, await groupEvidence(resources, members, options), model.link);
  const fits = fitsOf(size, links);
  const least = Math.min(...fits);
  const linksFrom = (i: number | null) => memberOf.map((j) => (i === null || j === null ? null : links[i * size + j]!));
  return {
    homogeneity: homogeneityOf(found, featuresOf(found, fits), model.homogeneity),
    outlier: least === Math.max(...fits) ? null : group.words[memberOf.indexOf(fits.indexOf(least))]!,
    fit: memberOf.map((member) => (member === null ? null : fits[member]!)),
    ...(options.explain && { pairs: memberOf.map(linksFrom) }),
    notes,
  };
}

import type { Resources } from "@ontopic/similarity";
import { groupEvidence } from "./evidence.js";
import { labelOf } from "./label.js";
import { Links } from "./links.js";
import type { CountOptions } from "./meetings.js";
import { canJudge, type Members, membersOf, whyNoScore } from "./members.js";
import { featuresOf, type GroupFeatures, type GroupModel, homogeneityOf, modelFor } from "./model.js";
import { partsOf, weakestCut } from "./parts.js";
import type { Group } from "./read-group.js";

export interface GroupFit {
  /** From 0 to 1; higher is more focused. */
  homogeneity: number | null;
  /** Two or three of its words that name the list. */
  label: string | null;
  /** The word that fits least, as it was typed. Null where no word fits less than the others. */
  outlier: string | null;
  /** For each word typed, how well it goes with the others, from 0 to 1. Null for a stop word or an unknown one. */
  fit: (number | null)[];
  /** The words of each topic, where the list holds more than one. */
  parts: string[][];
  /** With `explain`: how strongly each two of the words typed are linked, from 0 to 1. */
  pairs?: (number | null)[][];
  notes: string[];
}

export interface GroupFitOptions extends CountOptions {
  explain?: boolean;
}

/** What is said of words that are linked and still make no topic, by the trait that holds them back. */
export const NO_TOPIC_NOTES = {
  vagueness: "The words are too vague to be a topic.",
  names: "The words are alike, but a list of names is not a topic.",
  amounts: "The words are alike, but dates and amounts are not a topic.",
} as const;
/** The floor of the band "a loose topic". */
const A_TOPIC = 0.6;
/** From here, vagueness takes more than one from the log odds. */
const VAGUE = 0.08;

/** Vague words are no topic however they are linked. Names and amounts are blamed only if the list would otherwise be one. */
function noTopicNotes(found: Members, features: GroupFeatures, weights: GroupModel["homogeneity"]): string[] {
  const isTopic = (of: GroupFeatures) => homogeneityOf(found, of, weights) >= A_TOPIC;
  if (isTopic(features)) return [];
  if (features.vagueness > VAGUE) return [NO_TOPIC_NOTES.vagueness];
  const blamed = (["names", "amounts"] as const).find(
    (trait) => features[trait] > 0.5 && isTopic({ ...features, [trait]: 0 }),
  );
  return blamed ? [NO_TOPIC_NOTES[blamed]] : [];
}

/** How much a group sticks to one topic, and which of its words does so least. */
export async function groupFit(resources: Resources, group: Group, options: GroupFitOptions = {}): Promise<GroupFit> {
  const found = membersOf(resources, group);
  const { members, memberOf } = found;
  const { reader } = group;
  const notes: string[] = [];
  const leftOut = group.terms.filter((term) => !canJudge(resources, reader, term));
  if (leftOut.length > 0) {
    const listed = leftOut.map(({ typed }) => `"${typed}"`).join(", ");
    notes.push(
      `Homogeneity takes ${listed} as unknown: it needs a word that it knows, or that an index of your own has.`,
    );
  }
  const reason = whyNoScore(found);
  if (reason)
    return {
      homogeneity: null,
      label: null,
      outlier: null,
      fit: memberOf.map(() => null),
      parts: [],
      notes: [...notes, reason],
    };

  const model = modelFor(reader, resources.lexicon.wordVectors);
  const links = new Links(members.length, await groupEvidence(resources, reader, members, options), model.link);
  const [fits, cut] = [links.fits(), weakestCut(links)];
  const parts = partsOf(links, cut);
  const together = await reader.together?.(members.map(({ term }) => term));
  const features = featuresOf({ ...found, together }, links, cut, parts);
  const homogeneity = homogeneityOf(found, features, model.homogeneity);
  notes.push(...noTopicNotes(found, features, model.homogeneity));
  const typed = (member: number) => group.words[memberOf.indexOf(member)]!;
  const least = Math.min(...fits);
  const linksFrom = (i: number | null) =>
    memberOf.map((j) => (i === null || j === null ? null : i === j ? 1 : links.of(i, j)));
  return {
    homogeneity,
    label: labelOf(found, fits, parts, typed),
    outlier: least === Math.max(...fits) ? null : typed(fits.indexOf(least)),
    fit: memberOf.map((member) => (member === null ? null : fits[member]!)),
    parts: parts.map((part) => group.words.filter((_, i) => part.includes(memberOf[i]!))),
    ...(options.explain && { pairs: memberOf.map(linksFrom) }),
    notes,
  };
}

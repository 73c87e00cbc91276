import type { Resources } from "@ontopic/similarity";
import { readGroup } from "@ontopic/topics";
import {
  fitsOf,
  type GroupEvidence,
  type GroupModel,
  groupEvidence,
  linksOf,
  type Members,
  membersOf,
} from "@ontopic/topics/research";

/** A group with its evidence gathered, so that it can be judged under many models. */
export interface StudiedGroup extends Members {
  evidence: GroupEvidence;
}

/** Null where homogeneity would be. */
export async function studyGroup(resources: Resources, words: readonly string[]): Promise<StudiedGroup | null> {
  const found = membersOf(resources, await readGroup(resources, words));
  return found.members.length < 2 ? null : { ...found, evidence: await groupEvidence(resources, found.members) };
}

export function fitsUnder({ members, evidence }: StudiedGroup, link: GroupModel["link"]): number[] {
  return fitsOf(members.length, linksOf(members.length, evidence, link));
}

/** The signals of a link that need no corpus. */
export const LINK_SIGNALS = ["vectors", "glosses", "passages"] as const;

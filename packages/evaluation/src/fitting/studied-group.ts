import type { Resources } from "@ontopic/similarity";
import { readGroup } from "@ontopic/topics";
import {
  type GroupEvidence,
  type GroupModel,
  groupEvidence,
  type LinkEvidence,
  Links,
  type Members,
  membersOf,
  whyNoScore,
} from "@ontopic/topics/research";

/** A group with its evidence gathered, so that it can be judged under many models. */
export interface StudiedGroup extends Members {
  evidence: GroupEvidence;
}

/** Null where homogeneity would be. */
export async function studyGroup(resources: Resources, words: readonly string[]): Promise<StudiedGroup | null> {
  const found = membersOf(resources, await readGroup(resources, words));
  if (whyNoScore(found)) return null;
  const [evidence, known] = [await groupEvidence(resources, found.members), [] as LinkEvidence[]];
  return { ...found, evidence: (i, j) => (known[(i * (i - 1)) / 2 + j] ??= evidence(i, j)) };
}

export const linksUnder = ({ members, evidence }: StudiedGroup, link: GroupModel["link"]): Links =>
  new Links(members.length, evidence, link);

/** The signals of a link that need no corpus. */
export const LINK_SIGNALS = ["cosine", "glosses"] as const;

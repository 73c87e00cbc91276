import type { Resources } from "@ontopic/similarity";
import { readGroup } from "@ontopic/topics";
import {
  type GroupEvidence,
  type GroupModel,
  groupEvidence,
  type LinkEvidence,
  Links,
  type ListReader,
  type Members,
  membersOf,
  whyNoScore,
} from "@ontopic/topics/research";

/** A group with its evidence gathered, so that it can be judged under many models. */
export interface StudiedGroup extends Members {
  evidence: GroupEvidence;
  together: number | undefined;
}

/** Resources, and what reads a list if the built-in tables do not. */
export interface ListResources extends Resources {
  readerOf?(words: readonly string[]): Promise<ListReader>;
}

/** Null where homogeneity would be. */
export async function studyGroup(resources: ListResources, words: readonly string[]): Promise<StudiedGroup | null> {
  const group = await readGroup(resources, words, resources.readerOf && { reader: await resources.readerOf(words) });
  const [found, { reader }] = [membersOf(resources, group), group];
  if (whyNoScore(found)) return null;
  const [evidence, known] = [await groupEvidence(resources, reader, found.members), [] as LinkEvidence[]];
  const together = await reader.together?.(found.members.map(({ term }) => term));
  return { ...found, together, evidence: (i, j) => (known[(i * (i - 1)) / 2 + j] ??= evidence(i, j)) };
}

export const linksUnder = ({ members, evidence }: StudiedGroup, link: GroupModel["link"]): Links =>
  new Links(members.length, evidence, link);

/** The signals of a link that need no corpus. */
export const LINK_SIGNALS = ["cosine", "glosses"] as const;

import type { Random } from "@ontopic/core";
import type { RawText } from "@ontopic/corpus";
import { LINK_SIGNALS, type ListResources, studyGroup } from "@ontopic/evaluation/fitting";
import { type Example, fitWeights } from "@ontopic/statistics/learners";
import type { GroupModel, LinkEvidence } from "@ontopic/topics/research";
import { keywordsOf } from "./keywords.js";

const KEYWORDS = 6;
/** So most pairs are unrelated, as most words are. */
const ARTICLES_A_GROUP = 3;

/**
 * The weights of the signals that need no corpus. Each article's keywords are put in one group with others', and each
 * pair is labelled by whether it is from one article.
 */
export async function fitLink(
  resources: ListResources,
  articles: RawText[],
  random: Random,
  signals: readonly (keyof LinkEvidence)[] = LINK_SIGNALS,
): Promise<GroupModel["link"]> {
  const topics = keywordsOf(resources.lexicon, articles, KEYWORDS);
  const examples: Example<keyof LinkEvidence>[] = [];
  for (let draw = 0; draw < topics.length / 2; draw++) {
    const some = random.sample(topics, ARTICLES_A_GROUP);
    const group = await studyGroup(resources, some.flat());
    if (group?.members.length !== ARTICLES_A_GROUP * KEYWORDS) continue;
    const sources = group.members.map(({ term }) => some.findIndex((own) => own.includes(term.typed)));
    for (let i = 1; i < sources.length; i++) {
      for (let j = 0; j < i; j++)
        examples.push({ features: group.evidence(i, j), label: Number(sources[i] === sources[j]) });
    }
  }
  return fitWeights(signals, examples);
}

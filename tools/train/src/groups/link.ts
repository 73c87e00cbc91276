import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { RawText } from "@ontopic/corpus";
import { LINK_SIGNALS, studyGroup } from "@ontopic/evaluation/fitting";
import { type Lexicon, lemmaAnalyzer } from "@ontopic/lexicon";
import { buildIndex, openIndex } from "@ontopic/search";
import type { Resources } from "@ontopic/similarity";
import { type Example, fitWeights } from "@ontopic/statistics/learners";
import type { GroupModel, LinkEvidence } from "@ontopic/topics/research";
import { keywordsOf } from "./keywords.js";

const KEYWORDS = 6;

/**
 * Many keywords of one article have little to do with each other, which flattens the fitted odds. Doubling them
 * brings unrelated words near 0, and did better on the hand-made sets.
 * A corpus's weights stay as fitted, since they repeat part of the built-in evidence.
 */
const SHARPNESS = 2;

const sharpened = (link: GroupModel["link"]) =>
  Object.fromEntries(Object.entries(link).map(([name, weight]) => [name, SHARPNESS * weight])) as GroupModel["link"];

type LinkExample = Example<keyof LinkEvidence>;

/** Puts each article's keywords in one group with another's, and labels each pair by whether it is from one article. */
async function examplesFrom(resources: Resources, topics: string[][]): Promise<LinkExample[]> {
  const examples: LinkExample[] = [];
  for (const [at, own] of topics.entries()) {
    const other = topics[(at + Math.floor(topics.length / 3)) % topics.length]!;
    const group = await studyGroup(resources, [...own, ...other]);
    if (group?.members.length !== 2 * KEYWORDS) continue;
    const { members, evidence } = group;
    const isOwn = members.map(({ term }) => own.includes(term.typed));
    for (let i = 1; i < members.length; i++) {
      for (let j = 0; j < i; j++) {
        if (members[i]!.meaning && members[j]!.meaning)
          examples.push({ features: evidence(i, j), label: Number(isOwn[i] === isOwn[j]) });
      }
    }
  }
  return examples;
}

/** `corpus` plays the user's corpus, and shares no article with `articles`. */
export async function fitLink(lexicon: Lexicon, articles: RawText[], corpus: RawText[]): Promise<GroupModel["link"]> {
  const folder = await mkdtemp(join(tmpdir(), "ontopic-train-"));
  try {
    const [index, analyzer] = [join(folder, "index"), lemmaAnalyzer(lexicon)];
    const texts = async function* () {
      yield* corpus;
    };
    await buildIndex(texts(), index, { analyzer, unit: "paragraph", threads: 1 });
    const counts = await openIndex(index, { analyzers: [analyzer] });
    const examples = await examplesFrom({ lexicon, counts }, keywordsOf(lexicon, articles, KEYWORDS));
    // A corpus adds to the built-in evidence and never replaces it, so one that knows nothing changes nothing.
    return {
      ...sharpened(fitWeights(LINK_SIGNALS, examples)),
      corpus: fitWeights([...LINK_SIGNALS, "corpus"], examples).corpus!,
      jargon: fitWeights(["corpus"], examples).corpus!,
    };
  } finally {
    await rm(folder, { recursive: true });
  }
}

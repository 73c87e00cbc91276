import { builtinCounts, type Resources } from "@ontopic/similarity";
import { dot } from "@ontopic/vectors";
import { type CorpusEvidence, corpusEvidence, NO_CORPUS } from "./corpus.js";
import { vectorsInContext } from "./in-context.js";
import { type CountOptions, meetingsOf } from "./meetings.js";
import { isCorpus, type Member } from "./members.js";
import type { ListReader } from "./readers.js";

/** Signs that two words of a group are of one topic. Each is 0 where it has nothing to say. */
export interface LinkEvidence extends CorpusEvidence {
  /** Of their vectors, each in the sense that suits the group. */
  cosine: number;
  /** ln(observed / expected) of the glosses that hold both. */
  glosses: number;
  /** The cosine times `seen`: where the user's corpus knows the words, it has less to say. */
  overruled: number;
  /** `attraction`, where a word has no vector. */
  jargon: number;
}

/** The evidence on members `i` and `j`. */
export type GroupEvidence = (i: number, j: number) => LinkEvidence;

export async function groupEvidence(
  resources: Resources,
  reader: ListReader,
  members: readonly Member[],
  options: CountOptions = {},
): Promise<GroupEvidence> {
  const terms = members.map(({ term }) => term);
  const inGlosses = reader.isForeign ? () => null : await meetingsOf(builtinCounts(resources.lexicon), terms, options);
  const inCorpus = isCorpus(resources) ? await corpusEvidence(resources.counts, terms, options) : () => NO_CORPUS;
  const vectors = vectorsInContext(members);
  return (i, j) => {
    const { npmi, attraction, seen } = inCorpus(i, j);
    const areKnown = vectors[i] && vectors[j];
    const cosine = areKnown ? reader.scale(dot(vectors[i]!, vectors[j]!)) : 0;
    return {
      cosine,
      glosses: inGlosses(i, j)?.lift ?? 0,
      npmi,
      attraction,
      seen,
      overruled: cosine * seen,
      jargon: areKnown ? 0 : attraction,
    };
  };
}

import type { Lexicon } from "@ontopic/lexicon";
import { builtinCounts, nearestSense, type Resources } from "@ontopic/similarity";
import { addScaled, dot, normalise } from "@ontopic/vectors";
import { corpusAssociation } from "./corpus.js";
import { isCorpus, type Member } from "./members.js";
import { type CountOptions, lift, pairCounts } from "./pair-counts.js";
import { passagesOf } from "./passages.js";

/** In units. These and `LEAST_FAMILIARITY` were chosen on Wikipedia's keywords. */
const SMOOTHING = { glosses: 0.5, passages: 1 };
/** Added to the logarithm of a word's gloss count, so that the vector of a word in no gloss still counts. */
const LEAST_FAMILIARITY = 2;

/** Signs that two words of a group are of one topic. Each is 0 where it has nothing to say. */
export interface LinkEvidence {
  /** Their cosine, each in the sense that suits the group. It means more for common words, which keep wider company. */
  vectors: number;
  /** ln(observed / expected) of the glosses that hold both. */
  glosses: number;
  /** The same of SemCor's passages. */
  passages: number;
  /** NPMI in the user's corpus, above that of unrelated words, where WordNet has both words. */
  corpus: number;
  /** The same where it lacks one. */
  jargon: number;
}

/** Each member's word vector, moved halfway to the sense that lies nearest to the rest of the group. */
function vectorsInContext({ vectors }: Lexicon, members: readonly Member[]): (Float32Array | null)[] {
  const [all, rest] = [vectors.zero(), vectors.zero()];
  for (const { meaning } of members) if (meaning) addScaled(all, meaning.centre, 1);
  return members.map(({ meaning }) => {
    if (!meaning) return null;
    rest.set(all);
    addScaled(rest, meaning.centre, -1);
    const vector = vectors.zero();
    vector.set(meaning.word);
    addScaled(vector, nearestSense(meaning, normalise(rest)).vector, 1);
    return normalise(vector);
  });
}

/** The evidence on members `i` and `j`. */
export type GroupEvidence = (i: number, j: number) => LinkEvidence;

export async function groupEvidence(
  resources: Resources,
  members: readonly Member[],
  options: CountOptions = {},
): Promise<GroupEvidence> {
  const { lexicon, counts } = resources;
  const [lemmas, typed] = [members.map(({ term }) => term.lemma), members.map(({ term }) => term.text)];
  const glosses = await pairCounts(builtinCounts(lexicon), lemmas, options);
  const inCorpus = isCorpus(resources) ? await corpusAssociation(counts, typed, options) : () => 0;
  const passages = passagesOf(lexicon.files);
  const vectors = vectorsInContext(lexicon, members);
  const familiarity = glosses.alone.map((hits) => Math.sqrt(Math.log(hits + 1) + LEAST_FAMILIARITY));
  return (i, j) => {
    const inWordNet = vectors[i] && vectors[j];
    return {
      vectors: inWordNet ? dot(vectors[i]!, vectors[j]!) * familiarity[i]! * familiarity[j]! : 0,
      glosses: lift(glosses.meetings(i, j), SMOOTHING.glosses),
      passages: lift(passages.meetings(members[i]!.passages, members[j]!.passages), SMOOTHING.passages),
      corpus: inWordNet ? inCorpus(i, j) : 0,
      jargon: inWordNet ? 0 : inCorpus(i, j),
    };
  };
}

import { type Lexicon, likelySenses, type Term } from "@ontopic/lexicon";
import { addScaled, dot, normalise } from "@ontopic/vectors";
import { builtinCounts } from "../counts/builtin-counts.js";
import { meaningOf, nearestSense } from "./meaning.js";

/** Added to the rarer term's count, so that one shared gloss does not make a rare word a close one. */
const RARE_TERM_SMOOTHING = 5;

export interface PairEvidence {
  /** The cosine between one side's word and the other's nearest sense, averaged over both ways round. */
  vectors: number;
  /** The cosine of their vectors in the word table, which knows today's uses. */
  today: number;
  /** The root of the share of the rarer term's glosses that hold the other too. */
  glosses: number;
  /** 1 if the two make a term of WordNet, as "soap" and "opera" do. */
  compound: number;
}

/** Counts know neither senses nor phrases that never occur, and only the word table knows what WordNet lacks. */
export interface PairFindings {
  evidence: PairEvidence;
  basis: "words" | "senses" | "today";
}

/** A term's vector, that of the use it has gained lately, and those of the other words that it may be a form of. */
function usesOfTerm({ wordnet, wordVectors }: Lexicon, term: Term): Float32Array[] {
  const whole = wordVectors.ofTerm(term);
  if (!whole || term.specific || term.throughWords) return whole ? [whole.vector] : [];
  const lemmas = new Set(likelySenses(wordnet, term).map(({ sense }) => wordnet.lemma(wordnet.wordOf(sense))));
  const others = [...lemmas]
    .flatMap((lemma) => (lemma === term.lemma ? [] : (wordVectors.of(lemma) ?? [])))
    .map(({ vector }) => {
      // The vector of "rose" is half that of "rise".
      const rest = vector.slice();
      addScaled(rest, whole.vector, -dot(vector, whole.vector));
      return normalise(rest);
    });
  const newer = wordVectors.newerUse(whole.word);
  return [whole.vector, ...(newer ? [newer.vector] : []), ...others];
}

/** Null if a side is unknown. */
export async function pairEvidence(lexicon: Lexicon, a: Term, b: Term): Promise<PairFindings | null> {
  const { wordnet, morphology } = lexicon;
  const [usesA, usesB] = [usesOfTerm(lexicon, a), usesOfTerm(lexicon, b)];
  const cosines = usesA.flatMap((x) => usesB.map((y) => (x === y ? 1 : dot(x, y))));
  const today = cosines.length > 0 ? Math.max(...cosines) : 0;
  const fromTable: PairFindings = { evidence: { vectors: 0, today, glosses: 0, compound: 0 }, basis: "today" };
  if (a.senses.length === 0 || b.senses.length === 0) return cosines.length > 0 ? fromTable : null;
  const [meaningA, meaningB] = [meaningOf(lexicon, a), meaningOf(lexicon, b)];
  const vectors = (nearestSense(meaningA, meaningB.word) + nearestSense(meaningB, meaningA.word)) / 2;
  const fromSenses: PairFindings = { evidence: { vectors, today, glosses: 0, compound: 0 }, basis: "senses" };
  if (a.specific || b.specific) return fromSenses;

  // Lemmas, so that every spelling and inflection gets the same counts.
  const spelling = (side: Term) => (side.throughWords ? side.text : wordnet.lemma(wordnet.wordOf(side.senses[0]!)));
  const [termA, termB] = [spelling(a), spelling(b)];
  const [hitsA, hitsB, both] = await builtinCounts(lexicon).count([[termA], [termB], [termA, termB]]);
  const rarer = Math.min(hitsA!, hitsB!);
  if (rarer === 0) return fromSenses;
  const glosses = Math.sqrt(both! / (rarer + RARE_TERM_SMOOTHING));
  const compound = [`${termA}_${termB}`, `${termB}_${termA}`].some((term) => morphology.lookup(term).length > 0);
  return { evidence: { vectors, today, glosses, compound: Number(compound) }, basis: "words" };
}

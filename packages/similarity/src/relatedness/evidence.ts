import type { Lexicon, Term } from "@ontopic/lexicon";
import { builtinCounts } from "../counts/builtin-counts.js";
import { meaningOf, nearestSense } from "./meaning.js";

/** Added to the rarer term's count, so that one shared gloss does not make a rare word a close one. */
const RARE_TERM_SMOOTHING = 5;

export interface PairEvidence {
  /** The cosine between one side's word and the other's nearest sense, averaged over both ways round. */
  vectors: number;
  /** The root of the share of the rarer term's glosses that hold the other too. */
  glosses: number;
  /** 1 if the two make a term of WordNet, as "soap" and "opera" do. */
  compound: number;
}

/** Without `words`, only `vectors` is evidence: counts know neither senses nor phrases that never occur. */
export interface PairFindings {
  evidence: PairEvidence;
  basis: "words" | "senses";
}

function meaningOfSide(lexicon: Lexicon, { senses, specific, throughWords }: Term) {
  if (specific) return meaningOf(lexicon, senses, "named");
  return meaningOf(lexicon, senses, throughWords ? "phrase" : "form");
}

/** Both sides must have senses. */
export async function pairEvidence(lexicon: Lexicon, a: Term, b: Term): Promise<PairFindings> {
  const { wordnet, morphology } = lexicon;
  const [meaningA, meaningB] = [meaningOfSide(lexicon, a), meaningOfSide(lexicon, b)];
  const vectors =
    (nearestSense(meaningA, meaningB.word).closeness + nearestSense(meaningB, meaningA.word).closeness) / 2;
  const fromSenses: PairFindings = { evidence: { vectors, glosses: 0, compound: 0 }, basis: "senses" };
  if (a.specific || b.specific) return fromSenses;

  // Lemmas, so that every spelling and inflection gets the same counts.
  const spelling = (side: Term) => (side.throughWords ? side.text : wordnet.lemma(wordnet.wordOf(side.senses[0]!)));
  const [termA, termB] = [spelling(a), spelling(b)];
  const [hitsA, hitsB, both] = await builtinCounts(lexicon).count([[termA], [termB], [termA, termB]]);
  const rarer = Math.min(hitsA!, hitsB!);
  if (rarer === 0) return fromSenses;
  const glosses = Math.sqrt(both! / (rarer + RARE_TERM_SMOOTHING));
  const compound = [`${termA}_${termB}`, `${termB}_${termA}`].some((term) => morphology.lookup(term).length > 0);
  return { evidence: { vectors, glosses, compound: Number(compound) }, basis: "words" };
}

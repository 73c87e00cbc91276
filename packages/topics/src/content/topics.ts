import type { Lexicon, WordId } from "@ontopic/lexicon";
import { addScaled, dot, normalise } from "@ontopic/vectors";
import type { Topics } from "../findings.js";
import type { Sentences } from "./sentences.js";

const MOST_WORDS = 8;
const MOST_DOMAINS = 3;
/** How many of the leading words vote for domains. */
const VOTERS = 24;
/** A domain is named if it has this share of the first one's votes, and this share of all that could be cast. */
const [SHARE_OF_FIRST, SHARE_OF_ALL] = [0.3, 0.005];
/** The cosine with the text that is taken for a word that WordNet lacks. */
const UNKNOWN_CENTRALITY = 0.25;

interface Leader {
  entry: number;
  strength: number;
}

/** The terms of some sentences, by how many use them, how informative they are and how near their common meaning. */
export function leadingTerms(sentences: Sentences, members: readonly number[], count: number): Leader[] {
  const [centre, weights] = [new Float32Array(sentences.dimensions), new Map<number, number>()];
  for (const sentence of members) {
    addScaled(centre, sentences.vector(sentence), 1);
    sentences.eachTerm(sentence, (entry, weight) => weights.set(entry, (weights.get(entry) ?? 0) + weight));
  }
  normalise(centre);
  const leaders = Array.from(weights, ([entry, weight]) => {
    const meaning = sentences.terms.meanings[entry];
    const centrality = meaning ? Math.max(0, dot(centre, meaning.vector)) : UNKNOWN_CENTRALITY;
    return { entry, strength: weight * (UNKNOWN_CENTRALITY + centrality) };
  });
  return leaders.sort((a, b) => b.strength - a.strength).slice(0, count);
}

/** The share of a word's use that falls to each domain, going by the tag counts of its senses. */
function domainShares({ wordnet, domains }: Lexicon, word: WordId): Map<number, number> {
  const shares = new Map<number, number>();
  const uses = wordnet.frequency(word) + wordnet.senseCount(word);
  for (const sense of wordnet.senses(word)) {
    const labels = domains.of(wordnet.synsetOf(sense));
    for (const label of labels) {
      // Its children, such as "person" and "time_period", are no more subjects than it is.
      if (label === domains.factotum || domains.parent(label) === domains.factotum) continue;
      shares.set(label, (shares.get(label) ?? 0) + (wordnet.tagCount(sense) + 1) / uses / labels.length);
    }
  }
  return shares;
}

/** A domain's votes are summed over pairs of words, so that no single word can name one. */
function leadingDomains({ terms: { words }, lexicon }: Sentences, leaders: readonly Leader[]): string[] {
  const tallies = new Map<number, { support: number; votes: number }>();
  let [voters, pairs] = [0, 0];
  for (const { entry, strength } of leaders) {
    pairs += Math.sqrt(strength) * voters;
    voters += Math.sqrt(strength);
    if (words[entry]! < 0) continue;
    for (const [label, share] of domainShares(lexicon, words[entry]!)) {
      const { support, votes } = tallies.get(label) ?? { support: 0, votes: 0 };
      const vote = share * Math.sqrt(strength);
      tallies.set(label, { support: support + vote, votes: votes + vote * support });
    }
  }
  const ranked = [...tallies]
    .filter(([, { votes }]) => votes > SHARE_OF_ALL * pairs)
    .sort(([, a], [, b]) => b.votes - a.votes);
  return ranked
    .filter(([, { votes }]) => votes >= SHARE_OF_FIRST * ranked[0]![1].votes)
    .slice(0, MOST_DOMAINS)
    .map(([label]) => lexicon.domains.names[label]!);
}

export function topicsOf(sentences: Sentences, members: readonly number[]): Topics {
  const leaders = leadingTerms(sentences, members, VOTERS);
  return {
    domains: leadingDomains(sentences, leaders),
    words: leaders.slice(0, MOST_WORDS).map(({ entry }) => sentences.document.vocabulary[entry]!),
  };
}

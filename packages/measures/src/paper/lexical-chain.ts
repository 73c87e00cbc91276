import type { Lexicon, SynsetId } from "@ontopic/lexicon";
import { perWord } from "../measured-word.js";
import type { Entry, Sample } from "../sample.js";

/** Ercan and Cicekli (2007). */
const POINTS = { same: 10, hypernym: 7, holonym: 4 };

/** Nouns that are joined, directly or through each other, by repetition or by a link in WordNet. */
export interface Chain {
  entries: Entry[];
  /** The points of each occurrence for each other occurrence that it is related to. */
  score: number;
}

/** A word's noun synsets, and then the synsets that they reach, each followed by the points for reaching it. */
const linksOf = perWord(({ wordnet }, { senses }) => {
  const synsets = senses.map((sense) => wordnet.synsetOf(sense)).filter((synset) => wordnet.posOf(synset) === "n");
  const links: number[] = [];
  for (const synset of synsets) links.push(synset, POINTS.same);
  for (const relation of ["hypernym", "holonym"] as const)
    for (const synset of synsets)
      for (const target of wordnet.related(synset, relation)) links.push(target, POINTS[relation]);
  return links;
});

/** For each noun that is related to others: those others, with the points of the strongest relation. */
function relations(lexicon: Lexicon, nouns: Entry[]): (Map<number, number> | undefined)[] {
  const links = nouns.map(({ word }) => linksOf(lexicon, word));
  const holders = new Map<SynsetId, number[]>();
  for (let noun = 0; noun < links.length; noun++) {
    const own = links[noun]!;
    for (let at = 0; at < own.length && own[at + 1] === POINTS.same; at += 2)
      if (!holders.get(own[at]!)?.push(noun)) holders.set(own[at]!, [noun]);
  }
  const related: (Map<number, number> | undefined)[] = new Array(nouns.length);
  const relate = (a: number, b: number, points: number) => {
    related[a] ??= new Map();
    related[a].set(b, Math.max(points, related[a].get(b) ?? 0));
  };
  for (let noun = 0; noun < links.length; noun++) {
    const own = links[noun]!;
    for (let at = 0; at < own.length; at += 2) {
      const others = holders.get(own[at]!);
      for (let i = 0; others && i < others.length; i++) {
        if (others[i] === noun) continue;
        relate(noun, others[i]!, own[at + 1]!);
        relate(others[i]!, noun, own[at + 1]!);
      }
    }
  }
  return related;
}

/** The chains of two or more occurrences, the strongest first. */
export function lexicalChains({ resources, entries }: Sample): Chain[] {
  const nouns = entries.filter((entry) => entry.nouns > 0);
  const related = relations(resources.lexicon, nouns);
  const used = new Set<number>();
  const chains: Chain[] = [];
  for (let first = 0; first < nouns.length; first++) {
    if ((nouns[first]!.nouns === 1 && !related[first]) || used.has(first)) continue;
    const members = new Set([first]);
    let score = 0;
    // The loop also visits the members that it adds.
    for (const member of members) {
      const times = nouns[member]!.nouns;
      used.add(member);
      score += POINTS.same * times * (times - 1);
      related[member]?.forEach((points, other) => {
        members.add(other);
        score += points * times * nouns[other]!.nouns;
      });
    }
    chains.push({ entries: [...members].map((member) => nouns[member]!), score });
  }
  return chains.sort((a, b) => b.score - a.score);
}

/** The score of the strongest chain; 0 if no two nouns are related. */
export function lexChain(sample: Sample): number | null {
  if (sample.entries.length < 2) return sample.undefinedBecause("lex-chain needs two different topic words.");
  return sample.once(lexicalChains)[0]?.score ?? 0;
}

import { Greatest } from "@ontopic/core";
import { type Document, Tag, wordingOf } from "@ontopic/corpus";
import { addScaled, dot, normalise } from "@ontopic/vectors";
import type { Topics } from "../findings.js";
import { domainCentres } from "../fitted.js";
import { nearestDomains } from "./domains.js";
import { DIMENSIONS } from "./lemma-content.js";
import type { Sentences } from "./sentences.js";

const MOST_WORDS = 8;
/** How many of the leading words choose the domains. */
const VOTERS = 24;
/** The cosine with the text that is taken for an unknown word. */
const UNKNOWN_CENTRALITY = 0.25;

interface Leader {
  entry: number;
  strength: number;
  /** The token that shows how it is written: the first in lower case, or else the last that is a name. */
  token: number;
}

/** The terms of some sentences, by how many use them, how informative they are and how near their common meaning. */
export function leadingTerms(sentences: Sentences, members: readonly number[], most: number): Leader[] {
  const { prose, starts, tags } = sentences.document;
  const isLower = (token: number) => prose.charCodeAt(starts[token]!) >= 97;
  const centre = new Float32Array(DIMENSIONS);
  const leaders = new Map<number, Leader>();
  function count(entry: number, weight: number, token: number): void {
    const leader = leaders.get(entry);
    if (!leader) return void leaders.set(entry, { entry, strength: weight, token });
    leader.strength += weight;
    if (!isLower(leader.token) && (isLower(token) || tags[token] === Tag.properNoun)) leader.token = token;
  }
  for (const sentence of members) {
    addScaled(centre, sentences.vector(sentence), 1);
    sentences.eachTerm(sentence, count);
  }
  normalise(centre);
  const strongest = new Greatest<Leader>(most);
  for (const leader of leaders.values()) {
    const vector = sentences.terms.vector(leader.entry);
    leader.strength *= UNKNOWN_CENTRALITY + (vector ? Math.max(0, dot(centre, vector)) : UNKNOWN_CENTRALITY);
    if (strongest.admits(leader.strength)) strongest.add(leader, leader.strength);
  }
  return strongest.items;
}

/** A name, an acronym or a Latin plural ("data") as it is written. Any other term as its lemma, with spaces. */
function shown(document: Document, { entry, token }: Leader): string {
  const { starts, ends, tags, vocabulary } = document;
  const lemma = vocabulary[entry]!.replaceAll("_", " ");
  const written = wordingOf(document, starts[token]!, ends[token]!);
  const lower = written.toLowerCase();
  if (lower.endsWith("a") && /(?:um|on)$/.test(lemma)) return lower;
  const isName = tags[token] === Tag.properNoun || /^\S+\p{Lu}/u.test(written);
  return isName && lower.startsWith(lemma) ? written.slice(0, lemma.length) : lemma;
}

export function topicsOf(sentences: Sentences, members: readonly number[]): Topics {
  const { terms, document, lexicon } = sentences;
  const leaders = leadingTerms(sentences, members, VOTERS);
  const centre = new Float32Array(DIMENSIONS);
  for (const { entry, strength } of leaders) {
    const vector = terms.vector(entry);
    if (vector) addScaled(centre, vector, Math.sqrt(strength));
  }
  const productsWith = (domain: Float32Array) =>
    leaders.map(({ entry }) => {
      const vector = terms.vector(entry);
      return vector ? dot(domain, vector) : 0;
    });
  return {
    domains: nearestDomains(domainCentres(lexicon.wordVectors), normalise(centre), productsWith),
    words: leaders.slice(0, MOST_WORDS).map((leader) => shown(document, leader)),
  };
}

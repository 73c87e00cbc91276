import type { WorkOptions } from "@ontopic/core";
import { whole } from "@ontopic/corpus";
import type { CountSource } from "@ontopic/search";
import { cooccurrence, pairNpmi } from "@ontopic/search";
import type { Link } from "../content/content-words.js";
import { leadingTerms } from "../content/topics.js";
import { TextFocus } from "./text-focus.js";

/** How many of a text's leading terms are looked up, pair by pair. */
const TERMS_ASKED = 40;
// Chosen on indexes of Wikipedia, where laxer links between WordNet's own words blurred the score.
/** Two terms go together if they meet in this many units, and their NPMI is high enough. */
const LEAST_MEETINGS = 3;
const LEAST_NPMI = { known: 0.65, jargon: 0.35 };

/** The focus of the same document, in which terms that go together in the user's corpus count partly as repetitions. */
export async function withCorpusLinks(focus: TextFocus, counts: CountSource, options: WorkOptions): Promise<TextFocus> {
  const { sentences } = focus;
  const { lexicon, document } = sentences;
  const leaders = leadingTerms(sentences, sentences.distinct(whole(document)), TERMS_ASKED);
  const entries = new Map(leaders.map(({ entry }) => [document.vocabulary[entry]!.replaceAll("_", " "), entry]));
  const { signal, onProgress } = options;
  const found = await cooccurrence(counts, [...entries.keys()], { chain: false, signal, onProgress });
  const links: Link[] = [];
  for (const [i, later] of found.terms.entries()) {
    for (const [j, earlier] of found.terms.slice(0, i).entries()) {
      const link = [entries.get(earlier)!, entries.get(later)!] as const;
      const least = link.some((entry) => sentences.terms.words[entry]! < 0) ? LEAST_NPMI.jargon : LEAST_NPMI.known;
      if (found.pair(i, j) >= LEAST_MEETINGS && (pairNpmi(found, i, j) ?? 0) >= least) links.push(link);
    }
  }
  return links.length === 0 ? focus : new TextFocus(lexicon, document, links);
}

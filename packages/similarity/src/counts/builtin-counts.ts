import { type Lexicon, lemmaAnalyzer } from "@ontopic/lexicon";
import { type CountSource, openLinkedIndex } from "@ontopic/search";

const opened = new WeakMap<Lexicon, CountSource>();

/**
 * Hit counts that need no corpus. A unit is a synset of the built-in WordNet: its words, definition and examples, and
 * those of the synsets it links to. It is keyed by words, so it serves a lexicon of any WordNet version.
 * Without `window`, a lexicon always gets the same source, so that all who ask share its cache.
 */
export function builtinCounts(lexicon: Lexicon, { window }: { window?: number } = {}): CountSource {
  const kept = window === undefined && opened.get(lexicon);
  if (kept) return kept;
  const options = {
    name: "builtin",
    kind: "builtin",
    analyzer: lemmaAnalyzer(lexicon),
    files: lexicon.files,
    window,
  } as const;
  const source = openLinkedIndex(new URL("../../built/glosses.bin", import.meta.url), options);
  if (window === undefined) opened.set(lexicon, source);
  return source;
}

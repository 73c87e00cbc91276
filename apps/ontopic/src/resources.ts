import { PackedFiles, type SharedFiles } from "@ontopic/core";
import { lemmaAnalyzer, openLexicon } from "@ontopic/lexicon";
import { limitRequests, openSource } from "@ontopic/search";
import { builtinCounts, type Resources } from "@ontopic/similarity";
import type { OpenOptions } from "./options/table.js";

/** With `shared`, uses the memory of the thread that it came from. */
export async function openResources(options: OpenOptions, shared?: SharedFiles): Promise<Resources> {
  const { wordnet, ic, domains, counts = "builtin", window, maxRequests, signal, onProgress, onWarning } = options;
  const lexicon = await openLexicon({ wordnet, ic, domains, files: new PackedFiles(shared) });
  if (typeof counts !== "string") return { lexicon, counts: limitRequests(counts, maxRequests) };
  if (counts === "builtin") return { lexicon, counts: builtinCounts(lexicon, { window }) };
  const reading = { analyzer: lemmaAnalyzer(lexicon), files: lexicon.files, window };
  return { lexicon, counts: await openSource(counts, { ...reading, maxRequests, signal, onProgress, onWarning }) };
}

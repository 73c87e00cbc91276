import { PackedFiles, type SharedFiles, type WorkOptions } from "@ontopic/core";
import { openLexicon } from "@ontopic/lexicon";
import { openCounts, type Resources } from "@ontopic/similarity";
import type { ResourceOptions } from "./options/table.js";

/** With `shared`, uses the memory of the thread that it came from. */
export async function openResources(options: ResourceOptions & WorkOptions, shared?: SharedFiles): Promise<Resources> {
  const { wordnet, ic, domains, counts = "builtin", window, signal, onProgress, onWarning } = options;
  const lexicon = await openLexicon({ wordnet, ic, domains, files: new PackedFiles(shared) });
  const source =
    typeof counts === "string" ? await openCounts(lexicon, counts, { window, signal, onProgress, onWarning }) : counts;
  return { lexicon, counts: source };
}

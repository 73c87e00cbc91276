import type { Analyzer } from "./analyzer.js";

/** Lower-cases and splits on white space, for a corpus that is already tokenised. */
export const plainAnalyzer: Analyzer = {
  name: "plain",
  analyze: (text) => text.toLowerCase().match(/\S+/g) ?? [],
  recipe: () => ({ module: import.meta.url, name: "plainAnalyzer" }),
};

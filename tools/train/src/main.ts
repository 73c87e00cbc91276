import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { DataFolder } from "@ontopic/evaluation";
import type { Recipe } from "./recipe.js";

/** In the order that they depend on each other. */
const RECIPES: Record<string, () => Promise<{ train: Recipe }>> = {
  // From WordNet alone.
  offsets: () => import("./offsets.js"),
  vectors: () => import("./vectors/recipe.js"),
  // From SemCor.
  tagger: () => import("./tagger/recipe.js"),
  stops: () => import("./tagger/stops.js"),
  "topic-filter": () => import("./topic-filter.js"),
  "reference-blocks": () => import("./reference-blocks.js"),
  mihalcea: () => import("./mihalcea.js"),
  // From a sentence encoder, WordNet and Wikipedia.
  words: () => import("./words/recipe.js"),
  // Fitted on top of the tables above.
  "text-homogeneity": () => import("./text/homogeneity.js"),
  strays: () => import("./text/strays.js"),
  relevance: () => import("./text/relevance.js"),
  "encoded-strays": async () => ({ train: (await import("./text/strays.js")).trainEncoded }),
  "encoded-relevance": async () => ({ train: (await import("./text/relevance.js")).trainEncoded }),
  "domain-centres": () => import("./text/domain-centres.js"),
  segmenter: () => import("./text/segmenter.js"),
  "foreign-segmenter": () => import("./text/foreign-segmenter.js"),
  relatedness: () => import("./relatedness.js"),
  groups: () => import("./groups/recipe.js"),
  "foreign-groups": () => import("./groups/foreign.js"),
  "topic-axes": () => import("./senses/topic-axes.js"),
  "dictionary-usage": () => import("./senses/usage.js"),
  senses: () => import("./senses/recipe.js"),
  "encoded-senses": () => import("./encoded-senses/recipe.js"),
  "gloss-blend": () => import("./encoded-senses/gloss-blend.js"),
};

const { values, positionals } = parseArgs({ options: { data: { type: "string" } }, allowPositionals: true });
const load = RECIPES[positionals[0] ?? ""];
if (!load) {
  console.error(`Usage: npm run train -- RECIPE [--data DIR]\nRecipes: ${Object.keys(RECIPES).join(", ")}`);
  process.exit(2);
}
const { train } = await load();
await train({
  data: new DataFolder(values.data),
  output: (owner, file) => fileURLToPath(new URL(`../../../packages/${owner}/data/${file}`, import.meta.url)),
  encoder: async () => (await import("./fitting-encoder.js")).fittingEncoder(),
  log: console.log,
});

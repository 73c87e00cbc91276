// Fails when a package imports one that is not below it, reaches past an entry point, or omits a dependency.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { manifestIn } from "./workspace.js";

/** What each package may import, as ARCHITECTURE.md lists it. */
const base = ["statistics", "core"];
const knowledge = [...base, "corpus", "vectors", "lexicon", "search", "text", "similarity"];
const MAY_IMPORT = {
  statistics: [],
  core: ["statistics"],
  corpus: base,
  vectors: base,
  search: base,
  lexicon: [...base, "vectors"],
  text: [...base, "corpus", "vectors", "lexicon"],
  similarity: [...base, "vectors", "lexicon", "search"],
  neural: [...base, "vectors"],
  topics: knowledge,
  wsd: knowledge,
  measures: [...knowledge, "topics"],
  evaluation: [...knowledge, "topics", "measures", "wsd", "neural"],
  report: base,
};
const IMPORT = /^(?:import|export)\s+(type\s)?[^;"]*?from\s+"([^"]+)"|\bimport\("([^"]+)"\)/gm;

const manifestOf = (name) => manifestIn(`packages/${name}`);

function fault(name, manifest, file, specifier, typeOnly) {
  if (specifier.startsWith("node:")) return null;
  if (specifier.startsWith(".")) {
    return join(dirname(file), specifier).startsWith(join("packages", name) + sep) ? null : "leaves its package";
  }
  const [scope, other, ...rest] = specifier.split("/");
  if (
    !(
      (scope.startsWith("@") ? `${scope}/${other}` : scope) in
      { ...manifest.dependencies, ...manifest.peerDependencies }
    )
  ) {
    return "is not a declared dependency";
  }
  if (scope !== "@ontopic") return null;
  if (!([".", ...rest].join("/") in manifestOf(other).exports)) return "is not an entry point";
  const allowed = MAY_IMPORT[name].includes(other) || (name === "report" && typeOnly && other !== "evaluation");
  return allowed ? null : "is not a layer below";
}

for (const name of readdirSync("packages")) {
  const manifest = manifestOf(name);
  const source = join("packages", name, "src");
  for (const path of readdirSync(source, { recursive: true }).filter((entry) => entry.endsWith(".ts"))) {
    const file = join(source, path);
    for (const [, typeOnly, fixed, lazy] of readFileSync(file, "utf8").matchAll(IMPORT)) {
      const problem = fault(name, manifest, file, fixed ?? lazy, Boolean(typeOnly));
      if (!problem) continue;
      console.error(`${file}: "${fixed ?? lazy}" ${problem}`);
      process.exitCode = 1;
    }
  }
}

// Run in a package after tsc. Joins its modules into a few files in dist/joined/, which its `exports` point to: loading
// some 170 small modules would take a third of a command's start-up. Lazy imports stay lazy, and nothing is minified.
import { readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, relative, resolve, sep } from "node:path";
import { build } from "esbuild";

const JOINED = "dist/joined";
const { exports, bin = {} } = JSON.parse(readFileSync("package.json", "utf8"));
// An entry's module lies beside its types.
const entryPoints = Object.values(exports).map((entry) => ({
  in: entry.types.replace(".d.ts", ".js"),
  out: basename(entry.default, ".js"),
}));
for (const path of Object.values(bin)) entryPoints.push({ in: `dist/${basename(path)}`, out: basename(path, ".js") });

const lazyModules = new Set();

/** A module finds data files and workers from its own address, so it keeps that address. */
const ownAddress = {
  name: "own-address",
  setup(bundler) {
    bundler.onLoad({ filter: /\.js$/ }, ({ path }) => {
      const from = JSON.stringify(relative(resolve(JOINED), path).replaceAll(sep, "/"));
      const source = readFileSync(path, "utf8").replaceAll("import.meta.url", `new URL(${from}, import.meta.url).href`);
      return { contents: lazyModules.has(path) ? `import "whole-entry";\n${source}` : source };
    });
  },
};

/**
 * esbuild makes a file for each set of lazy modules that share some code. If each of them imports the whole entry, which
 * is loaded by then anyway, all that the entry needs stays in one file. The import itself is dropped.
 */
const fewChunks = {
  name: "few-chunks",
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      if (kind === "dynamic-import") lazyModules.add(resolve(resolveDir, path));
    });
    bundler.onResolve({ filter: /^whole-entry$/ }, () => ({ path: resolve(entryPoints[0].in) }));
  },
};

/** Every command that reads a file needs the decoder, whose 15 modules are joined too, under its licence. */
const joinedDecoder = {
  name: "joined-decoder",
  setup(bundler) {
    bundler.onResolve({ filter: /^@exodus\/bytes\// }, ({ path, importer }) => {
      if (path !== "@exodus/bytes/encoding.js") return { path: createRequire(importer).resolve(path) };
    });
    bundler.onLoad({ filter: /encoding-lite\.js$/ }, ({ path }) => {
      const licence = readFileSync(resolve(path, "../LICENSE"), "utf8");
      return { contents: `/*! @exodus/bytes\n${licence}*/\n${readFileSync(path, "utf8")}` };
    });
  },
};

rmSync(JOINED, { recursive: true, force: true });
await build({
  entryPoints,
  outdir: JOINED,
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  packages: "external",
  logOverride: { "ignored-bare-import": "silent" },
  plugins: [joinedDecoder, ownAddress, fewChunks],
});

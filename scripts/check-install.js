// Installs ontopic as users will, from the packed files and from a git address, and runs it there.
import "./set-up.js";
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { manifestIn, PUBLISHED } from "./workspace.js";

const MOST_MEGABYTES = 55;
const scratch = mkdtempSync(join(tmpdir(), "ontopic-install-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_config_(?:loglevel|local_prefix)$/i.test(name)),
);
// Through the shell, which alone can start npm and npx on Windows.
const run = (cwd, command, ...args) =>
  execSync([command, ...args.map((arg) => `"${arg}"`)].join(" "), {
    cwd,
    env,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });

const PROGRAM = `import { open } from "ontopic";
const ontopic = await open();
const text = "The judge sent the jury out. The court heard the appeal. ".repeat(2000);
let scored = 0;
for await (const result of ontopic.scoreAll(Array(40).fill(text), { threads: 2 })) scored += result.blocks.length > 0;
const { tokens } = await ontopic.disambiguate("She opened a savings account at the bank.");
console.log(scored, (await ontopic.group(["judge", "jury", "prison", "banana"])).outlier, tokens.at(-1).sense);`;
const EXPECTED = "40 banana bank%1:14:00::\n";

function installAndRun(name, ...sources) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  writeFileSync(join(folder, "program.js"), PROGRAM);
  cpSync("samples", join(folder, "samples"), { recursive: true });
  run(folder, "npm", "install", "--no-audit", "--no-fund", "--loglevel=error", ...sources);
  const ontopic = (...args) => run(folder, "npx --no -- ontopic", ...args);
  assert.match(ontopic("score", "samples/texts", "--measures", "all"), /homogeneity/);
  assert.match(ontopic("segment", "samples/texts", "--format", "html"), /<svg/);
  assert.match(ontopic("index", "build", "samples/texts", "--out", "index"), /documents +3/);
  assert.match(ontopic("data", "list"), /semcor/);
  assert.equal(run(folder, "node", "program.js"), EXPECTED);
  console.log(`Installed from ${name}: the command and the API work`);
  return folder;
}

const packed = join(scratch, "tarballs");
run(".", "npx", "pnpm", "--filter", "./packages/*", "--filter", "./apps/*", "pack", "--pack-destination", packed);
const tarballs = readdirSync(packed).map((name) => join(packed, name));
assert.equal(tarballs.length, PUBLISHED.length);
for (const tarball of tarballs) run(".", "npx --no -- publint", "--strict", tarball);
const megabytes = tarballs.reduce((sum, path) => sum + statSync(path).size / 1e6, 0);
console.log(`Packed: ${megabytes.toFixed(1)} MB`);
assert.ok(megabytes < MOST_MEGABYTES);

const folder = installAndRun("packages", ...tarballs);
const bundle = join(folder, "bundle.js");
buildSync({
  entryPoints: [join(folder, "program.js")],
  outfile: bundle,
  bundle: true,
  platform: "node",
  format: "esm",
  external: ["ontopic"],
});
assert.equal(run(folder, "node", bundle), EXPECTED);

// An install from git gets the root's dependencies, so they must be the workspace's.
const needed = PUBLISHED.flatMap((path) => Object.entries(manifestIn(path).dependencies)).filter(
  ([name]) => !name.startsWith("@ontopic/"),
);
assert.deepEqual(manifestIn(".").dependencies, Object.fromEntries(needed));
installAndRun("git", "--allow-git=root", `git+${pathToFileURL(".")}`);

// Copies the built command, with all that it imports at the lockfile's versions, into a folder that needs only Node.
import "./set-up.js";
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";

const folder = process.argv[2];
/** What is never run: types, source maps, links to commands, pnpm's notes, and the compiler, which is valibot's peer. */
const UNUSED = /\.d\.[cm]?ts$|\.map$|(?:^|[/\\])(?:\.bin|\.pnpm.*|\.modules\.yaml|pnpm-lock\.yaml|@?typescript)$/;

rmSync(folder, { recursive: true, force: true });
// Hoisted, since an archive cannot hold the links of pnpm's usual layout.
const flags = `--prod --ignore-scripts --prefer-offline --loglevel=error
  --config.inject-workspace-packages=true --config.node-linker=hoisted`.split(/\s+/);
const pnpm = ["node_modules/pnpm/bin/pnpm.cjs", "--filter", "./apps/ontopic", "deploy"];
execFileSync(process.execPath, [...pnpm, ...flags, folder], { stdio: ["ignore", 2, 2] });
for (const path of readdirSync(folder, { recursive: true }).filter((entry) => UNUSED.test(entry)))
  rmSync(join(folder, path), { recursive: true, force: true });
cpSync("LICENSE", join(folder, "LICENSE"));

import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "./support.ts";

test("evaluate --markdown writes the pages of the experiments that ran, and leaves the others", () => {
  const cwd = scratchFolder();
  for (const folder of ["data/word-pairs", "pages"]) mkdirSync(join(cwd, folder), { recursive: true });
  for (const set of ["RG-65", "MC-30", "WS-353-ALL"])
    writeFileSync(
      join(cwd, `data/word-pairs/EN-${set}.txt`),
      "cat\tdog\t4\ncat\tfur\t3\ncat\tmilk\t2\ncat\tstone\t1\n",
    );
  writeFileSync(join(cwd, "pages/choi-overlap.md"), "earlier");
  const line = "evaluate word-pairs choi-overlap --data data --markdown pages".split(" ");
  expect(spawnSync(process.execPath, [resolve("apps/ontopic/dist/joined/bin.js"), ...line], { cwd }).status).toBe(0);
  expect(readdirSync(join(cwd, "pages")).sort()).toEqual(["choi-overlap.md", "word-pairs.md"]);
  expect(readFileSync(join(cwd, "pages/choi-overlap.md"), "utf8")).toBe("earlier");
  expect(readFileSync(join(cwd, "pages/word-pairs.md"), "utf8")).toMatch(/^\| lin \| −?\d\.\d\d/m);
});

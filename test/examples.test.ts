import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { manifestIn, PUBLISHED } from "../scripts/workspace.js";
import { scratchFolder } from "./support.ts";

const NOT_PAGES = /^(?:\.(?!changeset)|(?:node_modules|dist|built|assembled|fixtures|samples|ontopic-results)$)/;
const pagesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (NOT_PAGES.test(entry.name)) return [];
    const path = join(folder, entry.name);
    return entry.isDirectory() ? pagesIn(path) : path.endsWith(".md") ? path : [];
  });
const PAGES = [...pagesIn("."), "test/fixtures/release-examples.md"];
const blocksOf = (page, language) =>
  Array.from(
    readFileSync(page, "utf8").matchAll(RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms")),
    (match) => match[1],
  );

/** A user's folder, with the samples and these packages installed. */
function project(packages) {
  const folder = scratchFolder();
  cpSync("samples", join(folder, "samples"), { recursive: true });
  mkdirSync(join(folder, "node_modules/@ontopic"), { recursive: true });
  for (const path of packages) symlinkSync(resolve(path), join(folder, "node_modules", manifestIn(path).name));
  symlinkSync(resolve("packages/evaluation/node_modules/@langchain"), join(folder, "node_modules/@langchain"));
  return folder;
}

const scripts = PAGES.flatMap((page) => blocksOf(page, "js").map((code, i) => [page, i + 1, code]));
test.each(scripts)("%s: example %d runs and prints", (page, _, code) => {
  const folder = project(PUBLISHED);
  writeFileSync(join(folder, "example.mjs"), code);
  const { status, stdout, stderr } = spawnSync(process.execPath, ["example.mjs"], { cwd: folder, encoding: "utf8" });
  expect([status, stderr], page).toEqual([0, ""]);
  expect(stdout).toMatch(/\S/);
  expect(stdout).not.toMatch(/undefined|NaN/);
});

const shell = (folder, lines) =>
  spawnSync(
    "sh",
    ["-ec", `ontopic() { "${process.execPath}" "${resolve("apps/ontopic/dist/joined/bin.js")}" "$@"; }\n${lines}`],
    {
      cwd: folder,
      encoding: "utf8",
      env: { ...process.env, COLUMNS: "110" },
    },
  );

// Other shell examples need the reader's own files or a service.
const onSamples = PAGES.flatMap((page) =>
  blocksOf(page, "sh")
    .filter((lines) => /^ontopic .*samples\//m.test(lines))
    .map((lines) => [page, lines]),
);
test.each(onSamples)("%s: its commands on the samples succeed", (_, lines) => {
  expect(shell(project([]), lines)).toMatchObject({ status: 0, stderr: "" });
});

test("the README shows real output", () => {
  const sessions = blocksOf("README.md", "console").flatMap((block) => block.split(/^\$ /m).slice(1));
  expect(sessions.length).toBeGreaterThan(0);
  for (const [command, ...shown] of sessions.map((session) => session.trim().split("\n"))) {
    expect(shell(project([]), command).stdout.trim()).toBe(shown.join("\n"));
  }
});

const anchorsOf = (page) =>
  (readFileSync(page, "utf8").match(/(?<=^#+ ).*/gm) ?? []).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );

test.each(PAGES)("%s links only to headings that exist", (page) => {
  const links = Array.from(readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#]*)#([^)]+)\)/g));
  const broken = links.filter(
    ([, file, anchor]) => !anchorsOf(file ? join(dirname(page), file) : page).includes(anchor),
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});

test.each(PAGES)("%s links only to files that exist", (page) => {
  const targets = Array.from(
    readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#]+)[^)]*\)/g),
    (match) => match[1],
  );
  expect(targets.filter((target) => !existsSync(join(dirname(page), target)))).toEqual([]);
});

/** The rows of a page's tables that have not as many cells as their heading, and headings without a rule below. */
function brokenRows(markdown) {
  const width = (row) => row.replace(/\\./g, "").split("|").length;
  const tables = markdown.replace(/^ *```.*?^ *```/gms, "").match(/(?:^ *\|.*\n?)+/gm) ?? [];
  return tables.flatMap((table) => {
    const rows = table.trim().split(/\s*\n\s*/);
    if (!/^(?:\| *:?-+:? *)+\|$/.test(rows[1] ?? "")) return rows[0];
    return rows.filter((row) => width(row) !== width(rows[0]) || !row.endsWith("|"));
  });
}

test("a broken table is noticed", () => {
  const page = "| a | b |\n| - | -: |\n| x \\| y | 1 |\n| | x | 2 |\n\n| cut | off |\n\n```text\n| code\n```\n";
  expect(brokenRows(page)).toEqual(["| | x | 2 |", "| cut | off |"]);
});

test.each(PAGES)("%s has well-formed tables", (page) => {
  expect(brokenRows(readFileSync(page, "utf8"))).toEqual([]);
});

test("every error code is documented", () => {
  const codes = readFileSync("packages/core/src/errors.ts", "utf8").match(/(?<=\| ")[A-Z_]+/g);
  expect(readFileSync("docs/errors.md", "utf8").match(/(?<=^\| `)[A-Z_]+/gm)).toEqual(codes);
});

test.each([...PUBLISHED, "optional/minilm-senses"].filter((path) => manifestIn(path).files.includes("NOTICE")))(
  "%s carries the data's notice",
  (path) => {
    expect(readFileSync(join(path, "NOTICE"), "utf8")).toBe(readFileSync("NOTICE", "utf8"));
  },
);

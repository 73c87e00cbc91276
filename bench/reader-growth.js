// node bench/reader-growth.js [PART OF A NAME]. Reads awkward inputs of two sizes, and prints how the processor time
// grows: 4 is linear, 16 quadratic. Exits with 1 if any grows faster than linearly.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readDocuments, structureOf } from "../packages/corpus/dist/index.js";
import { tablePrinter } from "./measure.js";

const [SMALL, LARGE] = [100_000, 400_000];
const MOST_GROWTH = 9;
/** In milliseconds. Shorter times are mostly noise. */
const MEASURABLE = 150;

const CUE = "0:00:01.000 --> 0:00:02.000\n";
/** By extension: what is repeated, or that with what comes before and after it. */
const SHAPES = {
  txt: [
    ".",
    " ",
    "\n",
    "a\n",
    "A ",
    "1\n",
    "- a\n",
    "Ann: a\nBo: b\n",
    "0:01\n",
    "Ann: a. Bo: b. ",
    ["a:\nAnn ", "(a ", ":"],
    "Ann Lee\na.\nBo Li\nb.\n",
    "```\n",
    "(",
    "|a|\n",
    ["a\n", "`", "\nb"],
    ["a\n", " ", "b"],
    ["a\n", "A ", ":\nb"],
  ],
  vtt: [
    ["WEBVTT\n", `${CUE}a\n\n`, ""],
    [CUE, "<", ""],
    [CUE, "a\n", ""],
    [CUE, "1\n", ""],
    [`${CUE.trim()} `, "a:", " b"],
  ],
  md: [
    "The judge [1] and jury.\n",
    "The judge [1] and jury. ",
    "- ",
    "- - -",
    "- - -\n",
    "- - - a\n",
    ["", "- ", "a"],
    "> ",
    "> a\n",
    "[",
    "[a](",
    "[a]",
    "![",
    "*a ",
    "a* ",
    "*",
    "_a* ",
    "`",
    "`a`` ",
    "<",
    "<a ",
    "<!--",
    "&",
    "\\",
    "~~a ",
    "a@",
    "a.",
    "www.a",
    "a",
    " ",
    "\n",
    "#",
    "# a\n",
    "- a\n",
    "1. a\n\n",
    "|",
    "a|b\n",
    "[a]: b\n",
    "<p>\n\n",
    "<div>\n",
    "**Ann:** a\n**Bo:** b\n",
    ["[", "a\n", ""],
    ['[a]: b "', "c\n", ""],
    ["a|b\n-|-\n", "[c]|d\n", ""],
    ["# ", "[a] ", ""],
    ["# a", " ", "b"],
    ["```\n", "a\n", ""],
    ["- a\n", "\n", "  b"],
    ["http://a.b/", ")", ""],
    ["> a\n", "[b]\n> ", ""],
    ["a", " ", "b\nc"],
  ],
  html: [
    "<",
    "<p>a",
    "<div>",
    "<b>",
    "</b>",
    "<b>a</b>",
    "&amp;",
    "&",
    "<!--",
    "<br>",
    "<a href=a>a</a>",
    "<li><a href=a>a</a>",
    "<div class=ad>a</div>",
    "<article>a</article>",
    "<h1>a</h1>",
    "<td>a",
    "<p>Ann: a<p>Bo: b",
    ["<style>", "{", ""],
    ["<style>", " ", "{ }"],
    ["<p ", "a=b ", ">"],
    ['<p class="', "a ", '">a'],
    ["<sup>", " ", "ab"],
  ],
  csv: [
    ["text\n", '"\n', ""],
    ["id,text\n", 'a","b\n', ""],
    ['text\n"', "a\n", ""],
    ["text\n", ",", ""],
    ["", ".", "\ntext"],
    ["text\n", "\xe9\n", ""],
    ["text\n", '"a"b\n', ""],
  ],
  jsonl: ["[", " ", '"id" ', "\xe9\n", ['{"id"', " ", ""]],
  xml: [
    ["<corpus><text>", "<wf>a</wf>", "</text></corpus>"],
    ["<corpus>", "</a>", ""],
    ["<?xml ", " ", ""],
  ],
  pdf: [
    ["%PDF-1.4\n", ">>stream\n", "%%EOF"],
    ["%PDF-1.4\n", "1 0 obj ", "%%EOF"],
    ["%PDF-1.4\n", "[", "%%EOF"],
  ],
};

const folder = mkdtempSync(join(tmpdir(), "ontopic-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

async function milliseconds(extension, [before, piece, after], size) {
  const path = join(folder, `input.${extension}`);
  writeFileSync(path, before + piece.repeat(size / piece.length) + after, "latin1");
  const start = process.cpuUsage();
  for await (const record of readDocuments([path])) if (!record.error) structureOf(record);
  return process.cpuUsage(start).user / 1000;
}

const row = tablePrinter("Reading four times as much", "Input", "Milliseconds", "Growth");
for (const [extension, shapes] of Object.entries(SHAPES))
  for (const shape of shapes) {
    const name = `${extension} ${JSON.stringify(shape)}`;
    if (!name.includes(process.argv[2] ?? "")) continue;
    const parts = Array.isArray(shape) ? shape : ["", shape, ""];
    const [small, large] = [await milliseconds(extension, parts, SMALL), await milliseconds(extension, parts, LARGE)];
    const growth = large < MEASURABLE ? null : large / small;
    if (growth > MOST_GROWTH) process.exitCode = 1;
    row(`\`${name.replaceAll("|", "\\|")}\``, large.toFixed(0), growth?.toFixed(1) ?? "–");
  }

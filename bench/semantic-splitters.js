// Finds Wikipedia's sections with Chonkie's and LangChain's splitters on a model, and with `segment`, which encodes no English prose.
// It needs a Python with chonkie, langchain-experimental, onnxruntime and tokenizers<1.
// Usage: ONTOPIC_PYTHON=python node bench/semantic-splitters.js MODEL_FOLDER [ARTICLES]
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { open } from "../apps/ontopic/dist/joined/index.js";
import { otherCells, outcomeOf } from "../packages/evaluation/dist/experiments/sections.js";
import { DataFolder } from "../packages/evaluation/dist/index.js";
import { joinPieces } from "../packages/evaluation/dist/sections/forms.js";
import { articlePieces } from "../packages/evaluation/dist/sections/genres.js";
import { pk } from "../packages/evaluation/dist/topics/segment-errors.js";
import { createTagger } from "../packages/text/dist/joined/index.js";
import { here, peer, tablePrinter } from "./measure.js";

const [model, count = 30] = process.argv.slice(2);
const ontopic = await open({ threads: 1 });
const tag = createTagger(ontopic.resources.lexicon);
const texts = [];
for (const article of await new DataFolder().articles("testing", Number(count))) {
  const text = await joinPieces(tag, article.id, articlePieces(article, "prose"), "\n\n");
  if (text.segments.length > 1) texts.push({ ...text, units: [...text.document.sentences.subarray(1).keys()] });
}
const strings = texts.map(({ document }) => document.text);

/** The sentences at which chunks begin. White space is not counted, since LangChain rewrites it. */
function cutsOf({ text, sentences, ends }, chunks) {
  const places = Array.from(text.matchAll(/\S/g), ({ index }) => index);
  let seen = 0;
  return chunks.slice(0, -1).map((chunk) => {
    seen += chunk.replace(/\s/g, "").length;
    return sentences.subarray(1).findIndex((end) => ends[end - 1] > places[seen]);
  });
}

const row = tablePrinter(
  `${texts.length} articles`,
  "Splitter",
  "Pk",
  "WindowDiff",
  "Boundary F1",
  "Segments",
  "CPU seconds",
);
function report(name, chunks, seconds) {
  const outcomes = texts.map((text, i) =>
    outcomeOf(
      text,
      cutsOf(text.document, chunks[i]).filter((cut) => cut > 0),
    ),
  );
  const error = outcomes.reduce((sum, { reference, found }) => sum + pk(reference, found), 0) / texts.length;
  const cells = [error, ...otherCells(outcomes)].map((cell) => cell.toFixed?.(3) ?? cell);
  row(name, ...cells, seconds ?? "");
}

const cpuSeconds = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;
const [began, chunks] = [cpuSeconds(), []];
for (const text of strings) chunks.push((await ontopic.segment(text)).segments.map((segment) => segment.text));
report("segment", chunks, (cpuSeconds() - began).toFixed(1));
report(
  "No cuts",
  strings.map((text) => [text]),
);

const folder = mkdtempSync(join(tmpdir(), "ontopic-bench-"));
writeFileSync(join(folder, "texts.json"), JSON.stringify(strings));
const python = process.env.ONTOPIC_PYTHON ?? "python3";
for (const { name, options, chunks, seconds } of peer(
  python,
  here("peers/semantic_splitters.py"),
  model,
  join(folder, "texts.json"),
) ?? [])
  report(`${name} ${JSON.stringify(options)}`, chunks, seconds?.toFixed(1));
rmSync(folder, { recursive: true });

// Scores Lau and Baldwin's topics on part of Wikipedia, with ontopic and with gensim, and compares scores and times.
// Usage: ONTOPIC_PYTHON=python-with-gensim node bench/coherence.js [paragraph|document]
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readTextFile } from "../packages/core/dist/index.js";
import { readDocuments, strictly } from "../packages/corpus/dist/index.js";
import { DataFolder } from "../packages/evaluation/dist/index.js";
import { splitWords } from "../packages/lexicon/dist/index.js";
import { cV, npmi, umass } from "../packages/measures/dist/index.js";
import { buildIndex, cooccurrence, cutUnits, openIndex, plainAnalyzer } from "../packages/search/dist/index.js";
import { pearson } from "../packages/statistics/dist/index.js";

/** With the windows that gensim uses by default. */
const MEASURES = {
  npmi: { formula: npmi, window: 10 },
  umass: { formula: umass },
  "c-v": { formula: cV, window: 110 },
};

/** Writes the files that both sides read: a unit a line, and the ten-word topics whose words all occur. */
export async function prepare(data, folder, tokens, unit) {
  const [lines, vocabulary] = [[], new Set()];
  let size = 0;
  for await (const { text } of strictly(readDocuments([data.path("wikipedia")]))) {
    for (const words of cutUnits(text, unit).map(splitWords)) {
      if (words.length > 0) lines.push(words.join(" "));
      for (const word of words) vocabulary.add(word);
      size += words.length;
    }
    if (size >= tokens) break;
  }
  const topics = (await data.ratedTopics())
    .map(({ words }) => words.slice(0, 10))
    .filter((words) => new Set(words).size === 10 && words.every((word) => vocabulary.has(word)));
  const paths = [join(folder, "corpus.txt"), join(folder, "topics.txt")];
  writeFileSync(paths[0], lines.join("\n"));
  writeFileSync(paths[1], topics.map((words) => words.join(" ")).join("\n"));
  return { paths, topics, size };
}

/** Scoring is timed from opening the index, so it includes reading and verifying it. */
async function runOntopic(corpus, topics, index) {
  let began = performance.now();
  const texts = (await readTextFile(corpus)).split("\n").map((text, line) => ({ id: String(line), text }));
  await buildIndex(texts, index, { analyzer: plainAnalyzer, unit: "document" });
  const [scores, seconds] = [{}, { build: (performance.now() - began) / 1000 }];
  for (const [name, { formula, window }] of Object.entries(MEASURES)) {
    began = performance.now();
    const counts = await openIndex(index, { analyzers: [plainAnalyzer], window });
    scores[name] = [];
    for (const topic of topics) scores[name].push(formula(await cooccurrence(counts, topic, { chain: false })));
    seconds[name] = (performance.now() - began) / 1000;
  }
  return { scores, seconds };
}

function runGensim(python, paths) {
  const script = fileURLToPath(new URL("peers/gensim_coherence.py", import.meta.url));
  const { status, stdout, stderr, error } = spawnSync(python, [script, ...paths], { encoding: "utf8" });
  return status === 0 ? JSON.parse(stdout) : { missing: error?.message ?? stderr.trim().split("\n").at(-1) };
}

/**
 * Returns a row a measure, with times in seconds. gensim's time leaves out reading the corpus and making its dictionary;
 * our build includes reading. Without gensim, `gensim.missing` says why, and the rows hold our times alone.
 */
export async function compareCoherence({ data, tokens = 3_300_000, unit = "paragraph", python } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "ontopic-bench-"));
  try {
    const { paths, topics, size } = await prepare(new DataFolder(data), folder, tokens, unit);
    const ours = await runOntopic(paths[0], topics, join(folder, "index"));
    const { scores, seconds, ...gensim } = runGensim(python ?? process.env.ONTOPIC_PYTHON ?? "python3", paths);
    const rows = Object.keys(MEASURES).map((measure) => {
      const row = { measure, build: ours.seconds.build, score: ours.seconds[measure] };
      if (!scores) return row;
      const differences = scores[measure].map((score, i) => Math.abs(score - ours.scores[measure][i]));
      return {
        ...row,
        gensim: seconds[measure],
        ratioWithBuild: seconds[measure] / (row.build + row.score),
        ratioOnceBuilt: seconds[measure] / row.score,
        r: pearson(ours.scores[measure], scores[measure]).r,
        meanDifference: differences.reduce((sum, difference) => sum + difference) / differences.length,
        largestDifference: Math.max(...differences),
      };
    });
    return { tokens: size, topics: topics.length, unit, gensim, rows };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { rows, ...setting } = await compareCoherence({ unit: process.argv[2] });
  const rounded = (_, value) => (typeof value === "number" ? Number(value.toPrecision(4)) : value);
  console.log(setting);
  console.table(JSON.parse(JSON.stringify(rows, rounded)));
}

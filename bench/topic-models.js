// Scores five topic models from Python, with ontopic and with gensim. It needs a Python that has both.
// Usage: ONTOPIC_PYTHON=python node bench/topic-models.js [stackoverflow|bbc|wikipedia]...
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { CLASSED_CORPORA, classedTexts } from "../packages/evaluation/dist/data/classed-corpora.js";
import { DataFolder } from "../packages/evaluation/dist/index.js";
import { prepare } from "./coherence.js";
import { here, peer, short, tablePrinter } from "./measure.js";

/** The NMF models of 5 to 80 topics, and the texts as scikit-learn tokenised them. */
async function classedInputs(data, name, folder) {
  const texts = (await classedTexts(data, name)).map(
    ({ text }) => text.toLowerCase().match(/[\p{L}\p{N}_]{2,}/gu) ?? [],
  );
  const contests = readFileSync(here("../packages/evaluation/data/model-contests.jsonl"), "utf8").trim().split("\n");
  const { models } = contests.map((line) => JSON.parse(line)).find(({ corpus }) => corpus === name);
  const lists = models
    .filter(({ method }) => method === "nmf")
    .map(({ topics }) => topics.map((words) => words.split(" ")));
  const paths = [join(folder, "corpus.txt"), join(folder, "models.json")];
  writeFileSync(paths[0], texts.map((words) => words.join(" ")).join("\n"));
  writeFileSync(paths[1], JSON.stringify(lists));
  return { paths, tokens: texts.flat().length };
}

/** A million words of paragraphs, and Lau and Baldwin's topics dealt into models of the same sizes. */
async function wikipediaInputs(data, folder) {
  const { paths, topics, size } = await prepare(data, folder, 1_000_000, "paragraph");
  writeFileSync(paths[1], JSON.stringify([5, 10, 20, 40, 80].map((count) => topics.slice(count, 2 * count))));
  return { paths, tokens: size };
}

export async function compareModelChoice(data, names = [...CLASSED_CORPORA, "wikipedia"]) {
  const columns = ["Corpus", "Tokens", "Way", "Seconds", "CPU seconds", "Times ontopic's CPU"];
  const row = tablePrinter("Five topic models from Python, start and index included", ...columns);
  for (const name of names) {
    const folder = mkdtempSync(join(tmpdir(), "ontopic-bench-"));
    try {
      const { paths, tokens } = await (name === "wikipedia"
        ? wikipediaInputs(data, folder)
        : classedInputs(data, name, folder));
      const python = [`ONTOPIC_CACHE=${folder}`, process.env.ONTOPIC_PYTHON ?? "python3"];
      let ours;
      for (const way of ["ontopic", "u_mass", "c_v"]) {
        const time = peer("env", ...python, here("peers/model_choice.py"), ...paths, way);
        if (!time) return;
        ours ??= time;
        row(name, short(tokens), way, time.seconds.toFixed(2), time.cpu.toFixed(2), (time.cpu / ours.cpu).toFixed(1));
      }
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  await compareModelChoice(new DataFolder(), process.argv.length > 2 ? process.argv.slice(2) : undefined);

// npm run bench -- [TABLE...] [--data DIR] [--release DIR] [--encoder DIR] [--model2vec NAME|DIR]
// [--format NAME] [--runs N] [--words N]... [--scale X]
// Prints Markdown tables. Peers run in the Python that ONTOPIC_PYTHON names. --release names a built checkout to set beside
// this one, in `sizes`, `kinds` and `huge`; --format, --runs and --words are for `sizes`. --scale 0.02 shrinks the inputs, for a trial.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { choose, lazy } from "../packages/core/dist/index.js";
import { DataFolder } from "../packages/evaluation/dist/index.js";
import { compareCoherence } from "./coherence.js";
import { writeInputs } from "./inputs.js";
import { fastest, here, peer, short, tablePrinter, timeCommand, timeNode } from "./measure.js";
import { compareWithRelease } from "./releases.js";
import { timeSensePairs } from "./sense-pairs.js";
import { compareModelChoice } from "./topic-models.js";

/** Perl's WordNet::Similarity is not run: this is its rate on `lesk` as measured on a machine of the same kind. */
const PERL_LESK = 200;
const TEXT_COMMANDS = ["score", "segment", "wsd"];
/** In characters. */
const CHUNK_SIZE = 1600;

const { values, positionals } = parseArgs({
  options: {
    data: { type: "string" },
    encoder: { type: "string" },
    model2vec: { type: "string", default: "minishlab/potion-base-32M" },
    release: { type: "string" },
    format: { type: "string", default: "jsonl" },
    runs: { type: "string", default: "3" },
    words: { type: "string", multiple: true, default: ["4000", "20000", "200000", "2000000"] },
    scale: { type: "string", default: "1" },
  },
  allowPositionals: true,
});
const scaled = (size) => Math.ceil(size * Number(values.scale));
const python = process.env.ONTOPIC_PYTHON ?? "python3";
const data = new DataFolder(values.data);
const folder = mkdtempSync(join(tmpdir(), "ontopic-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
const input = await writeInputs(data, folder, scaled);
const sensePairs = lazy(() => timeSensePairs(data));
const nltk = lazy(async () => {
  writeFileSync(join(folder, "keys"), (await sensePairs()).keys.join("\n"));
  return peer(
    python,
    here("peers/nltk_peer.py"),
    data.path("wordnet", "../.."),
    join(folder, "keys"),
    input.article.path,
  );
});
const times = (ours, theirs) => (theirs ? `${short(ours / theirs)}×` : "–");
const jsonl = (...args) => timeCommand(...args, "--format", "jsonl");

const counted = (count, unit) => `${count.toLocaleString("en")} ${unit}`;

const TABLES = {
  sizes() {
    const runs = Number(values.runs);
    const texts = values.words.map(scaled).map((words) => ({
      label: counted(words, "words"),
      args: [input.ofWords(words).path],
      runs: words < 1e6 ? runs : 1,
    }));
    const inputs = [{ label: "one sentence", args: [input.sentence.path], runs }, ...texts];
    const jobs = [
      { label: "one list", args: ["group", "judge", "jury", "prison", "banana"], runs },
      { label: counted(input.fewGroups.records, "lists"), args: ["group", "--file", input.fewGroups.path], runs },
      ...TEXT_COMMANDS.flatMap((name) => inputs.map((job) => ({ ...job, args: [name, ...job.args] }))),
    ].map((job) => ({ ...job, args: [...job.args, "--format", values.format] }));
    compareWithRelease(`Whole command, with \`--format ${values.format}\``, jobs, values.release);
  },

  kinds() {
    const kinds = [
      ["one document of 1 MB", input.megabyte.path],
      ["a manual in Markdown", data.path("manual")],
      ["transcripts of meetings", input.meetings.path],
      [counted(input.fewTiny.records, "sentences, a record each"), input.fewTiny.path],
    ];
    const jobs = TEXT_COMMANDS.flatMap((name) =>
      kinds.map(([label, path]) => ({ label, args: [name, path, "--format", "jsonl"], runs: Number(values.runs) })),
    );
    compareWithRelease("Other kinds of text, whole command", jobs, values.release);
  },

  chunks() {
    const title = `Chunks of at most ${CHUNK_SIZE} characters, whole process`;
    const row = tablePrinter(title, "Words", "Way", "Seconds", "Of which loading", "CPU s", "Times ontopic's seconds");
    for (const words of [20_000, 200_000].map(scaled)) {
      const { path } = input.ofWords(words);
      const ours = jsonl("segment", path, "--max-size", CHUNK_SIZE);
      for (const [way, time] of [
        ["`segment --max-size`", ours],
        ["Chonkie's semantic chunker", peer(python, here("peers/chunkers.py"), path, CHUNK_SIZE, values.model2vec)],
        ["LangChain's recursive splitter", peer(python, here("peers/chunkers.py"), path, CHUNK_SIZE)],
      ]) {
        if (!time) continue;
        const figures = [time.seconds, time.loading, time.cpu, time.seconds / ours.seconds];
        row(short(words), way, ...figures.map((figure) => figure?.toFixed(2) ?? "–"));
      }
    }
  },

  semantic() {
    if (!values.encoder) return console.log("\n(The semantic splitters are left out: give --encoder MODEL_FOLDER.)");
    execFileSync(process.execPath, [here("semantic-splitters.js"), values.encoder, scaled(30)], {
      stdio: "inherit",
      env: { ...process.env, ONTOPIC_DATA: data.root },
    });
  },

  server() {
    const columns = ["Call", "Takes", "Longest hold of the event loop", "Until an abort is noticed"];
    const row = tablePrinter("A first call on a 1 MB text, in milliseconds", ...columns);
    for (const method of ["score", "segment", "disambiguate"]) {
      const { call, held, abort } = timeNode([here("event-loop.js"), method, input.megabyte.path]);
      row(`\`${method}\``, ...[call, held, abort].map((time) => time?.toFixed(0) ?? "never"));
    }
  },

  async start() {
    const theirs = (await nltk())?.start;
    const row = tablePrinter(
      `Start to first answer (NLTK's first look-up: ${theirs?.toFixed(2) ?? "–"} s)`,
      "Command",
      "Seconds",
      "MB",
      "Against NLTK",
    );
    const commands = [
      ["similarity", "car", "bus"],
      ["group", "judge", "jury", "prison", "banana"],
      ["count", "judge", "jury"],
      ...["score", "wsd", "segment"].map((name) => [name, input.sentence.path]),
      ["similarity", "car", "bus", "--wordnet", data.path("wordnet")],
    ];
    for (const args of commands) {
      const { seconds, megabytes } = fastest(5, () => timeCommand(...args));
      row(
        `\`${args.map((argument) => argument.replace(/.*[\\/]/, "")).join(" ")}\``,
        seconds.toFixed(2),
        megabytes,
        times(1 / seconds, theirs && 1 / theirs),
      );
    }
  },

  async pairs() {
    const theirs = { ...(await nltk()), lesk: PERL_LESK };
    const common = (await timeSensePairs(data, 5)).rates;
    const columns = ["Measure", "Common senses", "All senses", "NLTK on all (Perl for `lesk`)", "Ratio"];
    const row = tablePrinter("Noun sense pairs a second, one thread", ...columns);
    for (const [name, rate] of Object.entries((await sensePairs()).rates)) {
      row(
        `\`${name}\``,
        short(common[name]),
        short(rate),
        theirs[name] ? short(theirs[name]) : "–",
        times(rate, theirs[name]),
      );
    }
  },

  async batches() {
    const theirs = await nltk();
    const columns = [
      "Command",
      "Unit",
      "A second",
      "Through the API",
      "On a tenth of it",
      "Time for ten times",
      "Two threads over one",
      "MB",
      "Against NLTK",
    ];
    const row = tablePrinter(
      `Batches, whole process (${short(input.large.tokens)} tokens; ${short(input.largeGroups.records)} groups; ${short(input.largePairs.records)} pairs)`,
      ...columns,
    );
    const batches = [
      [["score"], "scoreAll", "tokens", input.small, input.large],
      [["wsd"], "disambiguateAll", "words", input.small, input.large, theirs?.wsd],
      [
        ["segment"],
        "segmentAll",
        "tokens",
        input.small,
        input.large,
        theirs && input.article.tokens / theirs.tilingSeconds,
      ],
      [["group", "--file"], "groupAll", "records", input.smallGroups, input.largeGroups],
      [["similarity", "--file"], "similarityAll", "records", input.smallPairs, input.largePairs],
    ];
    for (const [args, method, unit, small, large, peerRate] of batches) {
      const [tenth, whole, alone] = [
        jsonl(...args, small.path),
        jsonl(...args, large.path),
        jsonl(...args, large.path, "--threads", "1"),
      ];
      const api = timeNode([here("through-api.js"), method, large.path]);
      const rate = large[unit] / whole.seconds;
      const growth = (10 * (small[unit] / tenth.seconds)) / rate;
      const rates = [rate, large[unit] / api.seconds, small[unit] / tenth.seconds].map(short);
      row(
        `\`${args[0]}\``,
        unit,
        ...rates,
        `${growth.toFixed(1)}×`,
        `${(alone.seconds / whole.seconds).toFixed(2)}×`,
        whole.megabytes,
        times(rate, peerRate),
      );
    }
  },

  paths() {
    const row = tablePrinter("Other paths, whole command", "Work", "Seconds", "MB");
    const few = `${short(input.few.tokens)} tokens`;
    const paths = [
      [`\`score --measures all\`, ${few}`, () => jsonl("score", input.few.path, "--measures", "all")],
      ...["dictionary", "mihalcea", "jcn", "lesk"].map((method) => [
        `\`wsd --method ${method}\`, ${few}`,
        () => jsonl("wsd", input.few.path, "--method", method),
      ]),
      ...["score", "wsd"].flatMap((name) =>
        ["table", "json", "csv", "html"].map((format) => [
          `\`${name} --format ${format}\`, ${few}`,
          () => timeCommand(name, input.few.path, "--format", format),
        ]),
      ),
      [
        `\`similarity\`, ${scaled(500)} pairs of words with 15 senses or more`,
        () => jsonl("similarity", "--file", input.polysemous.path),
      ],
      [
        `\`group --measures homogeneity\`, ${counted(input.largeGroups.records, "groups")}`,
        () => jsonl("group", "--file", input.largeGroups.path, "--measures", "homogeneity"),
      ],
      [`\`group\`, ${counted(scaled(1000), "words")}`, () => jsonl("group", "--file", input.longGroup.path)],
      [`\`score\`, ${counted(scaled(100_000), "one-sentence documents")}`, () => jsonl("score", input.tiny.path)],
    ];
    for (const [label, run] of paths) {
      const { seconds, megabytes } = run();
      row(label, seconds.toFixed(1), megabytes);
    }
  },

  huge() {
    const label = `${scaled(50e6) / 1e6} MB`;
    const jobs = TEXT_COMMANDS.map((name) => ({ label, args: [name, input.huge.path, "--format", "jsonl"] }));
    compareWithRelease("One document, whole command", jobs, values.release);
  },

  models: () => compareModelChoice(data),

  async coherence() {
    const { tokens, topics, rows } = await compareCoherence({ data: data.root, tokens: scaled(3_300_000) });
    const columns = ["Measure", "Build, s", "Scoring, s", "gensim, s", "Ratio with the build", "Ratio once built"];
    const row = tablePrinter(`Coherence of ${topics} topics on ${short(tokens)} tokens, through the API`, ...columns);
    for (const { measure, build, score, gensim } of rows) {
      row(
        `\`${measure}\``,
        build.toFixed(2),
        score.toFixed(3),
        gensim?.toFixed(1) ?? "–",
        times(gensim, gensim && build + score),
        times(gensim, gensim && score),
      );
    }
  },

  index() {
    const row = tablePrinter("`index build --unit paragraph`", "Corpus", "Seconds", "MB");
    for (const copies of new Set([1, scaled(10)])) {
      const { seconds, megabytes } = timeCommand(
        "index",
        "build",
        ...Array(copies).fill(data.path("wikipedia")),
        "--unit",
        "paragraph",
        "--out",
        join(folder, "index"),
      );
      row(`${copies} × 103 MB of Wikipedia`, seconds.toFixed(1), megabytes);
    }
  },
};

console.log(`Node ${process.version} on ${availableParallelism()} cores: ${cpus()[0].model}`);
for (const name of positionals.length > 0 ? positionals : Object.keys(TABLES))
  await TABLES[choose("table", name, Object.keys(TABLES))]();

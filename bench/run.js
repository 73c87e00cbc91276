// npm run bench -- [SECTION...] [--data DIR]. Prints Markdown tables. Peers run in the Python that ONTOPIC_PYTHON names.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { choose, lazy } from "../packages/core/dist/index.js";
import { DataFolder } from "../packages/evaluation/dist/index.js";
import { compareCoherence } from "./coherence.js";
import { writeInputs } from "./inputs.js";
import { fastest, here, peer, short, tablePrinter, timeCommand, timeNode } from "./measure.js";
import { timeSensePairs } from "./sense-pairs.js";
import { compareModelChoice } from "./topic-models.js";

/** Perl's WordNet::Similarity is not run: this is its rate on `lesk` as measured on a machine of the same kind. */
const PERL_LESK = 200;

const { values, positionals } = parseArgs({ options: { data: { type: "string" } }, allowPositionals: true });
const data = new DataFolder(values.data);
const folder = mkdtempSync(join(tmpdir(), "ontopic-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
const input = await writeInputs(data, folder);
const sensePairs = lazy(() => timeSensePairs(data));
const nltk = lazy(async () => {
  writeFileSync(join(folder, "keys"), (await sensePairs()).keys.join("\n"));
  return peer(
    process.env.ONTOPIC_PYTHON ?? "python3",
    here("peers/nltk_peer.py"),
    data.path("wordnet", "../.."),
    join(folder, "keys"),
    input.article.path,
  );
});
const times = (ours, theirs) => (theirs ? `${short(ours / theirs)}×` : "–");
const jsonl = (...args) => timeCommand(...args, "--format", "jsonl");

const SECTIONS = {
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
        "`similarity`, 500 pairs of words with 15 senses or more",
        () => jsonl("similarity", "--file", input.polysemous.path),
      ],
      [
        "`group --measures homogeneity`, 50,000 groups",
        () => jsonl("group", "--file", input.largeGroups.path, "--measures", "homogeneity"),
      ],
      ["`group`, 1,000 words", () => jsonl("group", "--file", input.longGroup.path)],
      ["`score`, 100,000 one-sentence documents", () => jsonl("score", input.tiny.path)],
    ];
    for (const [label, run] of paths) {
      const { seconds, megabytes } = run();
      row(label, seconds.toFixed(1), megabytes);
    }
  },

  huge() {
    const row = tablePrinter("One 50 MB document, whole command", "Command", "Seconds", "MB");
    for (const name of ["score", "segment", "wsd"]) {
      const { seconds, megabytes } = jsonl(name, input.huge.path);
      row(`\`${name}\``, seconds.toFixed(1), megabytes);
    }
  },

  models: () => compareModelChoice(data),

  async coherence() {
    const { tokens, topics, rows } = await compareCoherence({ data: data.root });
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
    for (const copies of [1, 10]) {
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
for (const name of positionals.length > 0 ? positionals : Object.keys(SECTIONS))
  await SECTIONS[choose("section", name, Object.keys(SECTIONS))]();

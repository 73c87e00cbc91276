// Compares the sentence splitter and the tagger with other libraries, on the English Web Treebank.
//   npm install --prefix PEERS wink-nlp wink-eng-lite-web-model compromise sbd
//   node bench/tagging.js --data DIR [--peers PEERS] [--part dev]
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { DataFolder } from "../packages/evaluation/dist/index.js";
import { openLexicon } from "../packages/lexicon/dist/index.js";
import { createTagger } from "../packages/text/dist/index.js";
import { textPeers } from "./peers/text-peers.js";

const string = { type: "string" };
const { values } = parseArgs({ options: { data: string, peers: string, part: { ...string, default: "test" } } });
const gold = await new DataFolder(values.data).webText(values.part);

/** By `Tag`. Names count as nouns and auxiliaries as verbs, as the libraries draw those lines differently. */
const CLASSES = ["NOUN", "VERB", "ADJ", "ADV", "NOUN", "VERB"];

/** What every system gives: the offsets at which sentences open, and a map from offsets to tokens. */
function analysisOf({ starts, ends, tags, lemmas, vocabulary, sentences }) {
  const token = (i) => ({ end: ends[i], pos: CLASSES[tags[i]], lemma: vocabulary[lemmas[i]], tag: tags[i] });
  return {
    openings: Array.from(sentences.subarray(0, -1), (first) => starts[first]),
    tokens: new Map(Array.from(starts, (start, i) => [start, token(i)])),
  };
}

const percent = (part, whole) => Number(((100 * part) / whole).toFixed(1));

/** Only cuts inside a paragraph count: those between paragraphs are given. */
function cutF1(texts, right, found) {
  let [both, all] = [0, 0];
  texts.forEach((text, i) => {
    const inside = ({ openings }) => new Set(openings.filter((at) => at > 0 && text[at - 1] !== "\n"));
    const [wanted, got] = [inside(right[i]), inside(found[i])];
    both += [...got].filter((at) => wanted.has(at)).length;
    all += wanted.size + got.size;
  });
  return percent(2 * both, all);
}

const texts = gold.map(({ text }) => text);
const right = gold.map(analysisOf);
// As speech recognition writes, and with the same offsets.
const bare = texts.map((text) => text.replace(/[A-Z]/g, (c) => c.toLowerCase()).replace(/[.,;:!?"()]/g, " "));
const rightBare = right.map(({ openings }, i) => ({
  openings: openings.map((at) => at + Math.max(0, bare[i].slice(at).search(/\S/))),
}));

const tag = createTagger(await openLexicon());
const systems = {
  ontopic: (text) => analysisOf(tag({ id: "", text })),
  ...textPeers(values.peers && createRequire(resolve(values.peers, "peers.js"))),
};

// The content words, but for those inside ontopic's multiword terms and compounds, which have one tag for all.
const asked = texts.map((text, i) => {
  const spans = [...systems.ontopic(text).tokens].filter(([start, { end }]) => /[\s-]/.test(text.slice(start, end)));
  const isJoined = (at) => spans.some(([start, { end }]) => at >= start && at < end);
  return [...right[i].tokens].filter(([at, { tag }]) => tag <= 4 && !isJoined(at));
});

const table = {};
for (const [name, analyse] of Object.entries(systems)) {
  const started = process.cpuUsage();
  const found = texts.map(analyse);
  const { user, system } = process.cpuUsage(started);
  const share = (key) =>
    percent(
      asked.flatMap((words, i) => words.filter(([at, word]) => found[i].tokens.get(at)?.[key] === word[key])).length,
      asked.flat().length,
    );
  table[name] = {
    "sentences, F1": cutF1(texts, right, found),
    "without stops, F1": cutF1(bare, rightBare, bare.map(analyse)),
    ...(found[0].tokens && { "content tags": share("pos"), lemmas: share("lemma") }),
    "CPU ms": Math.round((user + system) / 1000),
  };
}
console.table(table);

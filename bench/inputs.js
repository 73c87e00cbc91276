import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Random } from "../packages/core/dist/index.js";
import { isContent } from "../packages/corpus/dist/index.js";
import { readMeetings } from "../packages/evaluation/dist/data/meetings.js";
import { openLexicon } from "../packages/lexicon/dist/index.js";
import { createTagger } from "../packages/text/dist/index.js";

const lines = (records) => records.map((record) => `${record}\n`).join("");

/** Whole articles, and the start of one more, that make `words` words. */
function* firstWords(articles, words) {
  let left = words;
  for (const { id, text } of articles) {
    if (left <= 0) return;
    const own = text.match(/\S+\s*/g) ?? [];
    yield JSON.stringify({ id, text: own.slice(0, left).join("") });
    left -= own.length;
  }
}

/**
 * Writes the inputs, all from Wikipedia articles and meetings that nothing was fitted on. Each has a path and its size in units.
 * `scaled` shrinks the sizes for a trial run.
 */
export async function writeInputs(data, folder, scaled) {
  const lexicon = await openLexicon();
  const { wordnet } = lexicon;
  const tag = createTagger(lexicon);
  const random = new Random(1);
  const articles = await data.articles("testing", scaled(4000));
  const write = (name, content, size) => {
    writeFileSync(join(folder, name), content);
    return { path: join(folder, name), ...size };
  };
  const shuffled = random.sample(articles, articles.length);
  const sample = shuffled.slice(0, scaled(1000)).map(tag);
  const sizeOf = (documents) => ({
    tokens: documents.reduce((sum, { tags }) => sum + tags.length, 0),
    words: documents.reduce((sum, { tags }) => sum + tags.filter(isContent).length, 0),
  });
  const corpus = (name, documents) =>
    write(name, lines(documents.map(({ id, text }) => JSON.stringify({ id, text }))), sizeOf(documents));

  // Groups and pairs are nouns of one article, each as likely as it is frequent there.
  const nouns = sample
    .map(({ lemmas, tags, vocabulary }) =>
      [...lemmas]
        .filter((_, i) => tags[i] === 0)
        .map((id) => vocabulary[id])
        .filter((lemma) => /^\w+$/.test(lemma) && wordnet.word(lemma) !== null),
    )
    .filter((words) => new Set(words).size > 50);
  function draw(count) {
    const [words, from] = [new Set(), random.pick(nouns)];
    while (words.size < count) words.add(random.pick(from));
    return [...words].join(" ");
  }
  const lists = (name, records, count) =>
    write(name, lines(Array.from({ length: scaled(records) }, () => draw(count))), { records: scaled(records) });
  const polysemous = [...new Set(nouns.flat())].filter((lemma) => wordnet.senseCount(wordnet.word(lemma)) >= 15);
  const sentences = articles
    .slice(0, 1500)
    .flatMap(({ text }) => text.split(/(?<=\.) |\n/))
    .slice(0, scaled(100_000));
  const huge = articles
    .map(({ text }) => text)
    .join("\n\n")
    .slice(0, scaled(50e6));
  const records = (name, texts) =>
    write(name, lines(texts.map((text) => JSON.stringify({ text }))), { records: texts.length });
  const meetings = (await readMeetings(data, "testing")).slice(0, scaled(20));
  const paragraphs = sample.find(({ tags }) => tags.length > 4000 && tags.length < 6000) ?? sample[0];
  return {
    sentence: write("sentence.txt", "We fished from the bank of the river until the sun went down."),
    article: write("article.txt", paragraphs.text.replaceAll("\n", "\n\n"), sizeOf([paragraphs])),
    few: corpus("few.jsonl", sample.slice(0, scaled(20))),
    small: corpus("small.jsonl", sample.slice(0, scaled(100))),
    large: corpus("large.jsonl", sample),
    tiny: records("tiny.jsonl", sentences),
    fewTiny: records("few-tiny.jsonl", sentences.slice(0, scaled(10_000))),
    meetings: records(
      "meetings.jsonl",
      meetings.map(({ turns }) => lines(turns.map(({ speaker, text }) => `${speaker}: ${text}`))),
    ),
    huge: write("huge.txt", huge),
    megabyte: write("megabyte.txt", huge.slice(0, 1e6)),
    ofWords: (words) => write(`${words}-words.jsonl`, lines([...firstWords(shuffled, words)])),
    fewGroups: lists("few-groups.txt", 500, 10),
    smallGroups: lists("small-groups.txt", 5000, 10),
    largeGroups: lists("large-groups.txt", 50_000, 10),
    smallPairs: lists("small-pairs.txt", 2000, 2),
    largePairs: lists("large-pairs.txt", 20_000, 2),
    polysemous: write(
      "polysemous.txt",
      lines(Array.from({ length: scaled(500) }, () => random.sample(polysemous, 2).join(" "))),
    ),
    longGroup: write("long-group.txt", random.sample([...new Set(nouns.flat())], scaled(1000)).join(" ")),
  };
}

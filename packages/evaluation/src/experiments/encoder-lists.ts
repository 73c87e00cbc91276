import { isContent, rawText } from "@ontopic/corpus";
import { builtinCounts } from "@ontopic/similarity";
import { auc, type Cell, pearson, sum } from "@ontopic/statistics";
import { inAnyLanguage } from "@ontopic/text";
import { groupFit, readGroup } from "@ontopic/topics";
import { ENGLISH_TOPICS, foreignReader } from "@ontopic/topics/research";
import { dot } from "@ontopic/vectors";
import { CLASSED_CORPORA } from "../data/classed-corpora.js";
import type { RatedTopic } from "../data/data-folder.js";
import type { AskedParagraph } from "../data/xquad.js";
import { average, meanCosine } from "../figures.js";
import { halfOf, RATED_LENGTHS } from "../fitting/homogeneity.js";
import { dealt, type Lists, modelLists } from "../fitting/model-lists.js";
import { wordPools } from "../fitting/non-topics.js";
import { another } from "../focus/lines.js";
import { type Bench, column, inTurn } from "./encoder-bench.js";
import { type Puzzle, puzzlesFrom } from "./odd-word-out.js";

const [LIST_WORDS, NOUN_PAIRS, SHUFFLES, PUZZLES_A_LIST] = [10, 1000, 4, 5];
/** The floors of the bands "a loose topic", and of the one above "no topic". */
const [A_TOPIC, SOME_TOPIC] = [0.6, 0.35];
/** In letters: words that begin alike are counted as one. */
const STEM = 5;

interface ListBench extends Bench {
  /** The encoder reads English lists as it reads foreign ones, which the product never has it do. */
  isForced?: boolean;
}

/** Each list's homogeneity and odd word: by default, with the encoder, and by its plain cosines. */
async function judged({ lexicon, encoder, isForced }: ListBench, lists: Lists) {
  const resources = { lexicon, counts: builtinCounts(lexicon) };
  const results = await inTurn(lists, async (words) => {
    const vectors = await encoder.encode(words);
    const fits = vectors.map((one) => sum(vectors.map((other) => dot(one, other))));
    const options = isForced ? { reader: await foreignReader(encoder, words, {}, ENGLISH_TOPICS) } : { encoder };
    return [
      await groupFit(resources, await readGroup(resources, words)),
      await groupFit(resources, await readGroup(resources, words, options)),
      { homogeneity: meanCosine(vectors), outlier: words[fits.indexOf(Math.min(...fits))], parts: [] },
    ];
  });
  return [0, 1, 2].map((method) => column(results, method));
}

const scores = async (bench: Bench, lists: Lists) =>
  (await judged(bench, lists)).map((results) => results.map(({ homogeneity }) => homogeneity ?? 0));

/** The plain cosine has no bands. */
const shares = (byMethod: number[][], holds: (score: number) => boolean): Cell[] =>
  byMethod.map((some, method) => (method < 2 ? average(some.map((score) => Number(holds(score)))) : null));

async function shuffleRows(bench: Bench, name: string, lists: { real: Lists; shuffled: Lists }): Promise<Cell[][]> {
  const [real, shuffled] = [await scores(bench, lists.real), await scores(bench, lists.shuffled)];
  return [
    [
      `${name} against shuffles, AUC`,
      ...real.map((some, method) => ({ value: auc(some, shuffled[method]!), n: some.length })),
    ],
    [`${name} under ${SOME_TOPIC}`, ...shares(real, (score) => score < SOME_TOPIC)],
    [`${name}, shuffled, at ${SOME_TOPIC} or more`, ...shares(shuffled, (score) => score >= SOME_TOPIC)],
  ];
}

async function oddWordCells(bench: Bench, puzzles: readonly Puzzle[]): Promise<Cell[]> {
  const answers = await judged(
    bench,
    puzzles.map(({ words }) => words),
  );
  return answers.map((some) => average(some.map(({ outlier }, i) => Number(outlier === puzzles[i]!.odd))));
}

export async function englishListRows(given: Bench, all: readonly RatedTopic[]): Promise<Cell[][]> {
  const bench = { ...given, isForced: true };
  const { lexicon, random } = bench;
  const topics = halfOf(all, "testing");
  const models = await inTurn(CLASSED_CORPORA, async (name) =>
    shuffleRows(bench, `Topics of ${name}`, await modelLists(name, random)),
  );
  const rated = await scores(
    bench,
    topics.map(({ words }) => words.slice(0, LIST_WORDS)),
  );
  const ratings = topics.map(({ ratings }) => ratings[RATED_LENGTHS.indexOf(LIST_WORDS)]!);
  const { nouns } = wordPools(lexicon, []);
  const pairs = await scores(
    bench,
    Array.from({ length: NOUN_PAIRS }, () => random.sample(nouns, 2)),
  );
  return [
    ...models.flat(),
    ["People's ratings, r", ...rated.map((some) => ({ value: pearson(some, ratings)?.r ?? null, n: some.length }))],
    ["The odd word out", ...(await oddWordCells(bench, puzzlesFrom(topics, random)))],
    [`Two nouns drawn at random, at ${A_TOPIC} or more`, ...shares(pairs, (score) => score >= A_TOPIC)],
  ];
}

/** Each article's leading words by tf-idf, as it first writes them. */
export async function keywordLists({ tag }: Bench, articles: AskedParagraph[][]): Promise<string[][]> {
  const spread = new Map<string, number>();
  const bags = await inTurn(articles, async (article) => {
    const { tags, starts, ends, prose } = inAnyLanguage(
      tag(await rawText("text", article.map(({ text }) => text).join("\n\n"))),
    );
    const bag = new Map<string, { word: string; uses: number }>();
    for (const [token, kind] of tags.entries()) {
      const word = prose.slice(starts[token], ends[token]);
      if (!isContent(kind) || !/^\p{L}{3,}$/u.test(word)) continue;
      const stem = word.toLowerCase().slice(0, STEM);
      const seen = bag.get(stem) ?? { word, uses: 0 };
      if (seen.uses++ === 0) spread.set(stem, (spread.get(stem) ?? 0) + 1);
      bag.set(stem, seen);
    }
    return bag;
  });
  return bags.map((bag) =>
    Array.from(bag, ([stem, { word, uses }]) => ({ word, weight: uses * Math.log(bags.length / spread.get(stem)!) }))
      .sort((a, b) => b.weight - a.weight)
      .slice(0, LIST_WORDS)
      .map(({ word }) => word),
  );
}

export async function keywordRows(bench: Bench, articles: AskedParagraph[][]): Promise<Cell[][]> {
  const { random } = bench;
  const real = await keywordLists(bench, articles);
  const shuffled = Array.from({ length: SHUFFLES }, () => dealt(real, random)).flat();
  const puzzles = real.flatMap((own) =>
    Array.from({ length: PUZZLES_A_LIST }, () => {
      const odd = random.pick(another(real, own, random).filter((word) => !own.includes(word)));
      return { words: random.sample([...own.slice(0, LIST_WORDS / 2), odd]), odd };
    }),
  );
  const merged = real.map((own) =>
    [own, another(real, own, random)].flatMap((words) => words.slice(0, LIST_WORDS / 2)),
  );
  const withParts = async (lists: Lists) =>
    shares(
      (await judged(bench, lists)).map((some) => some.map(({ parts }) => parts.length)),
      (parts) => parts > 0,
    );
  return [
    ...(await shuffleRows(bench, "Articles' keywords", { real, shuffled })),
    ["Keywords: the odd word out", ...(await oddWordCells(bench, puzzles))],
    ["Keywords of one article, with parts", ...(await withParts(real))],
    ["Keywords of two articles, with parts", ...(await withParts(merged))],
  ];
}

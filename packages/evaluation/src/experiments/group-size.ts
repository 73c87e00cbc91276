import { type Document, Tag } from "@ontopic/corpus";
import { createObserver } from "@ontopic/measures/research";
import type { Cell, Exhibit } from "@ontopic/statistics";
import { auc, pairedBootstrap, pearson } from "@ontopic/statistics";
import { withoutAmbiguity } from "../adjustment.js";
import type { Context } from "../context.js";
import type { Experiment } from "../experiment.js";
import { correlation, points } from "../figures.js";
import { handMadeMixes } from "../hand-made-sets.js";
import { COUNT_LIFT, scoreGroups, seriesName } from "../series.js";
import { topicFilterOfRun } from "../topic-filter/topic-word-rules.js";

const SIZES = [2, 3, 5, 10, 20, 30, 50];
const LARGEST = Math.max(...SIZES);

/** The most frequent topic nouns of each SemCor text that has enough for the largest group. */
async function leadingNouns(context: Context): Promise<string[][]> {
  const isTopic = await context.shared(topicFilterOfRun);
  const ofText = ({ tags, lemmas, vocabulary }: Document) => {
    const counts = new Map<string, number>();
    tags.forEach((tag, token) => {
      const lemma = vocabulary[lemmas[token]!]!;
      if (tag === Tag.noun && isTopic(lemma, "n")) counts.set(lemma, (counts.get(lemma) ?? 0) + 1);
    });
    return [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!).slice(0, LARGEST);
  };
  return (await context.data.semcor()).map(ofText).filter((nouns) => nouns.length === LARGEST);
}

async function bySize(context: Context): Promise<Exhibit[]> {
  const random = context.random();
  const texts = await leadingNouns(context);
  const pooled = texts.flat();
  const mixed = (size: number) => {
    const words = new Set<string>();
    while (words.size < size) words.add(random.pick(pooled));
    return [...words];
  };
  const groups = SIZES.flatMap((size) => [
    ...texts.map((nouns) => ({ size, pure: true, words: random.sample(nouns, size) })),
    ...texts.map(() => ({ size, pure: false, words: mixed(size) })),
  ]);
  const lineup = { counted: ["web-sim", COUNT_LIFT], product: ["homogeneity"] };
  const series = await scoreGroups(
    context,
    "Group sizes",
    groups.map(({ words }) => words),
    lineup,
  );
  const curves = series.map((one) => {
    const sign = one.measure === "web-sim" ? -1 : 1;
    const scores = (size: number, pure: boolean) =>
      one.values.flatMap((value, i) =>
        value !== null && groups[i]!.size === size && groups[i]!.pure === pure ? sign * value : [],
      );
    const figures = SIZES.map((size) => {
      const [pure, mixes] = [scores(size, true), scores(size, false)];
      return { value: auc(pure, mixes), n: pure.length + mixes.length };
    });
    return { ...one, name: seriesName(one), figures };
  });
  const title = "Telling one text's nouns from a mixture, by group size";
  return [
    {
      kind: "table",
      title,
      columns: ["Measure", ...SIZES.map((size) => `${size} words`)],
      rows: curves.map(({ name, figures }) => [name, ...figures]),
      caption:
        `AUC: 0.5 is chance. A group is drawn from the ${LARGEST} most frequent topic nouns of one SemCor text, or ` +
        "from those of all the texts, so both kinds have equally common words.",
    },
    {
      kind: "lines",
      title,
      x: "Words in the group",
      y: "AUC",
      points: curves
        .filter(({ measure }) => measure !== COUNT_LIFT)
        .flatMap(({ name, figures }) =>
          points(
            SIZES,
            figures.map(({ value }) => value),
            () => ({ series: name }),
          ),
        ),
    },
  ];
}

async function polysemyOffset(context: Context): Promise<Exhibit> {
  const ratedPairs = async (name: "RG-65" | "WS-353") =>
    (await context.data.wordPairs(name)).map(({ a, b, rating }) => ({ words: [a, b], expected: rating }));
  const sets = {
    "RG-65": await ratedPairs("RG-65"),
    "WS-353": await ratedPairs("WS-353"),
    "Hand-made sets": handMadeMixes(["ABCDE", "FGHJK"], context.random()),
  };
  const observer = createObserver(await context.resources());
  const rows: Cell[][] = [];
  for (const [name, cases] of Object.entries(sets)) {
    const groups = cases.map(({ words }) => words);
    const expected = cases.map((one) => one.expected);
    const ambiguities = await Promise.all(groups.map(async (words) => (await observer.group(words, [])).ambiguity.all));
    for (const { source, values } of await scoreGroups(context, name, groups, { counted: ["web-sim"] })) {
      const offset = withoutAmbiguity(values, ambiguities);
      const r = (scores: typeof values, sample: readonly number[]) =>
        pearson(
          sample.map((i) => expected[i]!),
          sample.map((i) => scores[i]!),
        )?.r ?? 0;
      const gain = pairedBootstrap(
        [...cases.keys()],
        (sample) => r(values, sample) - r(offset, sample),
        context.random(),
      );
      rows.push([name, source, correlation(expected, values), correlation(expected, offset), gain]);
    }
  }
  return {
    kind: "table",
    title: "web-sim before and after offsetting polysemy and sense entropy",
    columns: ["Set", "Counts", "Before", "After", "Gain"],
    rows,
    caption:
      "Pearson's r with the ratings, which should be negative. The gain is how much more negative it becomes, with a " +
      "paired bootstrap interval. It is 0 where neither effect is significant.",
  };
}

export const groupSize: Experiment = {
  title: "Group size and polysemy",
  description:
    "How many words can web-sim take, and does offsetting polysemy help? The similarity paper's open questions.",
  needs: ["semcor", "word-pairs"],
  counts: true,
  run: async (context) => [...(await bySize(context)), await polysemyOffset(context)],
};

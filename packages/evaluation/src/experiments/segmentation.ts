import { whole } from "@ontopic/corpus";
import type { Table } from "@ontopic/statistics";
import { mean } from "@ontopic/statistics";
import { type TextFocus, textFocus } from "@ontopic/topics";
import type { Context } from "../context.js";
import type { Experiment } from "../experiment.js";
import { average, correlation } from "../figures.js";
import { loadArticles } from "../topics/articles.js";
import { pk, windowDiff } from "../topics/segment-errors.js";
import { readSegmented, type Segmented } from "../topics/sources.js";
import { randomLengths, splice } from "../topics/splice.js";
import { textTiling } from "../topics/text-tiling.js";

const [SPLICES, INTACT] = [150, 100];

type Studied = Segmented & { focus: TextFocus; found: Segmented["segments"] };

async function readSets(context: Context): Promise<[name: string, texts: Segmented[]][]> {
  const { tag, testing } = await context.shared(loadArticles);
  const { data } = context;
  const choi = (set: string) => readSegmented(tag, data.path("choi", set, "3-11"));
  const clinical = await readSegmented(tag, data.path("clinical"));
  const random = context.random();
  return [
    [
      "Wikipedia splices",
      Array.from({ length: SPLICES }, () => splice(testing, randomLengths(random, 10, 3, 11), random)),
    ],
    ["Choi 3-11, set 3", await choi("3")],
    ["Choi 3-11, sets 1 and 2 (seen)", [...(await choi("1")), ...(await choi("2"))]],
    ["Clinical, two thirds", clinical.filter((_, index) => index % 3 !== 0)],
    ["Clinical, one third (seen)", clinical.filter((_, index) => index % 3 === 0)],
  ];
}

function errorTable(sets: [string, Studied[]][]): Table {
  const rows = sets.map(([name, texts]) => {
    const pkOf = (cut: (text: Studied) => Studied["found"]) =>
      average(texts.map((text) => pk(text.segments, cut(text))));
    return [
      name,
      pkOf(({ found }) => found),
      average(texts.map(({ segments, found }) => windowDiff(segments, found))),
      pkOf(({ focus, segments }) => focus.segments(segments.length)),
      pkOf(({ document }) => textTiling(document)),
      pkOf(({ document }) => [whole(document)]),
      `${(["found", "segments"] as const).map((key) => mean(texts.map((text) => text[key].length)).toFixed(1)).join(" of ")}`,
    ];
  });
  return {
    kind: "table",
    title: "Error of segment",
    columns: ["Texts", "Pk", "WindowDiff", "Pk, count given", "Pk, TextTiling", "Pk, no boundaries", "Segments found"],
    rows,
    digits: 3,
    caption:
      "Lower is better. A probe is half of a document's mean segment. Settings were chosen with the parts marked seen in " +
      "view, and weights were fitted on the clinical third. Choi's sets share passages, and three quarters of them is " +
      "SemCor text, splices of which the weights were partly fitted on.",
  };
}

async function wholeTable(context: Context): Promise<Table> {
  const { lexicon, testing } = await context.shared(loadArticles);
  const random = context.random(1);
  const rows = [5, 10, 25].map((length) => {
    const passages = Array.from({ length: INTACT }, () => splice(testing, [length], random, "paragraph"));
    return [
      length,
      average(passages.map(({ document }) => Number(textFocus(lexicon, document).segments().length === 1))),
    ];
  });
  return { kind: "table", title: "Passages of one article", columns: ["Sentences", "Left whole"], rows };
}

function predictionTable(sets: [string, Studied[]][]): Table {
  const rows = sets.map(([name, texts]) => {
    const errors = texts.map(({ segments, found }) => pk(segments, found));
    const against = (score: (text: Studied) => number | null) => correlation(texts.map(score), errors);
    const meanOver = (key: "found" | "segments") => (text: Studied) =>
      average(text[key].map((span) => text.focus.homogeneity(span))).value;
    return [
      name,
      against(({ focus }) => focus.homogeneity()),
      against(meanOver("segments")),
      against(meanOver("found")),
    ];
  });
  return {
    kind: "table",
    title: "Does homogeneity predict the error?",
    columns: ["Texts", "Of the document", "Of its true segments", "Of those found"],
    rows,
    caption: "Pearson's r between a document's Pk and each homogeneity.",
  };
}

export const segmentation: Experiment = {
  title: "Segmentation",
  description: "How well does segment find changes of topic, and does homogeneity predict its errors?",
  needs: ["wikipedia", "choi", "clinical"],
  batch: "topics",
  async run(context) {
    const lexicon = await context.builtinLexicon();
    const study = (text: Segmented): Studied => {
      const focus = textFocus(lexicon, text.document);
      return { ...text, focus, found: focus.segments() };
    };
    const sets: [string, Studied[]][] = [];
    for (const [name, texts] of await readSets(context))
      sets.push([name, await context.map(name, "texts", texts, study)]);
    const unseen = sets.filter(([name]) => !name.endsWith("(seen)"));
    return [errorTable(sets), await wholeTable(context), predictionTable(unseen)];
  },
};

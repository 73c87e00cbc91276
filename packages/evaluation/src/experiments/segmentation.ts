import { whole } from "@ontopic/corpus";
import type { Lexicon } from "@ontopic/lexicon";
import type { Table } from "@ontopic/statistics";
import { mean } from "@ontopic/statistics";
import { type TextFocus, textFocus } from "@ontopic/topics";
import { findSegments, segmenterModel } from "@ontopic/topics/research";
import type { Context } from "../context.js";
import type { Experiment } from "../experiment.js";
import { average, correlation } from "../figures.js";
import { fitSegmenter, lessonOf, randomSplice } from "../fitting/segmenter.js";
import { loadArticles } from "../topics/articles.js";
import { pk, windowDiff } from "../topics/segment-errors.js";
import { readSegmented, type Segmented } from "../topics/sources.js";
import { randomLengths, splice } from "../topics/splice.js";
import { textTiling } from "../topics/text-tiling.js";

const [SPLICES, INTACT, ABLATION_LESSONS, ABLATION_TEXTS] = [150, 100, 50, 75];
/** The families of features, as their names begin. */
const FAMILIES = { related: "related words", repeated: "repeated words", style: "style", cue: "opening words" };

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
      "Lower is better. Settings were chosen with the parts marked seen in view. Choi's sets share passages, and come " +
      "from the Brown corpus, as do the SemCor texts that the weights were partly fitted on.",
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

async function ablationTable(context: Context, lexicon: Lexicon, texts: Studied[]): Promise<Table> {
  const { fitting } = await context.shared(loadArticles);
  const random = context.random(2);
  const lessons = Array.from({ length: ABLATION_LESSONS }, () => lessonOf(lexicon, randomSplice(fitting, random)));
  const rows = await context.map("Ablating the segmenter", "models", [null, ...Object.entries(FAMILIES)], (family) => {
    const uses = (name: string) => !family || !name.startsWith(family[0]);
    const model = { ...segmenterModel(lexicon.wordVectors) };
    model.subjects = fitSegmenter(lessons, { steps: 25, start: model.subjects, uses });
    const error = ({ focus, segments }: Studied) => pk(segments, findSegments(focus.sentences, undefined, model));
    return [family ? `without ${family[1]}` : "all", average(texts.slice(0, ABLATION_TEXTS).map(error))];
  });
  return {
    kind: "table",
    title: "Wikipedia splices without each family of features",
    columns: ["Features", "Pk"],
    rows,
    digits: 3,
    caption: `Each row refits the shipped weights on ${ABLATION_LESSONS} splices of other articles.`,
  };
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
    return [
      errorTable(sets),
      await wholeTable(context),
      await ablationTable(context, lexicon, unseen[0]![1]),
      predictionTable(unseen),
    ];
  },
};

import type { Document } from "@ontopic/corpus";
import { type Lexicon, PARTS_OF_SPEECH } from "@ontopic/lexicon";
import type { Cell, Figure, Plot, Table } from "@ontopic/statistics";
import { createTagger } from "@ontopic/text";
import { accuracy, accuracyByPos, createDisambiguator, judge, type Verdict, WSD_METHODS } from "@ontopic/wsd";
import { WSD_SETS } from "../data/data-folder.js";
import type { Experiment } from "../experiment.js";
import { average } from "../figures.js";

/** One method's verdicts, by set. */
export interface Run {
  name: string;
  bySet: Verdict[][];
}

/** These two compare every pair of words, and so are asked only about the tagged ones. */
const COSTLY = ["lesk", "jcn"];
const FROM_TEXT = "default, WordNet 3.1, from raw text";
const CALIBRATED = ["default", "dictionary", FROM_TEXT];
const BANDS = [0, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1];

const percent = (share: number | null) => (share === null ? null : 100 * share);
const figure = (share: number | null, n: number): Figure => ({ value: percent(share), n });
const f1 = (verdicts: Verdict[]) => figure(accuracy(verdicts).f1, verdicts.length);

export function runOf(name: string, sets: Document[][], lexicon: Lexicon, method: string, fromText = false): Run {
  const disambiguate = createDisambiguator(lexicon, method);
  const tag = fromText ? createTagger(lexicon) : null;
  const verdicts = (document: Document) => {
    const question = COSTLY.includes(method) ? { targets: new Set(document.gold!.keys()) } : {};
    return judge(document, disambiguate(tag?.(document, { sentencePerLine: true }) ?? document, question));
  };
  return { name, bySet: sets.map((documents) => documents.flatMap(verdicts)) };
}

const CAPTION =
  "Lemmas and tags are given, and the senses are WordNet 3.0's, unless a row says otherwise. `default` learns " +
  "from SemCor. Nothing is fitted on these sets, but SemEval-2007 had a part in choosing some settings. " +
  "As published, the knowledge-based UKB has 66.1 on them, SyntagRank " +
  "70.5 and SREF 71.1. On these and two more, the supervised IMS has 68.4, and ConSeC, on a neural language model, 82.0.";

export const bySet = (runs: Run[], caption: string): Table => ({
  kind: "table",
  title: "F1 by set",
  columns: ["Method", "Senseval-2", "Senseval-3", "Senseval-2 and -3", "SemEval-2007", "All"],
  rows: runs.map(({ name, bySet: [two, three, seven] }) => [
    name,
    ...[two!, three!, [...two!, ...three!], seven!, [...two!, ...three!, ...seven!]].map(f1),
  ]),
  digits: 1,
  caption,
});

function inDetail({ name, bySet }: Run): Cell[] {
  const verdicts = bySet.flat();
  const [{ precision, coverage, answered, total }, parts] = [accuracy(verdicts), accuracyByPos(verdicts)];
  return [
    name,
    figure(precision, answered),
    figure(coverage, total),
    ...PARTS_OF_SPEECH.map((pos) => figure(parts[pos].f1, parts[pos].total)),
  ];
}

export const byPartOfSpeech = (runs: Run[]): Table => ({
  kind: "table",
  title: "All three sets: precision, coverage, and F1 by part of speech",
  columns: ["Method", "Precision", "Coverage", "Nouns", "Verbs", "Adjectives", "Adverbs"],
  rows: runs.map(inDetail),
  digits: 1,
});

/** On the two all-words sets, the mean confidence and the precision: of each band of confidence, and then of all. */
function reliability({ bySet: [two, three] }: Run) {
  const between = (band: string, low: number, high = Infinity) => {
    const inBand = [...two!, ...three!].filter(
      ({ answer }) => answer && answer.confidence! >= low && answer.confidence! < high,
    );
    const confidence = average(inBand.map(({ answer }) => answer!.confidence)).value;
    return { band, answers: inBand.length, confidence, precision: accuracy(inBand).precision };
  };
  const bands = BANDS.map((low, i) => between(low < 1 ? `${low} to ${BANDS[i + 1]}` : "1", low, BANDS[i + 1]));
  return [...bands, between("All", 0)];
}

export function calibration(runs: Run[]): [Table, Plot] {
  const curves = runs.map(reliability);
  const table: Table = {
    kind: "table",
    title: "Confidence against precision, on Senseval-2 and -3",
    columns: ["Confidence", ...runs.flatMap(({ name }) => [`${name}: answers`, "mean confidence", "precision"])],
    rows: curves[0]!.map(({ band }, i) => [
      band,
      ...curves.flatMap((curve) => [
        curve[i]!.answers,
        { value: curve[i]!.confidence },
        { value: curve[i]!.precision },
      ]),
    ]),
  };
  const points = curves.flatMap((curve, i) =>
    curve
      .slice(0, -1)
      .flatMap(({ confidence: x, precision: y }) => (x === null || y === null ? [] : { x, y, series: runs[i]!.name })),
  );
  return [table, { kind: "lines", title: "Calibration", x: "Confidence", y: "Precision", points, guide: "diagonal" }];
}

export const wsdAccuracy: Experiment = {
  title: "Word senses",
  description: "How often does each method pick the annotators' sense, and can its confidence be trusted?",
  needs: ["wsd", "wordnet"],
  async run(context) {
    const sets = await Promise.all(WSD_SETS.map((name) => context.data.wsdSet(name)));
    const [gold, builtin] = [await context.data.goldLexicon(), await context.builtinLexicon()];
    const runs = await context.map("Disambiguating", "methods", Object.keys(WSD_METHODS), (method) =>
      runOf(method, sets, gold, method),
    );
    const asUsed = [
      runOf("default, WordNet 3.1", sets, builtin, "default"),
      runOf(FROM_TEXT, sets, builtin, "default", true),
      runOf("first-sense, WordNet 3.1, from raw text", sets, builtin, "first-sense", true),
    ];
    return [
      bySet([...runs, ...asUsed], CAPTION),
      byPartOfSpeech(runs),
      ...calibration([...runs, ...asUsed].filter(({ name }) => CALIBRATED.includes(name))),
    ];
  },
};

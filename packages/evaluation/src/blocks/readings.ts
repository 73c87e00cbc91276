import type { Document } from "@ontopic/corpus";
import { COMBINED_PARTS, combined, fitCalibration } from "@ontopic/measures/research";
import type { Cell, Table } from "@ontopic/statistics";
import { pearson, withSignificance } from "@ontopic/statistics";
import { mihalceaProcedures, type Verdict } from "@ontopic/wsd";
import { adjustedOn } from "../adjustment.js";
import type { Context } from "../context.js";
import { correlation, correlationFigure, type Values } from "../figures.js";
import { type ObservedCorpus, observe } from "./observe.js";
import { adjustedByBlock, ambiguityBaselines, blockVerdicts, recall } from "./outcomes.js";
import { published } from "./published.js";
import type { Block } from "./sample.js";
import { kindOfName, withSemcorLemmas } from "./semcor-names.js";

const MEASURES = ["word-entropy", "lex-chain", "combined"] as const;
/** The procedure that answers for words with one sense. */
const ONE_SENSE = 2;

/** One way to read SemCor's names: the blocks as it sees them, and their measures. */
interface Reading {
  corpus: ObservedCorpus;
  measures: Record<(typeof MEASURES)[number], Values>;
}

async function read(context: Context, blocks: readonly Block[]): Promise<Reading> {
  const corpus = await observe(context, "SemCor", blocks, COMBINED_PARTS);
  const observations = corpus.blocks.map(({ all }) => all);
  const [adjusted, calibration] = [adjustedOn(observations), fitCalibration(observations)];
  const measures = {
    "word-entropy": adjusted("word-entropy"),
    "lex-chain": adjusted("lex-chain"),
    combined: observations.map((one) => combined(calibration, one)),
  };
  return { corpus, measures };
}

function namesOf({ document, span }: Block): number[] {
  const [start, end] = [document.sentences[span.first]!, document.sentences[span.end]!];
  return Array.from({ length: end - start }, (_, i) => start + i).filter((token) => kindOfName(document, token));
}

/** The same blocks, in which every name is a topic noun with the lemma of its kind. `changed` has each text so. */
function withNamesAsKinds(blocks: readonly Block[], changed: Map<Document, Document>): Block[] {
  return blocks.map((block) => ({
    ...block,
    document: changed.get(block.document)!,
    span: {
      ...block.span,
      topicTokens: [...new Set([...block.span.topicTokens, ...namesOf(block)])].sort((a, b) => a - b),
    },
  }));
}

const withoutOneSense = (verdicts: Verdict[]) =>
  recall(verdicts.map((one) => (one.answer?.procedure === ONE_SENSE ? { ...one, correct: false } : one)));

/** `method` names the published column to stand beside the row. */
function row(label: string, { corpus, measures }: Reading, accuracies: Values, method: string): Cell[] {
  const adjusted = adjustedByBlock(corpus, accuracies);
  return [
    label,
    ...MEASURES.map((name) => correlation(measures[name], adjusted, published("SemCor", "all", name, method))),
    ...Object.entries(ambiguityBaselines(corpus)).map(([name, values]) =>
      correlation(values, accuracies, published("SemCor", "baseline", name, method)),
    ),
  ];
}

/** Pearson's r between `xs` and `ys` once `held` is regressed out of both. */
export function partialCorrelation(xs: Values, ys: Values, held: Values) {
  const known = (values: Values) => values.map((value, i) => ([xs[i], ys[i], held[i]].includes(null) ? null : value));
  const [xy, xh, yh] = [pearson(known(xs), ys), pearson(known(xs), held), pearson(known(ys), held)];
  if (!xy || !xh || !yh) return null;
  const r = (xy.r - xh.r * yh.r) / Math.sqrt((1 - xh.r ** 2) * (1 - yh.r ** 2));
  return { ...withSignificance(Math.max(-1, Math.min(1, r)), xy.n - 1), n: xy.n };
}

function controlTable({ corpus, measures }: Reading, accuracies: Values, nameShares: Values): Table {
  const adjusted = adjustedByBlock(corpus, accuracies);
  const nameless = adjusted.map((value, i) => (nameShares[i] === 0 ? value : null));
  return {
    kind: "table",
    title: "SemCor: the control for the share of names",
    columns: ["Predictor", "Blocks", "r"],
    rows: [
      ["combined", "all", correlation(measures.combined, adjusted)],
      ["the share of names", "all", correlation(nameShares, adjusted)],
      [
        "combined, with the share of names held constant",
        "all",
        correlationFigure(partialCorrelation(measures.combined, adjusted, nameShares)),
      ],
      ["combined", "those without names", correlation(measures.combined, nameless)],
    ],
    caption:
      "Against mihalcea's adjusted accuracy, where names keep SemCor's lemma and words with one sense get no credit. " +
      "The share is of a block's topic words.",
  };
}

/** Table 4's headline under the clean reading of SemCor's names, and under the one that the paper probably made. */
export async function readingsOfNames(context: Context, blocks: readonly Block[]): Promise<Table[]> {
  const texts = [...(await context.data.semcor()), ...(await context.data.semcorVerbs())];
  const changed = new Map(texts.map((text) => [text, withSemcorLemmas(text)]));
  const [clean, kept] = [await read(context, blocks), await read(context, withNamesAsKinds(blocks, changed))];
  const onClean = await blockVerdicts(context, clean.corpus, "mihalcea");
  const runOnKept = (...procedures: number[]) =>
    blockVerdicts(context, kept.corpus, mihalceaProcedures(procedures, { corpus: [...changed.values()] }));
  const [onKept, alone] = [await runOnKept(1, 2, 3, 4, 5, 6, 7, 8), await runOnKept(4)];
  const nameShares = blocks.map((block, i) => {
    const { length } = kept.corpus.blocks[i]!.span.topicTokens;
    return length === 0 ? null : namesOf(block).length / length;
  });
  const readings: Table = {
    kind: "table",
    title: "SemCor: two readings of its names",
    columns: ["Reading", ...MEASURES, ...Object.keys(ambiguityBaselines(clean.corpus))],
    rows: [
      row("Names are names (the clean figure)", clean, onClean.map(recall), "mihalcea"),
      row("Names are names; no credit for one sense", clean, onClean.map(withoutOneSense), "mihalcea"),
      row("Names keep SemCor's lemma", kept, onKept.map(recall), "mihalcea"),
      row("Names keep SemCor's lemma; no credit for one sense", kept, onKept.map(withoutOneSense), "mihalcea"),
      row("Names keep SemCor's lemma; procedure 4 alone", kept, alone.map(recall), "mihalcea-4"),
    ],
    caption:
      "Against mihalcea's accuracy, on the built-in counts, each text left out of its tables. SemCor gives names the " +
      "lemma person, group or location; the second reading takes them as topic nouns with that lemma, in the tables too. " +
      "That the paper did so is an inference: this reading was chosen for its fit to the published figures. " +
      "Without credit, a word with one sense counts as unanswered. The last row stands beside the " +
      "published Mih-4, the others beside Mih-ALL.",
  };
  return [readings, controlTable(kept, onKept.map(withoutOneSense), nameShares)];
}

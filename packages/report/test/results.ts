// Results written by hand, with markup in every field that a user's text can reach.
import { rawText, shownText, structureOf } from "@ontopic/corpus";
import type { EvaluationResults } from "@ontopic/evaluation";
import type { GroupResult, ScoreResult } from "@ontopic/measures";
import { renderPage } from "../dist/html/index.js";
import { renderEvaluation } from "../dist/index.js";

export const MARKUP = `"'><img src=x><b id=injected>&amp;`;
export const TEXT = "The moon and the sun rise. Bread is cheap.\n\nThe bank lends money.";
const at = (part: string) => ({ start: TEXT.indexOf(part), end: TEXT.indexOf(part) + part.length });
const MEASURES = { "web-sim": { description: MARKUP, direction: "lower" } } as const;
const topics = { domains: [MARKUP], words: [MARKUP] };
const measures = { "web-sim": 1.25 };
const chains = [{ score: 2, words: ["moon", "sun"].map((lemma) => ({ ...at(lemma), lemma })) }];

export const SCORE: ScoreResult = {
  id: MARKUP,
  homogeneity: 0.3,
  percentile: 12,
  measures,
  topics,
  parts: [],
  offTopic: [{ ...at("Bread is cheap."), sentence: 1, fit: 0.1 }],
  blocks: [
    { start: 0, end: at("cheap.").end, homogeneity: 0.2, measures, words: [], chains },
    { ...at("The bank lends money."), homogeneity: 0.9, measures: { "web-sim": null }, words: [MARKUP] },
  ],
  notes: [MARKUP],
};
export const GROUP: GroupResult & { id: string } = {
  id: MARKUP,
  label: MARKUP,
  parts: [],
  words: ["banana", "judge", MARKUP, "jury"],
  missing: [MARKUP],
  homogeneity: 0.5,
  measures,
  outlier: "banana",
  fit: [0.1, 0.6, null, 0.5],
  pairs: [
    [1, 0.15, null, 0.05],
    [0.15, 1, null, 0.8],
    [null, null, null, null],
    [0.05, 0.8, null, 1],
  ],
  notes: [],
};
const BANK = {
  ...at("bank"),
  text: "bank",
  lemma: "bank",
  pos: "n",
  sense: "bank%1:14:00::",
  confidence: 0.8,
} as const;
const points = [0, 1, 2].map((x) => ({ x, y: x * x, label: MARKUP, series: x ? MARKUP : "other" }));
const plot = { title: MARKUP, x: MARKUP, y: MARKUP, points };
const figure = { value: -0.512, published: -0.6, n: 1040, p: 0.00001, interval: [-0.55, -0.001] as [number, number] };
const EVALUATION: EvaluationResults = {
  versions: { ontopic: "1.2.3" },
  options: { seed: 1, resources: "papers", counts: [MARKUP] },
  checksums: { wsd: "f".repeat(64) },
  experiments: [
    {
      name: "sample",
      title: "A sample",
      description: MARKUP,
      exhibits: [
        { kind: "table", title: "Table", columns: ["Measure", "r", "Cases"], rows: [[MARKUP, figure, 1040]] },
        { kind: "table", title: "Wide", columns: ["a", "b", "c"], rows: [[figure, figure, { ...figure, p: 0.2 }]] },
        { kind: "scatter", ...plot, guide: "fit" },
        { kind: "lines", ...plot, guide: "diagonal" },
        { kind: "scatter", ...plot, points: [], guide: "diagonal" },
        { kind: "heat-map", title: "Map", rows: [MARKUP], columns: ["a", "b"], values: [[-0.5, null]] },
        { kind: "note", text: MARKUP },
      ],
    },
  ],
  skipped: [{ name: "other", missing: ["wsd"], command: "ontopic data fetch wsd" }],
  notes: [MARKUP],
};

const segments = SCORE.blocks.map((block, firstSentence) => ({
  ...block,
  firstSentence,
  topics,
  headings: [],
  text: "",
}));
export const PAGES = {
  segment: () => renderPage("segment", [{ result: { id: MARKUP, segments, notes: [] }, text: TEXT }]),
  score: () => renderPage("score", [{ result: SCORE, text: TEXT + MARKUP }], MEASURES),
  group: () => renderPage("group", [{ result: GROUP }, { result: GROUP }], MEASURES),
  wsd: () => renderPage("wsd", [{ result: { id: MARKUP, tokens: [{ ...BANK, gloss: "a lender" }] }, text: TEXT }]),
  similarity: () => renderPage("similarity", [{ result: { a: MARKUP, b: "b", measures, missing: [], notes: [] } }]),
  count: () => renderPage("count", [{ result: { words: [MARKUP], count: 1234, total: null } }]),
  topics: () => {
    const topics = [GROUP, GROUP].map((group) => ({ ...group, duplicateOf: MARKUP }));
    const figures = {
      quality: 0.5,
      homogeneity: 0.5,
      diversity: 0.5,
      measures,
      overlaps: [
        [1, 0.9],
        [0.9, 1],
      ],
    };
    const items = ["a", "b"].map((name) => ({ result: { id: name + MARKUP, ...figures, topics, notes: [MARKUP] } }));
    return renderPage("topics", items);
  },
  evaluation: () => renderEvaluation(EVALUATION),
};

/** A text as the command hands it to a report. */
export async function sourceOf(text: string, markup?: "markdown" | "html") {
  const raw = await rawText("", text, markup);
  return { text, origin: raw.origin, ...structureOf(raw), shown: await shownText(raw) };
}

/** Where `part` first is in `text`. */
export const extentOf = (text: string, part: string) => ({
  start: text.indexOf(part),
  end: text.indexOf(part) + part.length,
});

/** A score with nothing to remark on, but for `fields`. */
export const scored = (fields: object) => ({
  ...SCORE,
  id: "text",
  homogeneity: 0.9,
  measures: {},
  topics: { domains: [], words: ["moon"] },
  offTopic: [],
  blocks: [],
  notes: [],
  ...fields,
});

/** A list whose words have these fits. */
export const listOf = (fits: Record<string, number | null>, fields: object = {}) => ({
  id: "0",
  words: Object.keys(fits),
  label: Object.keys(fits)[0],
  missing: [],
  homogeneity: 0.9,
  measures: {},
  outlier: Object.keys(fits).at(-1),
  fit: Object.values(fits),
  parts: [],
  notes: [],
  ...fields,
});

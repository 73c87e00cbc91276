import type { Span } from "@ontopic/corpus";
import { type Cell, mean, pairedBootstrap, sum } from "@ontopic/statistics";
import { createTagger } from "@ontopic/text";
import { Boundaries, Sentences, spansFrom } from "@ontopic/topics/research";
import type { Experiment } from "../experiment.js";
import { readGenres } from "../sections/genres.js";
import { type SectionedText, testSets } from "../sections/test-sets.js";
import { LIKENESSES, valleys } from "../sections/valleys.js";
import { boundaryMatches, pk, windowDiff } from "../topics/segment-errors.js";

const ARTICLES = 200;
/** The baselines try windows of these shares of the set's mean segment, and these shares of the cuts that it implies. */
const [WIDTHS, CUT_SHARES] = [
  [0.25, 0.5],
  [0.25, 0.5, 0.75, 1],
];

interface Outcome {
  reference: Span[];
  found: Span[];
}

/** A cut within a turn counts at the nearer of its ends. */
export function outcomeOf({ segments, units }: SectionedText, cuts: readonly number[]): Outcome {
  function unitOf(sentence: number): number {
    const unit = units.findLastIndex((first) => first <= sentence);
    return (units[unit + 1] ?? Infinity) - sentence < sentence - units[unit]! ? unit + 1 : unit;
  }
  const spans = (firsts: readonly number[]) => spansFrom(firsts.map(unitOf), units.length);
  return { reference: spans(segments.map(({ first }) => first)), found: spans(cuts) };
}

const meanPk = (outcomes: readonly Outcome[]) => mean(outcomes.map(({ reference, found }) => pk(reference, found)));

/** WindowDiff, F1 and the number of segments. */
export function otherCells(outcomes: readonly Outcome[]): Cell[] {
  const matches = outcomes.map(({ reference, found }) => boundaryMatches(reference, found));
  const total = (key: keyof (typeof matches)[number]) => sum(matches.map((match) => match[key]));
  return [
    mean(outcomes.map(({ reference, found }) => windowDiff(reference, found))),
    (2 * total("matched")) / (total("found") + total("expected")),
    (["found", "expected"] as const).map((key) => (1 + total(key) / outcomes.length).toFixed(1)).join(" of "),
  ];
}

function bestBaseline(texts: SectionedText[], read: Sentences[], likeness: keyof typeof LIKENESSES): Outcome[] {
  const length = sum(read.map(({ count }) => count)) / sum(texts.map(({ segments }) => segments.length));
  const sums = read.map(LIKENESSES[likeness]);
  const trials = WIDTHS.flatMap((width) => {
    const ranked = read.map((sentences, i) => valleys(sentences, sums[i]!, Math.ceil(width * length)));
    const cuts = (i: number, share: number) => Math.max(0, Math.round(share * (read[i]!.count / length - 1)));
    return CUT_SHARES.map((share) => texts.map((text, i) => outcomeOf(text, ranked[i]!.slice(0, cuts(i, share)))));
  });
  const errors = trials.map(meanPk);
  return trials[errors.indexOf(Math.min(...errors))]!;
}

export const sections: Experiment = {
  title: "Real sections",
  description: "How well does segment find the sections that people made, once their headings are gone?",
  needs: ["wikipedia", "meetings", "chats", "manual", "clinical"],
  async run(context) {
    const lexicon = await context.builtinLexicon();
    const genres = await readGenres(context.data, "testing", ARTICLES);
    const sets = await testSets(createTagger(lexicon), genres, context.random());
    const rows = await context.map("Finding sections", "sets", sets, ([name, texts]) => {
      const read = texts.map(({ document }) => new Sentences(lexicon, document));
      const segmented = (cues: boolean) =>
        texts.map((text, i) =>
          outcomeOf(
            text,
            new Boundaries(read[i]!, { cues }).cuts().map(({ sentence }) => sentence),
          ),
        );
      const methods = {
        segment: segmented(true),
        "segment, no cue words": segmented(false),
        "TF-IDF": bestBaseline(texts, read, "TF-IDF"),
        "Plain cosine": bestBaseline(texts, read, "Plain cosine"),
        "No cuts": texts.map((text) => outcomeOf(text, [])),
      };
      return Object.entries(methods).map(([method, outcomes]) => {
        const errors = outcomes.map(({ reference, found }) => pk(reference, found));
        const { value, n, interval } = pairedBootstrap(errors, (sample) => mean([...sample]), context.random(1));
        return [name, method, { value, n, interval }, ...otherCells(outcomes)];
      });
    });
    return [
      {
        kind: "table",
        title: "Error on documents that no weight was fitted on",
        columns: ["Texts", "Method", "Pk", "WindowDiff", "Boundary F1", "Segments found"],
        rows: rows.flat(),
        digits: 3,
        caption:
          "segment has its default options. Pk and WindowDiff are shares of errors, counted in turns for talk and else " +
          "in sentences. For F1 a cut may miss by a tenth of the document's mean section. TF-IDF and the plain cosine of " +
          "sentence vectors cut where likeness is lowest; each is told the set's mean section, and shown at the best of " +
          "eight settings on these very texts.",
      },
    ];
  },
};

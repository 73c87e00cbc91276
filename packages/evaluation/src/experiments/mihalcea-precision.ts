import type { Cell } from "@ontopic/statistics";
import { accuracy, createDisambiguator, judge, type Verdict } from "@ontopic/wsd";
import { kindOfName } from "../blocks/semcor-names.js";
import type { Experiment } from "../experiment.js";

const PUBLISHED = { precision: 0.922, coverage: 0.55 };

function figures(verdicts: Verdict[], lastProcedure: number): Cell[] {
  const withheld = (verdict: Verdict) => ({ ...verdict, answer: null, correct: false });
  const { precision, coverage, answered, total } = accuracy(
    verdicts.map((verdict) => ((verdict.answer?.procedure ?? 0) > lastProcedure ? withheld(verdict) : verdict)),
  );
  return [
    { value: precision, n: answered, published: PUBLISHED.precision },
    { value: coverage, n: total, published: PUBLISHED.coverage },
  ];
}

export const mihalceaPrecision: Experiment = {
  title: "Mihalcea and Moldovan's procedures on SemCor",
  description: "Are they as precise as published on SemCor's nouns and verbs? Mihalcea and Moldovan (2000).",
  needs: ["semcor"],
  batch: "blocks",
  async run(context) {
    const disambiguate = createDisambiguator(await context.lexicon(), "mihalcea");
    const rows: Cell[][] = [];
    for (const leaky of [false, true]) {
      const byText = await context.map("mihalcea on SemCor", "texts", await context.data.semcor(), (document) =>
        judge(document, disambiguate(document, { leaveOut: leaky ? undefined : document })).filter(
          ({ pos, token }) => (pos === "n" || pos === "v") && kindOfName(document, token) === null,
        ),
      );
      for (const last of [4, 8])
        rows.push([leaky ? "left in" : "left out", `1 to ${last}`, ...figures(byText.flat(), last)]);
    }
    return [
      {
        kind: "table",
        title: "Precision and coverage",
        columns: ["The scored text", "Procedures", "Precision", "Coverage"],
        rows,
        digits: 3,
        caption:
          "Procedures 3 and 4 count from SemCor, so only the rows with the text left out of those counts are a fair " +
          "test. Names tagged as a person, group or location are not scored. The published pair is for all eight procedures.",
      },
    ];
  },
};

import { expect, test } from "vitest";
import { experimentMarkdown } from "../dist/index.js";

const RUN = { options: { seed: 3, resources: "builtin", counts: [] }, notes: ["A note on the run."] };
const page = (...exhibits) => experimentMarkdown({ name: "pairs", title: "Pairs", description: "Why?", exhibits }, RUN);

test("a table shows each figure with its interval, its weakness and the published one", () => {
  const rows = [
    ["a | b", { value: -0.254, n: 30, p: 0.2, interval: [-0.56, 0.12], published: 0.5 }, 12_000],
    ["two\nlines", { value: null, n: 1040 }, null],
  ];
  const text = page({ kind: "table", title: "r", columns: ["Measure", "Set", "Words"], rows, caption: "Mind <this>." });
  expect(text).toContain("`ontopic evaluate pairs --seed 3 --resources builtin`");
  expect(text.split("A note on the run.\n\n")[1]).toBe(`## r

| Measure | Set | Words |
| --- | --: | --: |
| a \\| b | −0.25† [−0.56, 0.12] (0.50) | 12,000 |
| two lines | – |  |

Mind \\<this>. n = 30 to 1,040.
`);
});

test("notes are kept, and plots left out", () => {
  const text = page({ kind: "note", text: "Read this." }, { kind: "scatter", title: "Dots", x: "", y: "", points: [] });
  expect(text).toMatch(/\n\nRead this\.\n$/);
  expect(text).not.toContain("Dots");
});

test("a figure is rounded to the nearest, though a score there would stay under its band's edge", () => {
  const rows = [[0.498, { value: 0.797, interval: [0.299, 0.9] }]];
  expect(page({ kind: "table", title: "r", columns: ["A", "B"], rows })).toContain("| 0.50 | 0.80 [0.30, 0.90] |");
});

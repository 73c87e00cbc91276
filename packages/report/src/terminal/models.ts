import type { Style } from "../commands.js";
import { shownScore } from "../findings/bands.js";
import { bestFirst, briefly, choiceSentence, type Model, modelFindings } from "../findings/model-findings.js";
import { counted } from "../findings/wording.js";
import type { Format } from "../formats.js";
import { arrowKey, cell, measureCells, measureList, stacked } from "./cells.js";
import { groupRow } from "./groups.js";
import { asides } from "./listing.js";
import { tableOfCells } from "./table.js";
import { aside, bar, headline, paragraph, wrap } from "./text.js";

/** How many topics of each model are listed when several are compared. */
const WEAKEST = 3;

const share = (value: number | null) => (value === null ? "–" : shownScore(value));

/** The published measures are shown only on request. */
const shownMeasures = ({ measures }: Model, style: Style) => (style.detail ? measures : {});

function ranking(models: readonly Model[], style: Style): string {
  const rows = models.map((model) => [
    cell("model", "path", model.id),
    cell("topics", "figure", model.topics.length),
    cell("quality", "bar", bar(model.quality)),
    cell("homogeneity", "figure", share(model.homogeneity)),
    cell("diversity", "figure", share(model.diversity)),
    ...measureCells(shownMeasures(model, style), style),
  ]);
  return headline(choiceSentence(models), style) + tableOfCells(rows, style);
}

function section(model: Model, isAlone: boolean, style: Style): string {
  const { verdict, advice, topics, notes } = modelFindings(model);
  const shown =
    isAlone || style.detail === "all" ? topics : topics.slice(0, WEAKEST).filter(({ state }) => state !== "sound");
  const rows = tableOfCells(
    shown.map(({ topic, verdict }) => groupRow(topic, style, verdict)),
    style,
  );
  const head = wrap(model.id, style.width) + headline(verdict, style) + paragraph(advice, style);
  if (!isAlone) return head + rows + asides(notes, style);
  const figures = `quality ${bar(model.quality)}  homogeneity ${share(model.homogeneity)}  diversity ${share(model.diversity)}`;
  return (
    stacked(head + paragraph(figures, style), rows, measureList(shownMeasures(model, style), style)) +
    asides(notes, style)
  );
}

/** The models, best first, and then each one's worst topics: all of them, if it is alone or all are asked for. */
export const modelTable = (style: Style): Format<Model, Model> => ({
  encode: ({ result }) => [result],
  async *assemble(records) {
    const results: Model[] = [];
    for await (const pieces of records) results.push(...pieces);
    if (results.length === 0) return;
    const models = briefly(style.sorted ? results : bestFirst(results));
    const isAlone = models.length === 1;
    const total = models.reduce((sum, { topics }) => sum + topics.length, 0);
    yield stacked(!isAlone && ranking(models, style), ...models.map((model) => section(model, isAlone, style)));
    if (!isAlone && style.detail !== "all")
      yield `\n${aside(`--explain lists all ${counted(total, "topic")}.`, style)}`;
    yield aside(arrowKey(shownMeasures(models[0]!, style), "focused or diverse"), style);
  },
});

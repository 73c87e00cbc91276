import type { Style } from "../commands.js";
import { LIST_SCALE } from "../findings/bands.js";
import type { Format } from "../formats.js";
import { faultOf, type Model, ranked, weakestFirst, wordsOf } from "../models.js";
import { cell, measureCells, scoreCell, stacked } from "./cells.js";
import { asides } from "./listing.js";
import { tableOfCells } from "./table.js";
import { bar, figure, headline } from "./text.js";

/** How many topics of each model are listed when several are compared. */
const WEAKEST = 5;

function weakest({ id, topics, notes }: Model, most: number, style: Style): string {
  const rows = weakestFirst(topics)
    .slice(0, most)
    .map((topic) => [
      cell("topic", "key", topic.id),
      scoreCell("homogeneity", topic.homogeneity, LIST_SCALE),
      cell("fault", "key", faultOf(topic) ?? ""),
      cell("words", "text", wordsOf(topic)),
    ]);
  const which = rows.length < topics.length ? `the ${rows.length} weakest of ${topics.length} topics` : "weakest first";
  return headline(`${id}: ${which}`, style) + tableOfCells(rows, style) + asides(notes, style);
}

/** The models, best first, and then each one's weakest topics: all of them, if it is alone or all are asked for. */
export const modelTable = (style: Style): Format<Model, Model> => ({
  encode: ({ result }) => [result],
  async *assemble(records) {
    const results: Model[] = [];
    for await (const pieces of records) results.push(...pieces);
    const models = ranked(results);
    const rows = models.map(({ id, topics, quality, homogeneity, diversity, measures }) => [
      cell("model", "path", id),
      cell("topics", "figure", topics.length),
      cell("quality", "bar", bar(quality)),
      cell("homo-\ngeneity", "figure", figure(homogeneity)),
      cell("diversity", "figure", figure(diversity)),
      ...measureCells(measures, style),
    ]);
    const most = models.length > 1 && style.detail !== "all" ? WEAKEST : Infinity;
    yield stacked(tableOfCells(rows, style), ...models.map((model) => weakest(model, most, style)));
  },
});

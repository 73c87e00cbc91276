import type { Figure, Plot, Point, Table } from "@ontopic/statistics";
import { type Correlation, mean, pearson } from "@ontopic/statistics";
import { dot } from "@ontopic/vectors";

export type Values = readonly (number | null)[];

export function correlationFigure(found: Correlation | null, published?: number): Figure {
  const ours = found ? { value: found.r, n: found.n, p: found.p, interval: found.interval } : { value: null };
  return published === undefined ? ours : { ...ours, published };
}

/** Pearson's r over the pairs in which both values are known. */
export function correlation(xs: Values, ys: Values, published?: number): Figure {
  return correlationFigure(pearson(xs, ys), published);
}

/** The mean of the known values. */
export function average(values: Values, published?: number): Figure {
  const known = values.filter((value) => value !== null);
  const ours = { value: known.length === 0 ? null : mean(known), n: known.length };
  return published === undefined ? ours : { ...ours, published };
}

/** The points at which both values are known. */
export function points(xs: Values, ys: Values, describe: (index: number) => Partial<Point> = () => ({})): Point[] {
  return xs.flatMap((x, i) => {
    const y = ys[i] ?? null;
    return x === null || y === null ? [] : [{ ...describe(i), x, y }];
  });
}

/** Every figure of the tables that has a published one, against it. */
export function againstPublished(tables: readonly Table[]): Plot {
  const found = tables.flatMap(({ title, columns, rows }) =>
    rows.flatMap((row) =>
      row.flatMap((cell, i): Point[] => {
        if (cell === null || typeof cell !== "object" || cell.value === null || cell.published === undefined) return [];
        const label = [...row.filter((name) => typeof name === "string"), columns[i]].join(", ");
        return [{ x: cell.published, y: cell.value, label, series: title }];
      }),
    ),
  );
  return {
    kind: "scatter",
    title: "Ours against the paper's",
    x: "Published r",
    y: "Our r",
    points: found,
    guide: "diagonal",
  };
}

/** The mean cosine of each two of some unit vectors. Null for under two. */
export const meanCosine = (vectors: readonly Float32Array[]): number | null =>
  average(vectors.flatMap((a, i) => vectors.slice(0, i).map((b) => dot(a, b)))).value;

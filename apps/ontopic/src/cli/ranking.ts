import { lowestFirst, type Standing } from "@ontopic/report";
import type { Encoded } from "../job.js";
import type { Console } from "./console.js";

/** Waits for every record. Equal scores keep the input's order. */
export async function* sorted(records: AsyncIterable<Encoded>): AsyncGenerator<Encoded> {
  const all: Required<Encoded>[] = [];
  // Encoding is lazy, and would keep each whole result until the end.
  for await (const { pieces, standing } of records) if (standing) all.push({ pieces: [...pieces], standing });
  yield* all.sort((a, b) => lowestFirst(a.standing, b.standing));
}

/** With as many decimals as it takes to show that it is under the floor. */
function figureUnder(score: number, floor: number): string {
  let digits = 2;
  while (Number(score.toFixed(digits)) >= floor && digits < 17) digits++;
  return score.toFixed(digits);
}

/** The least score that every record must reach. */
export class Floor {
  private readonly under: Standing[] = [];
  private count = 0;

  constructor(private readonly least: number) {}

  check(standing: Standing): void {
    this.count++;
    if (standing.score === null || standing.score < this.least) this.under.push(standing);
  }

  /** Names the records that fell short, the worst first. */
  report(console: Console): void {
    const { under, count, least } = this;
    if (under.length === 0) return;
    const lines = under
      .sort(lowestFirst)
      .map(
        ({ id, measure, score }) =>
          `  ${id.replaceAll("\n", " ")}: ${score === null ? `no ${measure}` : `${measure} ${figureUnder(score, least)}`}`,
      );
    console.fellShort = true;
    console.say([`${under.length} of ${count} did not reach ${least}:`, ...lines].join("\n"));
  }
}

import type { Random } from "@ontopic/core";
import type { Lexicon } from "@ontopic/lexicon";
import type { Tagger } from "@ontopic/text";
import type { StandardEncoder } from "@ontopic/vectors";

/** What the parts of the experiment `encoder` work with. */
export interface Bench {
  lexicon: Lexicon;
  tag: Tagger;
  encoder: StandardEncoder;
  random: Random;
}

export async function inTurn<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) results.push(await work(item));
  return results;
}

export const column = <Value>(rows: Value[][], method: number): Value[] => rows.map((row) => row[method]!);

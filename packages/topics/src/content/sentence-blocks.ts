import type { Document } from "@ontopic/corpus";

/** By sentence: the place in `layout` of the block in which it begins, or −1. */
export function blocksOf({ layout, sentences, starts }: Document): Int32Array {
  const blocks = new Int32Array(sentences.length - 1);
  for (let sentence = 0, block = -1; sentence < blocks.length; sentence++) {
    while (block + 1 < layout.length && layout[block + 1]!.start <= starts[sentences[sentence]!]!) block++;
    blocks[sentence] = block;
  }
  return blocks;
}

/** Whether the sentence is the first of its block. A subtitle ends where the screen is full, so it takes a new speaker too. */
export function opensBlock({ layout }: Document, blocks: Int32Array, sentence: number): boolean {
  const [block, before] = [blocks[sentence]!, blocks[sentence - 1] ?? -1];
  if (block === before) return false;
  return layout[block]!.endTime === undefined || layout[block]!.speaker !== layout[before]?.speaker;
}

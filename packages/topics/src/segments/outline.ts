import type { Document, LayoutBlock } from "@ontopic/corpus";

/** A document's layout, seen from its sentences. */
export interface Outline {
  /** By sentence: the place in `layout` of the block in which it begins, or −1. */
  blocks: Int32Array;
  /** By sentence: a number for its speaker, from 1, or 0 if none is named. */
  speakers: Uint32Array;
  speakerCount: number;
  /** By sentence: 1 if it opens a block other than the first. A subtitle ends where the screen is full, and is none. */
  opens: Uint8Array;
}

export function outlineOf({ layout, sentences, starts }: Document): Outline {
  const [blocks, speakers] = [new Int32Array(sentences.length - 1), new Uint32Array(sentences.length - 1)];
  const opens = new Uint8Array(blocks.length);
  const numbers = new Map<LayoutBlock["speaker"], number>([[undefined, 0]]);
  for (let sentence = 0, block = -1; sentence < blocks.length; sentence++) {
    while (block + 1 < layout.length && layout[block + 1]!.start <= starts[sentences[sentence]!]!) block++;
    const speaker = block < 0 ? undefined : layout[block]!.speaker;
    if (!numbers.has(speaker)) numbers.set(speaker, numbers.size);
    blocks[sentence] = block;
    speakers[sentence] = numbers.get(speaker)!;
    if (sentence === 0 || block === blocks[sentence - 1]) continue;
    opens[sentence] = Number(layout[block]!.endTime === undefined || speakers[sentence] !== speakers[sentence - 1]);
  }
  return { blocks, speakers, speakerCount: numbers.size - 1, opens };
}

import type { Document, LayoutBlock } from "@ontopic/corpus";
import { blocksOf, opensBlock } from "../content/sentence-blocks.js";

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

export function outlineOf(document: Document): Outline {
  const blocks = blocksOf(document);
  const [speakers, opens] = [new Uint32Array(blocks.length), new Uint8Array(blocks.length)];
  const numbers = new Map<LayoutBlock["speaker"], number>([[undefined, 0]]);
  for (let sentence = 0; sentence < blocks.length; sentence++) {
    const speaker = document.layout[blocks[sentence]!]?.speaker;
    if (!numbers.has(speaker)) numbers.set(speaker, numbers.size);
    speakers[sentence] = numbers.get(speaker)!;
    opens[sentence] = Number(sentence > 0 && opensBlock(document, blocks, sentence));
  }
  return { blocks, speakers, speakerCount: numbers.size - 1, opens };
}

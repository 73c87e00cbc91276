import { PackedFiles, writePackedFile } from "@ontopic/core";
import type { Analyzer } from "../analyzer.js";
import { cutUnits, type Unit } from "../units.js";
import { SEGMENT_FORMAT } from "./format.js";
import { SegmentBuilder } from "./segment-builder.js";

export interface SegmentTask {
  path: string;
  texts: string[];
  unit: Unit;
}

export interface WrittenSegment {
  documents: number;
  units: number;
  words: number;
  checksum: string;
}

/** As strings, the words of a text take ten times its room, so a long unit is analysed in pieces of about this size. */
const PIECE_CHARACTERS = 2 ** 20;

function* pieces(text: string): Generator<string> {
  const space = /[ \t\n]/g;
  for (let start = 0; start < text.length; ) {
    space.lastIndex = start + PIECE_CHARACTERS;
    const end = space.exec(text)?.index ?? text.length;
    yield text.slice(start, end);
    start = end;
  }
}

export async function writeSegment({ path, texts, unit }: SegmentTask, analyzer: Analyzer): Promise<WrittenSegment> {
  const builder = new SegmentBuilder();
  for (const text of texts) {
    for (const unitText of cutUnits(text, unit)) {
      for (const piece of pieces(unitText)) builder.addWords(analyzer.analyze(piece));
      builder.endUnit();
    }
  }
  await writePackedFile(path, SEGMENT_FORMAT, null, builder.sections());
  return { documents: texts.length, ...builder.size, checksum: new PackedFiles().open(path, SEGMENT_FORMAT).checksum };
}

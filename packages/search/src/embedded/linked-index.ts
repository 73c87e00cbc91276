import { Lists, lazy, type PackedFiles, type PackedFormat, writePackedFile } from "@ontopic/core";
import type { Analyzer } from "../analyzer.js";
import type { CountSource, SourceKind } from "../count-source.js";
import { type CountedUnits, checkWindow, slidingWindows } from "./counted-units.js";
import { INDEX_FORMAT } from "./format.js";
import { indexSource } from "./index-source.js";
import { Segment } from "./segment.js";
import { SegmentBuilder } from "./segment-builder.js";
import { UnitGatherer } from "./unit-set.js";

/** A unit of a linked index holds its own text and that of the units it links to. Each text is stored once. */
export interface LinkedUnit {
  /** No phrase runs from one part into the next. */
  parts: readonly string[];
  /** By their places in the list of units. */
  links: readonly number[];
}

const FORMAT: PackedFormat = {
  kind: "linked index",
  version: INDEX_FORMAT.version,
  remedy: "Reinstall the package that it came with.",
};

/** A word that no analyzer gives, and so no phrase holds. */
const BREAK = [""];

export async function writeLinkedIndex(path: string, units: readonly LinkedUnit[], analyzer: Analyzer): Promise<void> {
  const builder = new SegmentBuilder();
  const holders = units.map((_, unit) => new Set([unit]));
  units.forEach(({ parts, links }, unit) => {
    parts.forEach((part, i) => {
      if (i > 0) builder.addWords(BREAK);
      builder.addWords(analyzer.analyze(part));
    });
    builder.endUnit();
    for (const link of links) holders[link]!.add(unit);
  });
  const holderLists = Lists.of(holders.map((set) => [...set].sort((a, b) => a - b)));
  await writePackedFile(path, FORMAT, null, { ...builder.sections(), ...holderLists.sections("holders") });
}

/** `holders` lists, for each text, the units that hold it. */
function linkedUnits(segment: Segment, { starts, items }: Lists): CountedUnits {
  const gathered = new UnitGatherer(segment.unitCount);
  return {
    total: segment.unitCount,
    find(phrase, found) {
      const texts = segment.occurrences(phrase).units;
      // Every text has a holder. Taking the first ones alone lets the processor fetch many lists at once.
      for (let i = 0; i < texts.length; i++) gathered.add(items[starts[texts[i]!]!]!);
      for (let i = 0; i < texts.length; i++)
        for (let at = starts[texts[i]!]! + 1, end = starts[texts[i]! + 1]!; at < end; at++) gathered.add(items[at]!);
      gathered.moveInto(found);
    },
  };
}

export interface LinkedIndexOptions {
  name: string;
  /** Default: "corpus". */
  kind?: SourceKind;
  analyzer: Analyzer;
  files: PackedFiles;
  /** Windows slide over each unit's own text, and follow no links. */
  window?: number;
}

export function openLinkedIndex(location: string | URL, options: LinkedIndexOptions): CountSource {
  const { name, kind = "corpus", analyzer, files, window } = options;
  checkWindow(window);
  const file = lazy(() => files.open(location, FORMAT));
  const segments = () => {
    const segment = new Segment(file(), { keepPositions: true });
    return [window ? slidingWindows(segment, window) : linkedUnits(segment, Lists.read(file(), "holders"))];
  };
  return indexSource({ name, kind, analyzer, window, checksum: () => file().checksum, segments });
}

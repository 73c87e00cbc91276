import { type PackedFiles, type PackedFormat, StringTable } from "@ontopic/core";
import type { Meetings } from "./pair-counts.js";

export const PASSAGES_FORMAT: PackedFormat = {
  kind: "passage table",
  version: 1,
  remedy: "Reinstall @ontopic/topics.",
};

/** Which of SemCor's passages hold each lemma: what goes together in prose, where glosses say what words mean. */
class Passages {
  private readonly total: number;
  private readonly lemmas: StringTable;
  /** A lemma's passages are `steps` from its start up to the next lemma's, each as the distance from the one before. */
  private readonly starts: Uint32Array;
  private readonly steps: Uint16Array;

  constructor(files: PackedFiles) {
    const file = files.open<{ total: number }>(new URL("../../data/passages.bin", import.meta.url), PASSAGES_FORMAT);
    this.total = file.meta.total;
    this.lemmas = StringTable.read(file, "lemmas");
    this.starts = file.section("starts", "u32");
    this.steps = file.section("steps", "u16");
  }

  of(lemma: string): ReadonlySet<number> {
    const row = this.lemmas.find(lemma);
    const passages = new Set<number>();
    let passage = 0;
    for (const step of row === null ? [] : this.steps.subarray(this.starts[row], this.starts[row + 1])) {
      passage += step;
      passages.add(passage);
    }
    return passages;
  }

  meetings(a: ReadonlySet<number>, b: ReadonlySet<number>): Meetings {
    if (a.size > b.size) return this.meetings(b, a);
    let observed = 0;
    for (const passage of a) if (b.has(passage)) observed++;
    return { observed, expected: (a.size * b.size) / this.total };
  }
}

const opened = new WeakMap<PackedFiles, Passages>();

export function passagesOf(files: PackedFiles): Passages {
  if (!opened.has(files)) opened.set(files, new Passages(files));
  return opened.get(files)!;
}

import { vectorMaker, type WordTable } from "@ontopic/vectors";
import { DIMENSIONS, type Meaning } from "./lemma-content.js";

/** Enough for an article's vocabulary, and few enough to stay in the processor's cache. */
const SLOTS = 2048;

/** The vectors of the document in hand. Every document uses the same slots, so none needs memory for its vocabulary. */
class Unpacked {
  private readonly slots: Float32Array[] = [];
  private readonly rows = new Int32Array(SLOTS).fill(-1);
  private readonly zero = vectorMaker(DIMENSIONS);

  constructor(private readonly table: WordTable) {}

  /** It may be written over at the next call. */
  vector(meaning: Meaning, entry: number): Float32Array {
    if (typeof meaning !== "number") return meaning;
    const slot = entry % SLOTS;
    while (this.slots.length <= slot) this.slots.push(this.zero());
    if (this.rows[slot] === meaning) return this.slots[slot]!;
    this.rows[slot] = meaning;
    return this.table.unpack(meaning, this.slots[slot]!);
  }
}

const byTable = new WeakMap<WordTable, Unpacked>();

export function unpackedFrom(table: WordTable): Unpacked {
  if (!byTable.has(table)) byTable.set(table, new Unpacked(table));
  return byTable.get(table)!;
}

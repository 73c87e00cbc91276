import { firstWhere, memoize, type SectionSource, StringTable } from "@ontopic/core";

/** For each of the cache's two generations: about 4 MB. */
const KEPT_POSITIONS = 500_000;
/** What a word costs in the cache beyond its positions, in their size. */
const POSITIONS_AN_ENTRY = 20;
/** A position shifted right by this many bits is the number of its stretch. */
const STRETCH_BITS = 5;

/**
 * An immutable part of an index. Its units lie end to end, so one number gives a word's position. A word's postings are
 * the gaps between its positions, seven bits a byte with the lowest first; the top bit says that more follow.
 */
export class Segment {
  /** The position of each unit's first word, and then the number of words. */
  readonly unitStarts: Uint32Array;
  /** By stretch of positions: the unit in which it begins. */
  private readonly firstUnits: Uint32Array;
  private readonly words: StringTable;
  private readonly postingStarts: Uint32Array;
  private readonly postings: Uint8Array;
  private readonly positionsInPhrase: (word: string) => number[];

  /**
   * Many phrases share a common word, such as "of", and decoding its positions is most of their cost. `keepPositions`
   * caches them, which suits an index of one segment: with many, the caches would add up.
   */
  constructor(file: SectionSource, { keepPositions = false } = {}) {
    const decode = (word: string) => this.positions(word);
    const weigh = (positions: number[]) => positions.length + POSITIONS_AN_ENTRY;
    this.positionsInPhrase = keepPositions ? memoize(KEPT_POSITIONS, decode, weigh) : decode;
    this.unitStarts = file.section("unitStarts", "u32");
    this.firstUnits = firstUnitsOf(this.unitStarts);
    this.words = StringTable.read(file, "words");
    this.postingStarts = file.section("postingStarts", "u32");
    this.postings = file.section("postings", "u8");
  }

  get unitCount(): number {
    return this.unitStarts.length - 1;
  }

  /** In order: each place where the words stand in a row inside one unit, and that unit. */
  occurrences(phrase: readonly string[]): { positions: number[]; units: number[] } {
    const { unitStarts, firstUnits } = this;
    const positions =
      phrase.length === 1 ? this.positions(phrase[0]!) : phraseStarts(phrase.map(this.positionsInPhrase));
    const units: number[] = [];
    // The first step has no branch, so the processor fetches the units of many positions at once.
    for (let i = 0; i < positions.length; i++) {
      const unit = firstUnits[positions[i]! >>> STRETCH_BITS]!;
      units.push(unit + ((unitStarts[unit + 1]! - 1 - positions[i]!) >>> 31));
    }
    let kept = 0;
    for (let i = 0; i < positions.length; i++) {
      let unit = units[i]!;
      while (positions[i]! >= unitStarts[unit + 1]!) unit++;
      positions[kept] = positions[i]!;
      units[kept] = unit;
      if (positions[i]! + phrase.length <= unitStarts[unit + 1]!) kept++;
    }
    positions.length = units.length = kept;
    return { positions, units };
  }

  private positions(word: string): number[] {
    const { postings, postingStarts } = this;
    const number = this.words.find(word);
    const positions: number[] = [];
    if (number === null) return positions;
    const end = postingStarts[number + 1]!;
    for (let at = postingStarts[number]!, position = 0, shift = 0; at < end; at++) {
      const byte = postings[at]!;
      position += (byte & 0x7f) << shift;
      shift = byte < 0x80 ? 0 : shift + 7;
      if (shift === 0) positions.push(position);
    }
    return positions;
  }
}

function firstUnitsOf(unitStarts: Uint32Array): Uint32Array {
  const firstUnits = new Uint32Array((unitStarts.at(-1)! >>> STRETCH_BITS) + 1);
  for (let stretch = 0, unit = 0; stretch < firstUnits.length; stretch++) {
    while (unit + 2 < unitStarts.length && unitStarts[unit + 1]! <= stretch << STRETCH_BITS) unit++;
    firstUnits[stretch] = unit;
  }
  return firstUnits;
}

function includes(ascending: number[], value: number): boolean {
  return ascending[firstWhere(ascending.length, (at) => ascending[at]! >= value)] === value;
}

/** Where words with these positions stand in a row. Only the rarest word's positions are tried. */
function phraseStarts(words: number[][]): number[] {
  if (words.length === 0) return [];
  const rarest = words.reduce((best, { length }, i) => (length < words[best]!.length ? i : best), 0);
  return words[rarest]!.map((position) => position - rarest).filter((start) =>
    words.every((positions, i) => i === rarest || includes(positions, start + i)),
  );
}

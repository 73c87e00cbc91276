/** A set of unit numbers as a sparse bitmap: only the blocks of 32 units that hold a member are kept, in order. */
export interface UnitSet {
  /** Each block's number, followed by its 32 bits. */
  readonly blocks: Int32Array;
  /** How many members it has. */
  readonly size: number;
}

export const blocksFor = (units: number): number => Math.ceil(units / 32);

function countBits(bits: number): number {
  const twos = bits - ((bits >>> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Makes one set after another, from members that come in rising order. */
export class UnitSetBuilder {
  /** Added to the block of each new member, so that every segment can number its units from 0. */
  firstBlock = 0;
  private blocks = new Int32Array(1024);
  private length = 0;

  /** Adds `first` to `last`, both included. `first` must lie beyond every member so far. */
  addRange(first: number, last: number): void {
    for (let from = first; from <= last; from = (from | 31) + 1) {
      const to = Math.min(last, from | 31);
      this.addBlock(from >>> 5, (-1 << (from & 31)) & (-1 >>> (31 - (to & 31))));
    }
  }

  addBlock(block: number, bits: number): void {
    if (this.length > 0 && this.blocks[this.length - 2] === this.firstBlock + block) {
      this.blocks[this.length - 1]! |= bits;
      return;
    }
    if (this.length === this.blocks.length) {
      const larger = new Int32Array(2 * this.length);
      larger.set(this.blocks);
      this.blocks = larger;
    }
    this.blocks[this.length++] = this.firstBlock + block;
    this.blocks[this.length++] = bits;
  }

  /** The set so far. The builder is then empty again. */
  take(): UnitSet {
    const blocks = this.blocks.slice(0, this.length);
    let size = 0;
    for (let at = 1; at < blocks.length; at += 2) size += countBits(blocks[at]!);
    this.length = this.firstBlock = 0;
    return { blocks, size };
  }
}

/** Puts members that come in any order into rising order, in time for their number rather than for all the units. */
export class UnitGatherer {
  private readonly bitmap: Int32Array;
  /** A bit for each block of `bitmap` that holds a member. */
  private readonly used: Int32Array;

  constructor(units: number) {
    this.bitmap = new Int32Array(blocksFor(units));
    this.used = new Int32Array(blocksFor(this.bitmap.length));
  }

  add(unit: number): void {
    this.bitmap[unit >>> 5]! |= 1 << (unit & 31);
    this.used[unit >>> 10]! |= 1 << ((unit >>> 5) & 31);
  }

  /** It is then empty again. */
  moveInto(builder: UnitSetBuilder): void {
    const { bitmap, used } = this;
    for (let at = 0; at < used.length; at++) {
      for (let bits = used[at]!; bits !== 0; bits ^= bits & -bits) {
        const block = 32 * at + 31 - Math.clz32(bits & -bits);
        builder.addBlock(block, bitmap[block]!);
        bitmap[block] = 0;
      }
      used[at] = 0;
    }
  }
}

/** Clearing this many blocks in a row costs about as much as clearing one on its own. */
const FILL_SPEED_UP = 16;

/**
 * Intersects sets by spreading the first into a full bitmap and looking up the second's blocks there. The first stays
 * spread, so meeting one set with several others costs only the others' lengths.
 */
export class Intersector {
  private readonly bitmap: Int32Array;
  private readonly builder = new UnitSetBuilder();
  private spreadBlocks: Int32Array = new Int32Array(0);

  constructor(blockCount: number) {
    this.bitmap = new Int32Array(blockCount);
  }

  countShared(first: UnitSet, { blocks }: UnitSet): number {
    if (first.size === 0) return 0;
    const bitmap = this.spread(first);
    let count = 0;
    for (let at = 0; at < blocks.length; at += 2) count += countBits(bitmap[blocks[at]!]! & blocks[at + 1]!);
    return count;
  }

  shared(first: UnitSet, { blocks }: UnitSet): UnitSet {
    if (first.size === 0) return first;
    const bitmap = this.spread(first);
    for (let at = 0; at < blocks.length; at += 2) {
      const bits = bitmap[blocks[at]!]! & blocks[at + 1]!;
      if (bits !== 0) this.builder.addBlock(blocks[at]!, bits);
    }
    return this.builder.take();
  }

  private spread({ blocks }: UnitSet): Int32Array {
    const { bitmap, spreadBlocks: old } = this;
    if (blocks === old) return bitmap;
    if ((old.length / 2) * FILL_SPEED_UP > bitmap.length) bitmap.fill(0);
    else for (let at = 0; at < old.length; at += 2) bitmap[old[at]!] = 0;
    for (let at = 0; at < blocks.length; at += 2) bitmap[blocks[at]!] = blocks[at + 1]!;
    this.spreadBlocks = blocks;
    return bitmap;
  }
}

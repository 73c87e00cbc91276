import { paddedCosine } from "../content/runs.js";

/** What each of some sentences holds, such as its stems: sentence `s` makes the uses from `starts[s]` up to `starts[s + 1]`. */
export interface Bags {
  starts: Uint32Array;
  /** By use. Each is under `kinds`. */
  items: Uint32Array;
  weights: Float32Array;
  kinds: number;
}

/**
 * The squared lengths of the sums of runs of sentences, in some space. Two runs that meet make a longer one, so three
 * such lengths give their cosine, at a cost that does not depend on how long the runs are.
 */
export class RunSums {
  private readonly tables = new Map<number, Float64Array>();

  /** `fill` writes, at each `end`, the squared length of the run of `length` before it, cut short at the text's edges. */
  private constructor(
    private readonly size: number,
    private readonly fill: (table: Float64Array, length: number) => void,
  ) {}

  static ofBags(bags: Bags): RunSums {
    const counts = new Float64Array(bags.kinds);
    return new RunSums(bags.starts.length - 1, (table, length) => slide(bags, counts, table, length));
  }

  /** Row `s` of `totals` is the sum of the vectors of the sentences before `s`. */
  static ofVectors(totals: Float32Array, size: number): RunSums {
    const width = totals.length / (size + 1);
    return new RunSums(size, (table, length) => {
      for (let end = 1; end < table.length; end++) {
        table[end] =
          end > size && end <= length
            ? table[size]!
            : squaredDistance(totals, Math.max(0, end - length) * width, Math.min(size, end) * width, width);
      }
    });
  }

  /**
   * The same, once each vector has given up its mass times a centre. `along` and `masses` are the running totals of the
   * vectors' products with that centre and of their masses, and `square` is its product with itself.
   */
  centred(along: Float64Array, masses: Float64Array, square: number): RunSums {
    return new RunSums(this.size, (table, length) => {
      const plain = this.table(length);
      for (let end = 1; end < table.length; end++) {
        const from = Math.max(0, end - length);
        const to = Math.min(this.size, end);
        const mass = masses[to]! - masses[from]!;
        table[end] = Math.max(0, plain[end]! - 2 * mass * (along[to]! - along[from]!) + mass * mass * square);
      }
    });
  }

  /** For each sentence, the cosine between so many sentences `before` it and so many from it on. */
  across(before: number, after: number): Float32Array {
    const [left, right, both] = [this.table(before), this.table(after), this.table(before + after)];
    const cosines = new Float32Array(this.size);
    for (let gap = 1; gap < cosines.length; gap++) {
      const a = left[gap]!;
      const b = right[gap + after]!;
      cosines[gap] = paddedCosine((both[gap + after]! - a - b) / 2, a, b);
    }
    return cosines;
  }

  private table(length: number): Float64Array {
    let table = this.tables.get(length);
    if (!table) {
      table = new Float64Array(this.size + length);
      this.fill(table, length);
      this.tables.set(length, table);
    }
    return table;
  }
}

/** `counts` is all zeros, before and after. */
function slide({ starts, items, weights }: Bags, counts: Float64Array, table: Float64Array, length: number): void {
  const size = starts.length - 1;
  for (let end = 1, squared = 0, entering = starts[0]!, leaving = entering; end < table.length; end++) {
    for (const last = starts[Math.min(size, end)]!; entering < last; entering++) {
      const weight = weights[entering]!;
      squared += weight * (2 * counts[items[entering]!]! + weight);
      counts[items[entering]!]! += weight;
    }
    for (const last = starts[Math.max(0, end - length)]!; leaving < last; leaving++) {
      const weight = weights[leaving]!;
      counts[items[leaving]!]! -= weight;
      squared -= weight * (2 * counts[items[leaving]!]! + weight);
    }
    table[end] = squared;
  }
  for (let use = 0; use < items.length; use++) counts[items[use]!] = 0;
}

function squaredDistance(values: Float32Array, a: number, b: number, width: number): number {
  let even = 0;
  let odd = 0;
  for (let i = 1; i < width; i += 2) {
    const first = values[(b + i - 1) | 0]! - values[(a + i - 1) | 0]!;
    const second = values[(b + i) | 0]! - values[(a + i) | 0]!;
    even += first * first;
    odd += second * second;
  }
  return even + odd + (width % 2) * (values[b + width - 1]! - values[a + width - 1]!) ** 2;
}

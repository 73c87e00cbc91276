import { type Matrix, rowProducts, zeros } from "./matrix.js";

export interface NetworkShape {
  /** How many numbers describe a step. */
  features: number;
  /** How many symbols there are, and how many numbers stand for each. */
  symbols: number;
  symbolWidth: number;
  /** Of the hidden state. Half of each layer's memory runs forward and half backward, so it is even. */
  width: number;
  layers: number;
  outputs: number;
}

/** What is known at each step of a sequence. */
export interface Sequence {
  /** A row a step. */
  features: Matrix;
  /** Step `t` has the symbols from `symbolStarts[t]` up to `symbolStarts[t + 1]`. */
  symbols: Uint32Array;
  symbolStarts: Uint32Array;
}

/** A row of weights and a bias for each output. */
export interface Affine {
  weights: Matrix;
  bias: Float32Array;
}

/** What one layer computed, which learning needs again. */
export interface LayerTrace {
  /** A step's gates before squashing, and then what each would write. */
  gates: Matrix;
  /** A step's state, and then the memories that reach it from either side. */
  context: Matrix;
  change: Matrix;
}

/** From 0 to 1. Its square is the share of a memory that a step overwrites. */
export const squash = (value: number): number => 0.5 + (0.5 * value) / (1 + Math.abs(value));

/**
 * Gives each step of a sequence some log odds, in the light of all the others. It is a two-way recurrent network whose
 * gates depend on the step alone (Feng and others' minGRU), so that nearly all of its work is products of matrices.
 */
export class SequenceNetwork {
  /** All the weights. The parts below are views of it. */
  readonly parameters: Float32Array;
  readonly symbols: Matrix;
  readonly entry: Affine;
  readonly layers: { gates: Affine; mix: Affine }[];
  readonly exit: Affine;

  constructor(
    readonly shape: NetworkShape,
    parameters?: Float32Array,
  ) {
    const { features, symbols, symbolWidth, width, layers, outputs } = shape;
    const count =
      symbols * symbolWidth +
      width * (features + symbolWidth + 1) +
      layers * width * (4 * width + 3) +
      outputs * (width + 1);
    if (parameters && parameters.length !== count)
      throw new RangeError(`the network has ${count} weights, not ${parameters.length}, so fit it again`);
    this.parameters = parameters ?? new Float32Array(count);
    let used = 0;
    const matrix = (rows: number, columns: number): Matrix => {
      used += rows * columns;
      return { rows, columns, values: this.parameters.subarray(used - rows * columns, used) };
    };
    const affine = (rows: number, columns: number) => ({
      weights: matrix(rows, columns),
      bias: matrix(rows, 1).values,
    });
    this.symbols = matrix(symbols, symbolWidth);
    this.entry = affine(width, features + symbolWidth);
    this.layers = Array.from({ length: layers }, () => ({
      gates: affine(2 * width, width),
      mix: affine(width, 2 * width),
    }));
    this.exit = affine(outputs, width);
  }

  /** `logOdds` has a row a step. `states` are those that enter each layer, and then the last. */
  run(sequence: Sequence): { logOdds: Matrix; input: Matrix; states: Matrix[]; traces: LayerTrace[] } {
    const input = this.read(sequence);
    const states = [apply(this.entry, input, 0)];
    const traces = this.layers.map((layer) => {
      const state = states.at(-1)!;
      const gates = apply(layer.gates, state);
      const context = remember(state, gates);
      const change = apply(layer.mix, context, 0);
      states.push(plus(state, change));
      return { gates, context, change };
    });
    return { logOdds: apply(this.exit, states.at(-1)!), input, states, traces };
  }

  /** Each step's features, and then the sum of its symbols' rows. */
  private read({ features, symbols, symbolStarts }: Sequence): Matrix {
    const { columns: width, values: table } = this.symbols;
    const input = zeros(features.rows, features.columns + width);
    for (let step = 0; step < input.rows; step++) {
      input.values.set(rowOf(features, step), step * input.columns);
      const sum = step * input.columns + features.columns;
      for (let use = symbolStarts[step]!; use < symbolStarts[step + 1]!; use++) {
        for (let i = 0; i < width; i++) input.values[sum + i]! += table[symbols[use]! * width + i]!;
      }
    }
    return input;
  }
}

const rowOf = ({ values, columns }: Matrix, row: number) => values.subarray(row * columns, (row + 1) * columns);

/** With a `floor` of 0, a rectifier. */
function apply({ weights, bias }: Affine, input: Matrix, floor = -Infinity): Matrix {
  const output = rowProducts(input, weights);
  const { values } = output;
  for (let at = 0; at < values.length; ) {
    for (let i = 0; i < bias.length; i++, at++) values[at] = Math.max(floor, values[at]! + bias[i]!);
  }
  return output;
}

function plus(a: Matrix, b: Matrix): Matrix {
  const values = a.values.slice();
  for (let i = 0; i < values.length; i++) values[i]! += b.values[i]!;
  return { ...a, values };
}

function remember(state: Matrix, gates: Matrix): Matrix {
  const { rows, columns: width } = state;
  const context = zeros(rows, 2 * width);
  for (let unit = 0; unit < width; unit++) {
    const way = unit < width / 2 ? 1 : -1;
    for (let step = way > 0 ? 0 : rows - 1, memory = 0; step >= 0 && step < rows; step += way) {
      const at = step * 2 * width + unit;
      context.values[at] = state.values[step * width + unit]!;
      context.values[at + width] = memory;
      const open = squash(gates.values[at]!);
      memory += open * open * (gates.values[at + width]! - memory);
    }
  }
  return context;
}

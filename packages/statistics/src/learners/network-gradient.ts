import { type Matrix, rowProducts, zeros } from "../models/matrix.js";
import {
  type Affine,
  type LayerTrace,
  type Sequence,
  type SequenceNetwork,
  squash,
} from "../models/sequence-network.js";
import { logistic } from "../models/weights.js";

export interface LabelledSequence extends Sequence {
  /** A row a step, and a column an output: from 0 to 1, or NaN where nothing is known. */
  labels: Matrix;
  /** How much each of its steps counts. */
  weight: number;
}

function transposed({ rows, columns, values }: Matrix): Matrix {
  const result = zeros(columns, rows);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++)
      result.values[column * rows + row] = values[row * columns + column]!;
  }
  return result;
}

/** Adds the slopes of a map's weights to `sums`, given those of its output. */
function addSlopes(sums: Affine, input: Matrix, slopes: Matrix): void {
  const { values } = rowProducts(transposed(slopes), transposed(input));
  for (let i = 0; i < values.length; i++) sums.weights.values[i]! += values[i]!;
  for (let at = 0; at < slopes.values.length; ) {
    for (let i = 0; i < slopes.columns; i++) sums.bias[i]! += slopes.values[at++]!;
  }
}

/** As `addSlopes`, and returns the slopes of the map's input. */
function backThrough(map: Affine, sums: Affine, input: Matrix, slopes: Matrix): Matrix {
  addSlopes(sums, input, slopes);
  return rowProducts(slopes, transposed(map.weights));
}

function backThroughRectifier(output: Matrix, slopes: Matrix): Matrix {
  const result = zeros(slopes.rows, slopes.columns);
  for (let i = 0; i < result.values.length; i++) if (output.values[i]! > 0) result.values[i] = slopes.values[i]!;
  return result;
}

/** The slopes of the gates, from those of the context. */
function backThroughMemory({ gates, context }: LayerTrace, slopes: Matrix): Matrix {
  const [rows, width] = [gates.rows, gates.columns / 2];
  const result = zeros(rows, 2 * width);
  for (let unit = 0; unit < width; unit++) {
    const way = unit < width / 2 ? -1 : 1;
    for (let step = way > 0 ? 0 : rows - 1, carried = 0; step >= 0 && step < rows; step += way) {
      const at = step * 2 * width + unit;
      const gate = gates.values[at]!;
      const open = squash(gate);
      const written = gates.values[at + width]! - context.values[at + width]!;
      result.values[at] = (carried * written * open) / ((1 + Math.abs(gate)) * (1 + Math.abs(gate)));
      result.values[at + width] = carried * open * open;
      carried = carried * (1 - open * open) + slopes.values[at + width]!;
    }
  }
  return result;
}

/** Returns the weighted log loss of one sequence, and adds its gradient to `sums`, a network of the same shape. */
export function addGradient(network: SequenceNetwork, example: LabelledSequence, sums: SequenceNetwork): number {
  const { features, symbolWidth, width } = network.shape;
  const { logOdds, input, states, traces } = network.run(example);
  const errors = zeros(logOdds.rows, logOdds.columns);
  let loss = 0;
  for (let i = 0; i < errors.values.length; i++) {
    const label = example.labels.values[i]!;
    if (Number.isNaN(label)) continue;
    const odds = logOdds.values[i]!;
    errors.values[i] = example.weight * (logistic(odds) - label);
    loss += example.weight * (Math.max(odds, 0) + Math.log1p(Math.exp(-Math.abs(odds))) - label * odds);
  }
  const slopes = backThrough(network.exit, sums.exit, states.at(-1)!, errors);
  for (let depth = traces.length - 1; depth >= 0; depth--) {
    const [layer, own, trace] = [network.layers[depth]!, sums.layers[depth]!, traces[depth]!];
    const ofContext = backThrough(layer.mix, own.mix, trace.context, backThroughRectifier(trace.change, slopes));
    const ofState = backThrough(layer.gates, own.gates, states[depth]!, backThroughMemory(trace, ofContext));
    for (let step = 0, at = 0; step < slopes.rows; step++) {
      for (let i = 0; i < width; i++, at++)
        slopes.values[at]! += ofState.values[at]! + ofContext.values[at + step * width]!;
    }
  }
  const ofEntry = backThroughRectifier(states[0]!, slopes);
  addSlopes(sums.entry, input, ofEntry);
  const symbolWeights = transposed(network.entry.weights).values.subarray(features * width);
  const ofSymbols = rowProducts(ofEntry, { rows: symbolWidth, columns: width, values: symbolWeights }).values;
  const table = sums.symbols.values;
  for (let step = 0; step < input.rows; step++) {
    for (let use = example.symbolStarts[step]!; use < example.symbolStarts[step + 1]!; use++) {
      const row = example.symbols[use]! * symbolWidth;
      for (let i = 0; i < symbolWidth; i++) table[row + i]! += ofSymbols[step * symbolWidth + i]!;
    }
  }
  return loss;
}

import { type NetworkShape, SequenceNetwork } from "../models/sequence-network.js";
import type { Chance } from "../resampling.js";
import { addGradient, type LabelledSequence } from "./network-gradient.js";

export interface NetworkTraining {
  random: Chance & { next(): number };
  /** Passes over the examples. */
  epochs: number;
  /** The first size of a step, which falls in a line to 0. */
  rate: number;
  /** How fast weights shrink, as a multiple of the rate: those of symbols, and the rest. */
  decay: { symbols: number; rest: number };
  /** An update is made once the examples since the last have this many steps. */
  batch: number;
  /** The share of the features that is hidden throughout an example, each time that it is seen. Default: 0. */
  dropout?: number;
  /** Changes an example each time that it is seen. It must not change the one that it is given. */
  vary?(example: LabelledSequence): LabelledSequence;
  /** The parameters of a fitted network of this shape, to go on from. Default: random ones. */
  start?: Float32Array;
  onEpoch?(loss: number): void;
}

/** Adam's memories of the gradient and of its square. */
const [MOMENTUM, SCALE_MOMENTUM] = [0.9, 0.995];
/** Added to a gradient's scale, so that a symbol seen once does not take a full step. */
const LEAST_SCALE = 0.02;

function initialise({ entry, layers, exit, shape }: SequenceNetwork, random: NetworkTraining["random"]): void {
  for (const { weights } of [entry, ...layers.flatMap(({ gates, mix }) => [gates, mix]), exit]) {
    const reach = Math.sqrt(2 / weights.columns);
    for (let i = 0; i < weights.values.length; i++) weights.values[i] = (2 * random.next() - 1) * reach;
  }
  // Memories begin with lengths from one step to about a hundred.
  const half = shape.width / 2;
  for (const { gates } of layers) for (let i = 0; i < shape.width; i++) gates.bias[i] = 3 - (7 * (i % half)) / half;
}

/** Each feature's mean, and what gives it a variance of 1. */
function scalesOf(examples: readonly LabelledSequence[], features: number) {
  const [sums, squares] = [new Float64Array(features), new Float64Array(features)];
  let steps = 0;
  for (const { rows, values } of examples.map((example) => example.features)) {
    steps += rows;
    for (let at = 0; at < values.length; at++) {
      sums[at % features]! += values[at]!;
      squares[at % features]! += values[at]! ** 2;
    }
  }
  const means = sums.map((sum) => sum / steps);
  return { means, scales: squares.map((sum, i) => 1 / Math.sqrt(sum / steps - means[i]! ** 2 + 1e-3)) };
}

/** The first map takes over the shifting and scaling of the features. */
function absorb({ entry: { weights, bias }, shape }: SequenceNetwork, means: Float64Array, scales: Float64Array): void {
  for (let unit = 0; unit < weights.rows; unit++) {
    for (let i = 0, at = unit * weights.columns; i < shape.features; i++, at++) {
      weights.values[at]! *= scales[i]!;
      bias[unit]! -= weights.values[at]! * means[i]!;
    }
  }
}

/** Fits a network to the labels by AdamW (Loshchilov and Hutter, 2019). Features may have any scale. */
export function fitNetwork(
  shape: NetworkShape,
  examples: readonly LabelledSequence[],
  { random, epochs, rate, decay, batch, dropout = 0, vary = (example) => example, start, onEpoch }: NetworkTraining,
): SequenceNetwork {
  const [network, sums] = [new SequenceNetwork(shape), new SequenceNetwork(shape)];
  const { means, scales } = scalesOf(examples, shape.features);
  if (start) {
    network.parameters.set(start);
    absorb(
      network,
      means.map((mean, i) => -mean * scales[i]!),
      scales.map((scale) => 1 / scale),
    );
  } else initialise(network, random);
  function standardised(example: LabelledSequence): LabelledSequence {
    const values = example.features.values.slice();
    const factors = scales.map((scale) => (random.next() < dropout ? 0 : scale / (1 - dropout)));
    for (let at = 0; at < values.length; ) {
      for (let i = 0; i < shape.features; i++, at++) values[at] = (values[at]! - means[i]!) * factors[i]!;
    }
    return { ...example, features: { ...example.features, values } };
  }

  const [weights, gradient] = [network.parameters, sums.parameters];
  const [moving, squared] = [new Float32Array(weights.length), new Float32Array(weights.length)];
  let updates = 0;
  function update(size: number): void {
    const unbias = 1 / (1 - SCALE_MOMENTUM ** ++updates);
    const symbols = network.symbols.values.length;
    for (let i = 0; i < weights.length; i++) {
      moving[i] = MOMENTUM * moving[i]! + (1 - MOMENTUM) * gradient[i]!;
      squared[i] = SCALE_MOMENTUM * squared[i]! + (1 - SCALE_MOMENTUM) * gradient[i]! * gradient[i]!;
      const shrink = (i < symbols ? decay.symbols : decay.rest) * weights[i]!;
      weights[i]! -= size * (moving[i]! / (Math.sqrt(squared[i]! * unbias) + LEAST_SCALE) + shrink);
    }
    gradient.fill(0);
  }

  for (let epoch = 0, waiting = 0; epoch < epochs; epoch++) {
    let loss = 0;
    for (const [seen, example] of random.sample(examples).entries()) {
      loss += addGradient(network, standardised(vary(example)), sums);
      waiting += example.features.rows;
      if (waiting < batch) continue;
      update(rate * (1 - (epoch + seen / examples.length) / epochs));
      waiting = 0;
    }
    onEpoch?.(loss);
  }

  absorb(network, means, scales);
  return network;
}

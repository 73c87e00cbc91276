import { expect, test } from "vitest";
import { Random } from "../../core/dist/index.js";
import { fitNetwork } from "../dist/learners/index.js";
import { addGradient } from "../dist/learners/network-gradient.js";
import { SequenceNetwork } from "../dist/models/index.js";

const matrix = (rows: number[][]) => ({
  rows: rows.length,
  columns: rows[0].length,
  values: Float32Array.from(rows.flat()),
});
const example = (features: number[][], symbols: number[], labels: number[][], weight = 1) => ({
  features: matrix(features),
  symbols: Uint32Array.from(symbols),
  symbolStarts: Uint32Array.from([...symbols, 0].keys()),
  labels: matrix(labels),
  weight,
});

test("the gradient is the slope of the loss", () => {
  const random = new Random(1);
  const shape = { features: 3, symbols: 2, symbolWidth: 2, width: 6, layers: 2, outputs: 2 };
  const [network, sums, spare] = [0, 1, 2].map(() => new SequenceNetwork(shape));
  const weights = network.parameters;
  weights.set(weights.map(() => random.next() - 0.4));
  const features = Array.from({ length: 5 }, () => [random.next(), random.next(), random.next()]);
  const labels = [0, 1, Number.NaN, 0.5, 1].map((label) => [label, 1 - label]);
  const lesson = example(features, [0, 1, 1, 0, 1], labels, 2);
  addGradient(network, lesson, sums);
  for (const [i, weight] of weights.entries()) {
    const [below, above] = [-1e-3, 1e-3].map((change) => {
      weights[i] = weight + change;
      return addGradient(network, lesson, spare);
    });
    weights[i] = weight;
    expect(Math.abs(sums.parameters[i] - (above - below) / 2e-3)).toBeLessThan(0.01);
  }
});

test("it learns what takes both the step before and the step after, from features of any scale", () => {
  const random = new Random(1);
  function draw() {
    const [bits, symbols] = [0, 1].map(() => Array.from({ length: 20 }, () => random.below(2)));
    const labels = bits.map((_, step) => [Number(bits[step - 1] === 1 && symbols[step + 1] === 1)]);
    return example(
      bits.map((bit) => [1000 + 50 * bit]),
      symbols,
      labels,
    );
  }
  const shape = { features: 1, symbols: 2, symbolWidth: 2, width: 16, layers: 1, outputs: 1 };
  const training = { random, epochs: 20, rate: 0.02, decay: { symbols: 0, rest: 0 }, batch: 20 };
  const network = fitNetwork(shape, Array.from({ length: 100 }, draw), training);
  const unseen = draw();
  expect(network.run(unseen).logOdds.values.map((odds) => Number(odds > 0))).toEqual(unseen.labels.values);

  // Going on from it with no further step changes nothing, though the new examples are standardised otherwise.
  const others = [example([[5], [9]], [0, 1], [[0], [1]])];
  const again = fitNetwork(shape, others, { ...training, epochs: 0, start: network.parameters });
  for (const [i, weight] of again.parameters.entries()) expect(weight).toBeCloseTo(network.parameters[i], 4);
});

test("weights of another shape are refused", () => {
  const shape = { features: 1, symbols: 0, symbolWidth: 0, width: 2, layers: 0, outputs: 1 };
  expect(() => new SequenceNetwork(shape, new Float32Array(3))).toThrow("has 7 weights, not 3");
});

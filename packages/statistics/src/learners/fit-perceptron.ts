import type { Perceptron } from "../models/perceptron.js";
import { fitNetwork, type NetworkTraining } from "./fit-network.js";
import type { Example } from "./fit-weights.js";

const BATCH = 128;

/** By AdamW on the log loss. `decay` is how fast weights shrink, as a multiple of the rate. */
export function fitPerceptron(
  examples: readonly Example<string>[],
  { width, epochs, decay, random }: { width: number; decay: number } & Pick<NetworkTraining, "epochs" | "random">,
): Perceptron {
  const names = Object.keys(examples[0]!.features);
  const shuffled = random.sample(examples);
  // A network without recurrent layers reads each step alone, so a batch can pass for a sequence.
  const batches = Array.from({ length: Math.ceil(shuffled.length / BATCH) }, (_, batch) => {
    const cases = shuffled.slice(batch * BATCH, (batch + 1) * BATCH);
    const [rows, values] = [cases.length, new Float32Array(cases.length * names.length)];
    for (const [row, { features }] of cases.entries()) values.set(Object.values(features), row * names.length);
    return {
      features: { rows, columns: names.length, values },
      labels: { rows, columns: 1, values: Float32Array.from(cases, ({ label }) => label) },
      symbols: new Uint32Array(0),
      symbolStarts: new Uint32Array(rows + 1),
      weight: 1,
    };
  });
  const shape = { features: names.length, symbols: 0, symbolWidth: 0, width, layers: 0, outputs: 1 };
  const training = { random, epochs, rate: 0.01, decay: { symbols: 0, rest: decay }, batch: 1 };
  const { entry, exit } = fitNetwork(shape, batches, training);
  const units = Array.from(entry.bias).flatMap((bias, unit) => [
    bias,
    ...entry.weights.values.subarray(unit * names.length, (unit + 1) * names.length),
    exit.weights.values[unit]!,
  ]);
  return { features: names.join(), units, intercept: exit.bias[0]! };
}

import { findOptional } from "./optional.js";

const PACKAGE = "@ontopic/minilm-senses";

/**
 * A model is known by what it says, so that any export of it serves, under any name. These are the first components of
 * all-MiniLM-L6-v2's vector for the text. Its exports lie 0.03 apart, and other models about 0.2 away.
 */
const PROBE = {
  text: "She opened a savings account at the bank.",
  start: [
    0.014, 0.032, -0.032, 0.051, -0.035, 0.034, 0.038, 0.062, 0.022, 0.066, 0.065, -0.006, -0.034, -0.074, 0.014, 0.013,
  ],
  distance: 0.08,
};

/** The path of the model's table of senses. Null for a model that has none, or if it is not installed. */
export async function senseTableOf(encode: (texts: string[]) => Promise<Float32Array[]>): Promise<string | null> {
  const [vector] = await encode([PROBE.text]);
  if (!(Math.hypot(...PROBE.start.map((value, i) => value - vector![i]!)) < PROBE.distance)) return null;
  return findOptional(`${PACKAGE}/senses.bin`);
}

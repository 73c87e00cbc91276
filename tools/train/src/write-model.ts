import { writeAtomically } from "@ontopic/core";
import { stamped } from "@ontopic/vectors";

/**
 * Writes a model as JSON, naming the vectors that it was fitted on, and returns that text. Numbers are rounded so that
 * the last bits of a platform's arithmetic do not show.
 */
export async function writeModel(path: string, model: object, ...vectors: { checksum: string }[]): Promise<string> {
  const rounded = (_: string, value: unknown) => (typeof value === "number" ? Number(value.toFixed(4)) : value);
  const json = JSON.stringify(stamped(model, ...vectors), rounded, 2);
  await writeAtomically(path, `${json}\n`);
  return json;
}

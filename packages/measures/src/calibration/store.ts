import { join } from "node:path";
import {
  OntopicError,
  PackedFiles,
  type PackedFormat,
  userFolder,
  type WorkOptions,
  writePackedFile,
} from "@ontopic/core";
import type { Resources } from "@ontopic/similarity";
import type { Calibration } from "./calibration.js";

const FORMAT: PackedFormat = { kind: "calibration", version: 1, remedy: "Reinstall ontopic." };

interface Stored {
  /** Names the resources that it was fitted with. */
  resources: string;
  calibration: Calibration;
}

const nameOf = ({ lexicon: { wordnet, ic, domains }, counts }: Resources) =>
  [wordnet.checksum, ic.checksum, domains.checksum, counts.fingerprint].join(" ");

async function fit(resources: Resources): Promise<Stored> {
  const { calibrateOnReference } = await import("./reference-blocks.js");
  return { resources: nameOf(resources), calibration: await calibrateOnReference(resources) };
}

/** Run at build time, for the built-in resources. */
export async function writeCalibration(path: string, resources: Resources): Promise<void> {
  await writePackedFile(path, FORMAT, await fit(resources), {});
}

/** The cache only saves time, so a file that is absent, damaged or cannot be written is no failure. */
function ignoreFileError(error: unknown): void {
  if (!(error instanceof OntopicError)) throw error;
}

/** The calibration that belongs to `resources`, whose counts must be local: shipped, cached, or fitted now. */
export async function loadCalibration(resources: Resources, { onWarning }: WorkOptions): Promise<Calibration> {
  const shipped = resources.lexicon.files.open<Stored>(new URL("../../built/calibration.bin", import.meta.url), FORMAT);
  const name = nameOf(resources);
  if (shipped.meta.resources === name) return shipped.meta.calibration;
  const { createHash } = await import("node:crypto");
  // The shipped calibration's checksum stands for the measures and the sample: a change to them changes it.
  const key = createHash("sha256").update(`${shipped.checksum} ${name}`).digest("hex").slice(0, 16);
  const path = join(userFolder("cache"), "calibrations", `${key}.bin`);
  try {
    return new PackedFiles().open<Stored>(path, FORMAT).meta.calibration;
  } catch (error) {
    ignoreFileError(error);
  }
  const { counts } = resources;
  // A source that declares no cost is only presumed to be cheap.
  if (!counts.cost)
    onWarning?.(`calibrating combined on ${counts.name}, once: that takes about 3,000 calls of its count()`);
  const stored = await fit(resources);
  await writePackedFile(path, FORMAT, stored, {}).catch(ignoreFileError);
  return stored.calibration;
}

import type { WorkOptions } from "@ontopic/core";
import { costOf, kindOf } from "@ontopic/search";
import { builtinCounts, type Resources } from "@ontopic/similarity";
import type { Measure, Sample } from "../sample.js";
import { type Calibration, COMBINED_PARTS, combined, observe } from "./calibration.js";
import { loadCalibration } from "./store.js";

/** A calibration, and the resources that it was fitted with. */
interface Setting {
  resources: Resources;
  calibration: Calibration;
  /** Why those are not the user's, if they are not. */
  note?: string;
}

async function chooseSetting(resources: Resources, options: WorkOptions): Promise<Setting> {
  const { lexicon, counts } = resources;
  const isCheap = costOf(counts) === "local";
  const own = isCheap && counts.fingerprint ? await loadCalibration(resources, options) : null;
  if (own && (own["web-sim"] || kindOf(counts) === "builtin")) return { resources, calibration: own };
  const builtin = { lexicon, counts: builtinCounts(lexicon) };
  const unfit = isCheap ? "could not be kept without a fingerprint" : "would take thousands of requests";
  const why = `${counts.name} ${own ? "lacks too many common words" : unfit}`;
  const note = `combined uses the built-in counts for its web-sim part: a calibration on ${why}.`;
  return { resources: builtin, calibration: await loadCalibration(builtin, options), note };
}

const settings = new WeakMap<Resources, Promise<Setting>>();

function settingOf({ resources, options }: Sample): Promise<Setting> {
  if (!settings.has(resources)) {
    const setting = chooseSetting(resources, options);
    settings.set(resources, setting);
    // A fault may pass, so the next call tries again.
    setting.catch(() => settings.delete(resources));
  }
  return settings.get(resources)!;
}

async function compute(sample: Sample): Promise<number | null> {
  const { resources, calibration, note } = await settingOf(sample);
  if (note) sample.notes.add(note);
  const unfitted = COMBINED_PARTS.find((name) => !calibration[name]);
  if (unfitted)
    return sample.undefinedBecause(`combined cannot be calibrated: these resources seldom give ${unfitted}.`);
  const observation = await observe(sample.withResources(resources), COMBINED_PARTS);
  return combined(calibration, observation) ?? sample.undefinedBecause("combined needs all five of its parts.");
}

export const COMBINED: Measure = {
  description: "Sum of the quintiles of five adjusted measures among SemCor's blocks, 5 to 25",
  direction: "higher",
  compute,
};

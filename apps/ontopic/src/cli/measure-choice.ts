import { namesIn } from "@ontopic/core";
import { type FormatName, isForPeople } from "@ontopic/report";
import { belongsTo } from "../commands.js";
import type { OpenOptions, ValuesOf } from "../options/table.js";
import type { Command } from "../results.js";
import { RANK_FLAGS } from "./flags.js";

type Flags = OpenOptions & ValuesOf<typeof RANK_FLAGS>;

/**
 * The measures to compute; undefined for the command's usual ones. People get homogeneity alone, unless they name
 * others, or name something that the published measures read.
 */
export function measuresFor(command: Command, format: FormatName, flags: Flags): OpenOptions["measures"] {
  const { measures, sort, failUnder, counts, window, ic, senses } = flags;
  if (!belongsTo(command, RANK_FLAGS.sort.for)) return measures;
  if (!measures) return isForPeople(format) && !(counts || window || ic || senses) ? "homogeneity" : undefined;
  const names = namesIn(measures);
  const isNeeded = isForPeople(format) || sort || failUnder !== undefined;
  return isNeeded && !names.includes("all") ? (["homogeneity", ...names] as OpenOptions["measures"]) : measures;
}

import type { Exhibit } from "@ontopic/statistics";
import type { Context } from "./context.js";
import type { DataName } from "./data/data-sets.js";

export interface Experiment {
  title: string;
  /** The question that it answers, and the published table that it reruns, if any. */
  description: string;
  /** It is skipped unless all of these are present. */
  needs: readonly DataName[];
  /** Data sets that it uses where they are present. */
  uses?: readonly DataName[];
  /** Whether it asks for the context's count sources, which must then be built first. */
  counts?: boolean;
  /** Whether it asks for the context's encoder. It runs only when one is given. */
  encodes?: boolean;
  /** Experiments of one batch run on one thread, so that the work that they share is done once. */
  batch?: string;
  run(context: Context): Promise<Exhibit[]>;
}

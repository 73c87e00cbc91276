import type { DataFolder } from "@ontopic/evaluation";
import type { StandardEncoder } from "@ontopic/vectors";

export interface Workshop {
  /** The data folder, laid out as `ontopic data fetch` leaves it. */
  data: DataFolder;
  /** Where the package `owner` keeps its committed `file`. */
  output(owner: string, file: string): string;
  /** The model that the weights for encoders are fitted on, as `--encoder` runs it. */
  encoder(): Promise<StandardEncoder>;
  log(line: string): void;
}

/** Rebuilds committed data, byte for byte, and prints how well it fits. */
export type Recipe = (workshop: Workshop) => Promise<void>;

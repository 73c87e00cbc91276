// What a study finds, as plain data: experiments make these, and reports show them.

/** One of our measurements, with whatever is known about its certainty and what it should be compared with. */
export interface Figure {
  /** Null when it cannot be computed. */
  value: number | null;
  /** The number of cases behind it. */
  n?: number;
  /** Two-tailed. */
  p?: number;
  /** The 95% interval. */
  interval?: [number, number];
  /** The figure that a paper gives for the same thing. */
  published?: number;
}

/** A bare number is a count, or a figure with nothing attached. Null is an empty cell. */
export type Cell = Figure | string | number | null;

export interface Table {
  kind: "table";
  title: string;
  /** Every row has one cell a column. Labels come first. */
  columns: string[];
  rows: Cell[][];
  /** Decimal places for figures and for numbers that are not whole. Default: 2. */
  digits?: number;
  /** How to read it. */
  caption?: string;
}

export interface Point {
  x: number;
  y: number;
  label?: string;
  /** Points of one series share a colour, and in a line plot a line. */
  series?: string;
}

export interface Plot {
  kind: "scatter" | "lines";
  title: string;
  /** The axes' names. */
  x: string;
  y: string;
  points: Point[];
  /** A line to draw behind the points: the least-squares fit, or y = x. */
  guide?: "fit" | "diagonal";
  caption?: string;
}

/** Correlations, from −1 to 1. */
export interface HeatMap {
  kind: "heat-map";
  title: string;
  rows: string[];
  columns: string[];
  /** By row, then by column. */
  values: (number | null)[][];
  caption?: string;
}

export interface Note {
  kind: "note";
  text: string;
}

/** What an experiment shows. A report needs to know these kinds, and no experiment. */
export type Exhibit = Table | Plot | HeatMap | Note;

export interface ExperimentResult {
  name: string;
  title: string;
  /** The question that it answers, and the published table that it reruns, if any. */
  description: string;
  exhibits: Exhibit[];
}

export interface SkippedExperiment {
  name: string;
  /** The data sets that it lacks. */
  missing: string[];
  /** The command that brings them. */
  command: string;
}

/** Holds no time, path or machine name, so that two runs give the same bytes. */
export interface EvaluationResults {
  /** Of ontopic, and of each WordNet that was used. */
  versions: Record<string, string>;
  options: { seed: number; resources: string; counts: string[] };
  /** SHA-256 of each data set that was present and asked for, by name. */
  checksums: Record<string, string>;
  experiments: ExperimentResult[];
  skipped: SkippedExperiment[];
  /** What applies to the whole run, such as a resource that had to be replaced. */
  notes: string[];
}

import { OntopicError } from "@ontopic/core";

/** Turns text into the words that an index stores. Queries go through the same one. */
export interface Analyzer {
  /** Stored in the index, with `version`. */
  readonly name: string;
  /** Raise it whenever `analyze` would give other words. Default: 1. */
  readonly version?: number;
  /** The version before, for the indexes that it built. */
  readonly earlier?: Analyzer;
  analyze(text: string): string[];
  /** How another thread makes the same analyzer. */
  recipe?(): AnalyzerRecipe;
}

export interface AnalyzerRecipe {
  /** A module's URL. */
  module: string;
  /** Its export that is the analyzer, or a function from `setup` to the analyzer or a promise of it. */
  name: string;
  /** Anything that can be posted to a thread. */
  setup?: unknown;
}

/** The key of a term in an index that `analyzer` made. */
export const termKey = (analyzer: Analyzer, term: string): string => analyzer.analyze(term).join(" ");

/** What an index records of its analyzer. */
export const analyzerStamp = ({ name, version = 1 }: Analyzer) => ({ analyzer: name, analyzerVersion: version });

/** The one among `analyzers`, or their earlier versions, that built `index`. */
export function analyzerOf(
  index: string,
  { analyzer: name, analyzerVersion = 1 }: { analyzer: string; analyzerVersion?: number },
  analyzers: readonly Analyzer[] = [],
): Analyzer {
  const named = analyzers.filter((analyzer) => analyzer.name === name);
  for (let analyzer of named as (Analyzer | undefined)[]) {
    for (; analyzer; analyzer = analyzer.earlier) if ((analyzer.version ?? 1) === analyzerVersion) return analyzer;
  }
  if (named.length === 0) {
    throw new OntopicError(
      "BAD_OPTION",
      `${index} needs the analyzer "${name}", which built it. Pass it among the analyzers.`,
    );
  }
  const problem = `${index} was built with version ${analyzerVersion} of the analyzer "${name}", which is not here`;
  throw new OntopicError("UNSUPPORTED_VERSION", `${problem}. Upgrade, or run \`ontopic index build\` again.`);
}

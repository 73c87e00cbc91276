import { createHash } from "node:crypto";
import { join } from "node:path";
import { userFolder, type WorkOptions } from "@ontopic/core";
import { readDocuments, strictly } from "@ontopic/corpus";
import { type Lexicon, lemmaAnalyzer } from "@ontopic/lexicon";
import { buildIndex, type CountSource, indexInfo, openSource } from "@ontopic/search";
import { builtinCounts } from "@ontopic/similarity";

/** A count source, in a form that can be posted to a thread. */
export interface CountSpec {
  /** Its name in results. */
  label: string;
  /** As `--counts` takes it. It may hold a password. */
  spec: string;
  maxRequests?: number;
}

export const BUILTIN_COUNTS: CountSpec = { label: "built-in", spec: "builtin" };

export async function openCounts(
  lexicon: Lexicon,
  spec: string,
  options?: WorkOptions & { maxRequests?: number },
): Promise<CountSource> {
  if (spec === BUILTIN_COUNTS.spec) return builtinCounts(lexicon);
  return openSource(spec, { ...options, analyzer: lemmaAnalyzer(lexicon), files: lexicon.files });
}

const WIKIPEDIA_UNITS = [
  { label: "Wikipedia paragraphs", unit: "paragraph" },
  { label: "Wikipedia articles", unit: "document" },
] as const;

/** Indexes the articles in `folder` into the cache, unless a sound index of them is there. `key` stands for them. */
export async function wikipediaCounts(
  folder: string,
  key: string,
  lexicon: Lexicon,
  options: WorkOptions & { threads?: number },
): Promise<CountSpec[]> {
  const analyzer = lemmaAnalyzer(lexicon);
  const stamp = createHash("sha256")
    .update(`${key} ${lexicon.wordnet.checksum} ${analyzer.version}`)
    .digest("hex")
    .slice(0, 16);
  const specs: CountSpec[] = [];
  for (const { label, unit } of WIKIPEDIA_UNITS) {
    const spec = join(userFolder("cache"), "indexes", `wikipedia-${unit}-${stamp}`);
    if (!(await indexInfo(spec).catch(() => null))) {
      await buildIndex(strictly(readDocuments([folder], { signal: options.signal })), spec, {
        ...options,
        analyzer,
        unit,
        onProgress: (progress) => options.onProgress?.({ ...progress, task: `Indexing ${label}` }),
      });
    }
    specs.push({ label, spec });
  }
  return specs;
}

/** Opens each of the user's sources once, so that a wrong one fails before any work is done. */
export async function givenCounts(
  specs: readonly string[],
  lexicon: Lexicon,
  maxRequests?: number,
): Promise<CountSpec[]> {
  const given: CountSpec[] = [];
  for (const spec of new Set(specs)) {
    if (spec === BUILTIN_COUNTS.spec) continue;
    const counts = await openCounts(lexicon, spec, { maxRequests });
    given.push({ label: counts.name, spec, maxRequests });
    await counts.close?.();
  }
  return given;
}

import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Lexicon, lemmaAnalyzer } from "@ontopic/lexicon";
import { buildIndex, type CorpusText, type CountSource, openIndex, type Unit } from "@ontopic/search";

/** Does `work` with the counts of `texts`, as a user who indexes them gets them. */
export async function withIndex<Result>(
  lexicon: Lexicon,
  texts: readonly CorpusText[],
  unit: Unit,
  work: (counts: CountSource) => Promise<Result>,
  window?: number,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), "ontopic-"));
  try {
    const [index, analyzer] = [join(folder, "index"), lemmaAnalyzer(lexicon)];
    await buildIndex(texts, index, { analyzer, unit, threads: 1 });
    return await work(await openIndex(index, { analyzers: [analyzer], window }));
  } finally {
    await rm(folder, { recursive: true });
  }
}

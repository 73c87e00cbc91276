import type { TextRange } from "@ontopic/corpus";
import { type Cell, type Exhibit, mean, pairedBootstrap, sum } from "@ontopic/statistics";
import { createTagger } from "@ontopic/text";
import { segment } from "@ontopic/topics";
import { readRetrieval } from "../data/retrieval.js";
import type { Experiment } from "../experiment.js";
import { recalls } from "../retrieval/recall.js";

/** In characters: what a reader is shown, and the values of `maxSize` that are tried. */
const [BUDGET, MAX_SIZES] = [2000, [500, 1000, 2000]];

/** Cuts a text into about `count` chunks. */
type Splitter = (text: string, count: number) => Promise<TextRange[]>;

const evenly: Splitter = async ({ length }, count) =>
  Array.from({ length: count }, (_, i) => ({
    start: Math.round((i * length) / count),
    end: Math.round(((i + 1) * length) / count),
  }));

/** With no overlap, and the size that gives the nearest number of chunks. Null where it is not installed. */
async function langChain(): Promise<Splitter | null> {
  const library = await import("@langchain/textsplitters").catch(() => null);
  if (!library) return null;
  return async (text, count) => {
    let best: string[] = [];
    for (let low = Math.floor(text.length / count / 2), high = 8 * low; low <= high && best.length !== count; ) {
      const chunkSize = (low + high) >> 1;
      const chunks = await new library.RecursiveCharacterTextSplitter({ chunkSize, chunkOverlap: 0 }).splitText(text);
      if (Math.abs(chunks.length - count) < Math.abs(best.length - count)) best = chunks;
      if (chunks.length > count) low = chunkSize + 1;
      else high = chunkSize - 1;
    }
    let end = 0;
    return best.map((chunk) => {
      end = text.indexOf(chunk, end) + chunk.length;
      return { start: end - chunk.length, end };
    });
  };
}

export const retrieval: Experiment = {
  title: "Retrieval",
  description: "Are segments of bounded size as good to search as the chunks of LangChain's recursive splitter?",
  needs: ["retrieval"],
  async run(context) {
    const lexicon = await context.builtinLexicon();
    const [texts, recursive] = [await readRetrieval(context.data), await langChain()];
    const documents = texts.map((text) => createTagger(lexicon)(text));
    const percent = (values: number[]) =>
      pairedBootstrap(values, (sample) => 100 * mean([...sample]), context.random());
    const rows = await context.map("Searching", "sizes", MAX_SIZES, async (maxSize) => {
      const ours = documents.map((document) => segment(lexicon, document, { maxSize }).segments);
      const like = (split: Splitter) => Promise.all(texts.map(({ text }, i) => split(text, ours[i]!.length)));
      const methods: Record<string, TextRange[][]> = {
        segment: ours,
        ...(recursive && { "LangChain's recursive splitter": await like(recursive) }),
        "Equal lengths": await like(evenly),
      };
      const found = Object.values(methods).map((chunks) =>
        texts.flatMap((text, i) => recalls(text, chunks[i]!, BUDGET)),
      );
      return Object.entries(methods).map(([method, chunks], row): Cell[] => {
        const { value, n, interval } = percent(found[row]!);
        const lead = row === 0 ? null : percent(found[0]!.map((recall, i) => recall - found[row]![i]!));
        return [String(maxSize), method, sum(chunks.map(({ length }) => length)), { value, n, interval }, lead];
      });
    });
    const table: Exhibit = {
      kind: "table",
      title: "Evidence in the first 2,000 characters that BM25 returns",
      columns: ["maxSize", "Chunks by", "Chunks", "Recall, %", "Lead of segment"],
      rows: rows.flat(),
      digits: 1,
      caption:
        "Each corpus is searched alone, and the other methods are made to give it as many chunks as segment does. " +
        "Intervals come from resampling the questions. No weight was fitted on this set.",
    };
    return recursive
      ? [table]
      : [table, { kind: "note", text: "Install @langchain/textsplitters to compare with it." }];
  },
};

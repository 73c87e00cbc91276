import type { TextRange } from "@ontopic/corpus";
import { sum } from "@ontopic/statistics";
import type { QuestionedText } from "../data/retrieval.js";
import { bm25 } from "./bm25.js";

/** For each question, the share of its evidence in the first `budget` characters of the best chunks. */
export function recalls({ text, questions }: QuestionedText, chunks: readonly TextRange[], budget: number): number[] {
  const rank = bm25(chunks.map(({ start, end }) => text.slice(start, end)));
  return questions.map(({ question, evidence }) => {
    let [left, found] = [budget, 0];
    for (const place of rank(question)) {
      const { start } = chunks[place]!;
      const end = Math.min(chunks[place]!.end, start + left);
      found += sum(evidence.map((range) => Math.max(0, Math.min(end, range.end) - Math.max(start, range.start))));
      left -= end - start;
      if (left === 0) break;
    }
    return found / sum(evidence.map(({ start, end }) => end - start));
  });
}

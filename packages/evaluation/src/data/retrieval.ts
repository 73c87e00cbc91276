import { readTextFile } from "@ontopic/core";
import type { TextRange } from "@ontopic/corpus";
import { parse } from "csv-parse/sync";
import type { DataFolder } from "./data-folder.js";

export interface QuestionedText {
  id: string;
  text: string;
  questions: { question: string; evidence: TextRange[] }[];
}

export async function readRetrieval(data: DataFolder): Promise<QuestionedText[]> {
  type Row = Record<"question" | "references" | "corpus_id", string>;
  const rows = parse<Row>(await readTextFile(data.path("retrieval", "questions.csv")), { columns: true });
  const texts: QuestionedText[] = [];
  for (const id of new Set(rows.map((row) => row.corpus_id))) {
    const text = await readTextFile(data.path("retrieval", `${id}.md`));
    // The set counts code points.
    const offsets = [0];
    for (const character of text) offsets.push(offsets.at(-1)! + character.length);
    const questions = rows
      .filter((row) => row.corpus_id === id)
      .map(({ question, references }) => ({
        question,
        evidence: (JSON.parse(references) as Record<"start_index" | "end_index", number>[]).map((reference) => ({
          start: offsets[reference.start_index]!,
          end: offsets[reference.end_index]!,
        })),
      }));
    texts.push({ id, text, questions });
  }
  return texts;
}

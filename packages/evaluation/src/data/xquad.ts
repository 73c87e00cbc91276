import { readTextFile } from "@ontopic/core";
import type { DataFolder } from "./data-folder.js";

export interface AskedParagraph {
  text: string;
  questions: string[];
}

interface Stored {
  data: { paragraphs: { context: string; qas: { question: string }[] }[] }[];
}

/** By article, its paragraphs. */
export async function readXquad(data: DataFolder, language: "en" | "de" | "es" = "en"): Promise<AskedParagraph[][]> {
  const stored: Stored = JSON.parse(await readTextFile(data.path("xquad", `${language}.json`)));
  return stored.data.map(({ paragraphs }) =>
    paragraphs.map(({ context, qas }) => ({ text: context, questions: qas.map(({ question }) => question) })),
  );
}

import { readdir } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { readTextFile } from "@ontopic/core";
import type { DataFolder } from "./data-folder.js";

export const CLASSED_CORPORA = ["stackoverflow", "bbc"] as const;
export type ClassedCorpus = (typeof CLASSED_CORPORA)[number];

export interface ClassedText {
  id: string;
  text: string;
  /** A question's tag, or an article's section. */
  label: string;
}

const linesOf = async (path: string) => (await readTextFile(path)).trimEnd().split(/\r?\n/);

export async function classedTexts(data: DataFolder, name: ClassedCorpus): Promise<ClassedText[]> {
  if (name === "bbc") {
    const rows = (await linesOf(data.path(name, "corpus.tsv"))).map((line) => line.split("\t"));
    return rows.map(([text, , label], id) => ({ id: `${id}`, text: text!, label: label! }));
  }
  const labels = await linesOf(data.path(name, "labels.txt"));
  return (await linesOf(data.path(name, "titles.txt"))).map((text, id) => ({ id: `${id}`, text, label: labels[id]! }));
}

const MODELS = new URL("../../data/topics/", import.meta.url);

/** The NMF and LDA models of a corpus that come with this package: ten words a topic. */
export async function topicModels(name: ClassedCorpus): Promise<string[][][]> {
  const files = (await readdir(MODELS)).filter((file) => file.startsWith(name)).sort();
  const read = async (file: string) =>
    (await linesOf(fileURLToPath(new URL(file, MODELS)))).map((line) => line.split(" "));
  return Promise.all(files.map(read));
}

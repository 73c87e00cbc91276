import { malformed } from "@ontopic/core";
import { listFiles } from "../list-files.js";
import { collect, fileFailure, isFailure, type Read } from "../read.js";
import type { ListOptions, WordList } from "./list.js";
import { readGroups } from "./read-lists.js";

interface Model {
  id: string;
  topics: WordList[];
  place: string;
}

/** A model fails whole: without one of its topics it would be another model. */
async function readModel(path: string, options: ListOptions): Promise<Read<Model>> {
  const id = path === "-" ? "stdin" : path;
  try {
    const topics = await collect(readGroups(path, options));
    if (topics.length === 0) throw malformed(id, "the file has no topics");
    return { id, topics, place: id };
  } catch (error) {
    return fileFailure(error);
  }
}

/** Streams the topic models in files, folders and "-": one a file, in any of the `LAYOUTS`. */
export async function* readModels(paths: readonly string[], options: ListOptions = {}): AsyncGenerator<Read<Model>> {
  for (const file of listFiles(paths, options)) yield isFailure(file) ? file : await readModel(file.path, options);
}

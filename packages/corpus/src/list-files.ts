import { readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { OntopicError, readError } from "@ontopic/core";
import { failure, type Read, type ReadOptions } from "./read.js";

export interface ListedFile {
  path: string;
  bytes: number;
  /** It was found in a folder, and not named. */
  inFolder: boolean;
}

/** What an operating system or an editor leaves in a folder. */
const CLUTTER = /^(?:\.|~\$|(?:thumbs\.db|desktop\.ini|__macosx)$)/i;

function* walk(path: string, above: string[], skip: ReadOptions["skip"]): Generator<Read<ListedFile>> {
  const inFolder = above.length > 0;
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) {
      const real = realpathSync(path);
      if (above.includes(real)) return;
      for (const name of readdirSync(path).sort())
        if (!CLUTTER.test(name)) yield* walk(join(path, name), [...above, real], skip);
    } else if (!inFolder || (stats.isFile() && !skip?.(path))) yield { path, bytes: stats.size, inFolder };
  } catch (error) {
    yield failure(readError(path, error));
  }
}

/**
 * The files that `readDocuments` opens for `paths`, each folder's in the order of their names, with a failure for each
 * path that is missing, unreadable or an empty folder.
 */
export function listFiles(paths: readonly string[], { skip }: Pick<ReadOptions, "skip"> = {}): Read<ListedFile>[] {
  return paths.flatMap((path) => {
    const entries = path === "-" ? [{ path, bytes: 0, inFolder: false }] : [...walk(path, [], skip)];
    return entries.length > 0
      ? entries
      : [failure(new OntopicError("FILE_NOT_FOUND", `${path}: the folder has no files`))];
  });
}

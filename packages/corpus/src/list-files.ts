import { lstatSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { OntopicError, readError } from "@ontopic/core";
import { extensionOf } from "./input-bytes.js";
import { fileFailure, type Read, type ReadOptions } from "./read.js";

export interface ListedFile {
  path: string;
  bytes: number;
  /** It was found in a folder, and not named. */
  inFolder: boolean;
}

interface ListOptions extends Pick<ReadOptions, "skip"> {
  /** Is told of what lies in a folder and cannot be a document. */
  onOtherKind?: (path: string) => void;
}

/** What an operating system or an editor leaves in a folder. */
const CLUTTER = /^(?:\.|~\$|(?:thumbs\.db|desktop\.ini|__macosx)$)/i;
/** Styles, drawings, programs and settings: made of characters, but not of prose. Binary files show by their bytes. */
const OTHER_KINDS =
  /^(?:s?css|svg|e?ps|[cm]?[jt]sx?|map|py|ipynb|rb|rs|go|java|c|h|cpp|sh|bat|sql|ya?ml|toml|ini|lock)$/;

function* walk(path: string, folders: Set<string>, options: ListOptions): Generator<Read<ListedFile>> {
  const inFolder = folders.size > 0;
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) {
      const real = realpathSync(path);
      if (folders.has(real)) return;
      folders.add(real);
      for (const name of readdirSync(path).sort())
        if (!CLUTTER.test(name)) yield* walk(join(path, name), folders, options);
    } else if (inFolder && (!stats.isFile() || OTHER_KINDS.test(extensionOf(path)))) options.onOtherKind?.(path);
    else if (!inFolder || !options.skip?.(path)) yield { path, bytes: stats.size, inFolder };
  } catch (error) {
    const leadsNowhere = /ELOOP|ENOENT/.test((error as NodeJS.ErrnoException).code ?? "");
    if (inFolder && leadsNowhere && lstatSync(path, { throwIfNoEntry: false })) options.onOtherKind?.(path);
    else yield fileFailure(readError(path, error));
  }
}

/**
 * The files that `readDocuments` opens for `paths`, each folder's in the order of their names, with a failure for each
 * path that is missing, unreadable or a folder without documents.
 */
export function listFiles(paths: readonly string[], options: ListOptions = {}): Read<ListedFile>[] {
  return paths.flatMap((path) => {
    const entries = path === "-" ? [{ path, bytes: 0, inFolder: false }] : [...walk(path, new Set(), options)];
    return entries.length > 0
      ? entries
      : [fileFailure(new OntopicError("FILE_NOT_FOUND", `${path}: the folder has no documents`))];
  });
}

import { access, chmod, constants, mkdir, readlink, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { OntopicError, writeError } from "../errors.js";

type Chunk = string | Uint8Array;

const ANY_MAY_WRITE = 0o222;

function absent(error: NodeJS.ErrnoException): null {
  if (error.code === "ENOENT") return null;
  throw error;
}

/** Where a write to `path` lands: past every symbolic link, even one that points at nothing yet. */
async function destination(path: string): Promise<string> {
  const real = await realpath(path).catch(absent);
  if (real !== null) return real;
  const link = await readlink(path).catch(() => null);
  return link === null ? path : destination(resolve(await realpath(dirname(path)), link));
}

/** Throws WRITE_FAILED now if writing a file, or into a folder, at `path` would fail or replace what is read-only. */
export async function checkWritable(path: string, kind: "file" | "folder" = "file"): Promise<void> {
  const refusal = (reason: string) => new OntopicError("WRITE_FAILED", `cannot write ${path}: ${reason}`);
  try {
    const existing = await stat(path).catch(absent);
    const isFolder = existing ? existing.isDirectory() : kind === "folder" || /[/\\]$/.test(path);
    if (isFolder !== (kind === "folder")) throw refusal(isFolder ? "it is a folder" : "it is not a folder");
    // The mode is read too, since the system lets root write anything.
    if (existing && !(existing.mode & ANY_MAY_WRITE)) throw refusal("it is read-only");
    if (existing) await access(path, constants.W_OK);
    if (existing && !existing.isFile()) return;
    let folder = dirname(await destination(path));
    while (!(await stat(folder).catch(absent)) && folder !== dirname(folder)) folder = dirname(folder);
    await access(folder, constants.W_OK);
  } catch (error) {
    throw writeError(path, error);
  }
}

/**
 * Writes beside `path` and renames, so that a failed or aborted write leaves an existing file as it was.
 * Creates missing folders, writes through a symbolic link, and keeps the mode of the file it replaces.
 */
export async function writeAtomically(
  path: string,
  content: Chunk | Iterable<Chunk> | AsyncIterable<Chunk>,
  { signal }: { signal?: AbortSignal } = {},
): Promise<void> {
  let aside: string | undefined;
  try {
    const existing = await stat(path).catch(absent);
    // A device or a pipe cannot be replaced, only written to.
    if (existing && !existing.isFile()) return await writeFile(path, content, { signal });
    const target = await destination(path);
    await mkdir(dirname(target), { recursive: true });
    aside = join(dirname(target), `.${basename(target)}.${crypto.randomUUID().slice(0, 8)}.tmp`);
    await writeFile(aside, content, { signal, mode: existing?.mode });
    if (existing) await chmod(aside, existing.mode);
    await rename(aside, target);
  } catch (error) {
    if (aside) await rm(aside, { force: true }).catch(() => {});
    throw writeError(path, error);
  }
}

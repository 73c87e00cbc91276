// All that packed files need of the platform. A build for another one, such as a browser, replaces this folder.
import { closeSync, openSync, readSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { readError } from "../errors.js";

export { crc32 } from "node:zlib";

export const absolutePath = (location: string | URL): string =>
  location instanceof URL ? fileURLToPath(location) : resolve(location);

export const sizeOf = (path: string): number => statSync(path).size;

/** Holds no handle open afterwards. What lies past the end of the file stays zero, and so fails its checksum. */
export function readInto<Bytes extends Uint8Array>(bytes: Bytes, path: string, position: number): Bytes {
  let handle: number | undefined;
  try {
    handle = openSync(path, "r");
    for (let done = 0, read = 1; read > 0 && done < bytes.length; done += read) {
      read = readSync(handle, bytes, done, Math.min(bytes.length - done, 2 ** 30), position + done);
    }
    return bytes;
  } catch (error) {
    throw readError(path, error);
  } finally {
    if (handle !== undefined) closeSync(handle);
  }
}

import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { userFolder } from "@ontopic/core";

export const inCache = () => join(userFolder("cache"), "runtime");

/** The path of something that users install themselves: in the project that holds this package, or else in the cache. */
export function findOptional(specifier: string): string | null {
  const paths = [fileURLToPath(new URL(".", import.meta.url))];
  if (existsSync(join(inCache(), "node_modules", specifier))) paths.push(inCache());
  try {
    return createRequire(import.meta.url).resolve(specifier, { paths });
  } catch {
    return null;
  }
}

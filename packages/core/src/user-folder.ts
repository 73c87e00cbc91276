import { createRequire } from "node:module";
import type EnvPaths from "env-paths";

/** ONTOPIC_DATA or ONTOPIC_CACHE if set, else the platform's usual folder. */
export function userFolder(kind: "data" | "cache"): string {
  // Loaded only now, as most commands never ask.
  const envPaths: typeof EnvPaths = createRequire(import.meta.url)("env-paths").default;
  return process.env[`ONTOPIC_${kind.toUpperCase()}`] || envPaths("ontopic", { suffix: "" })[kind];
}

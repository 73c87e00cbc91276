import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, onTestFinished } from "vitest";

const DATA = process.env.ONTOPIC_DATA ?? fileURLToPath(new URL("../../shared/data", import.meta.url));

/** A path inside the data folder, which is laid out as `ontopic data fetch` leaves it. */
export const dataPath = (...parts: string[]) => join(DATA, ...parts);

/** A suite that needs the data folder. It skips without one, except where ONTOPIC_TEST_NO_SKIP forbids that. */
export function describeWithData(name: string, suite: () => void) {
  describeWith(
    existsSync(dataPath("nltk_data")),
    "set ONTOPIC_DATA to a folder made by `ontopic data fetch`",
    name,
    suite,
  );
}

/** A suite that needs a `folder` of the data that `ontopic data fetch` does not bring. */
export function describeWithUnfetched(folder: string, name: string, suite: () => void) {
  const available = existsSync(dataPath("nltk_data")) && existsSync(dataPath(folder));
  describeWith(available, `ONTOPIC_DATA needs ${folder}/, which \`ontopic data fetch\` does not bring`, name, suite);
}

/** A suite that needs something from outside the repository; `remedy` says how to provide it. */
export function describeWith(available: boolean, remedy: string, name: string, suite: () => void) {
  if (available) describe(name, suite);
  else if (process.env.ONTOPIC_TEST_NO_SKIP) throw new Error(`"${name}" may not skip here: ${remedy}`);
  else describe.skip(`${name} (skipped: ${remedy})`, suite);
}

/** A new folder, removed when the current test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "ontopic-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

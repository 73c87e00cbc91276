import { readdir } from "node:fs/promises";
import { readTextFile } from "@ontopic/core";
import type { RawText } from "@ontopic/corpus";
import type { DataFolder } from "./data-folder.js";

/** The pages of the Rust book, as Markdown. Those of every third chapter are for testing. */
export async function readManual(data: DataFolder, part: "fitting" | "testing"): Promise<RawText[]> {
  const pages: RawText[] = [];
  for (const id of (await readdir(data.path("manual"))).sort()) {
    const chapter = /^ch(\d+)/.exec(id)?.[1];
    if (chapter && (Number(chapter) % 3 === 0) === (part === "testing"))
      pages.push({ id, text: await readTextFile(data.path("manual", id)) });
  }
  return pages;
}

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { open } from "../dist/index.js";
import { ontopic as command, ROOT } from "./run.ts";

const NEWSLETTER = readFileSync(`${ROOT}samples/texts/newsletter.txt`, "utf8");

test("the caller's own sizes bound the segments of a batch, whatever the threads", async () => {
  const sizeOf = (text: string) => text.split(/\s+/).length;
  const sizes: number[] = [];
  for await (const { segments } of (await open()).segmentAll([NEWSLETTER, NEWSLETTER], {
    maxSize: 40,
    sizeOf,
    threads: 2,
  }))
    sizes.push(...segments.map(({ text }) => sizeOf(text)));
  expect(Math.max(...sizes)).toBeLessThanOrEqual(40);
  expect(sizes.reduce((sum, size) => sum + size)).toBe(2 * sizeOf(NEWSLETTER.trim()));
});

test("a CSV row holds a segment's headings and text", () => {
  const text = "# Law\n\n## Trials\n\nThe judge sat. The jury rose.";
  const { stdout } = command(["segment", "-", "--max-size", "35", "--min-size", "5", "--format", "csv"], text);
  expect(stdout).toMatch(/,headings,startTime,endTime,text\r?\n/);
  expect(stdout).toMatch(/,Law > Trials,,,The jury rose\.\r?\n$/);
});

test("segments of markup alone are counted in a note", async () => {
  const page = `<!-- ${"A licence. ".repeat(8)}-->\n<p>The judge sat in court. The jury heard the witness.</p>`;
  const { segments, notes } = await (await open()).segment(page, { markup: "html", maxSize: 100 });
  expect(segments.map(({ topics }) => topics.words.length > 0)).toEqual([false, true]);
  expect(notes).toContainEqual(expect.stringMatching(/^No prose to judge in 1 of 2 segments/));
});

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

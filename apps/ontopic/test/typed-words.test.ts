import { expect, test } from "vitest";
import { ontopic, records } from "./run.ts";

test.each([
  [["group", "README.md", "docs/inputs.md"], "--file README.md"],
  [["group", "../no-such-lists.txt"], "--file ../no-such-lists.txt"],
  [["similarity", "package.json"], "--file package.json"],
  [["group", "judge, jury, trial"], "each word apart"],
  [["score", "README.md", "--topic", "samples/texts/newsletter.txt"], "$(cat samples/texts/newsletter.txt)"],
])("%j is refused with the remedy", (args, remedy) => {
  expect(ontopic(args)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(remedy) });
});

test("a word may be a file's name, or look like one", () => {
  const words = ["docs", "test", "NOTICE", "node.js", "tcp/ip"];
  expect(records(["group", ...words])[0].words).toHaveLength(words.length);
  expect(records(["score", "-", "--topic", "docs"], "Read the manual.")[0].topic).toBe("docs");
});

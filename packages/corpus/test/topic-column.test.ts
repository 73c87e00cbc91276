import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../test/support.js";
import { collect, readDocuments } from "../dist/index.js";

function read(name: string, content: string) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return collect(readDocuments([path], { topicColumn: "question" }));
}

test.each([
  ["a.csv", '\uFEFFtext;Question\r\nKnead it.;"Bread; how?"\r\nBake it.\r\n'],
  ["a.jsonl", '{"text":"Knead it.","question":"Bread; how?"}\n{"text":"Bake it.","question":null}\n'],
])("each record of %s has its topic, which may be blank", async (name, content) => {
  expect(await read(name, content)).toMatchObject([
    { text: "Knead it.", topic: "Bread; how?" },
    { text: "Bake it.", topic: "" },
  ]);
});

test.each([
  ["b.csv", "text,title\nKnead it.,Bread\n"],
  ["b.jsonl", '{"text":"Knead it.","title":"Bread"}\n'],
  ["b.txt", "Knead it."],
])("%s lacks the column, and the error names the flag", async (name, content) => {
  await expect(read(name, content)).rejects.toThrow(/--topic-column/);
});

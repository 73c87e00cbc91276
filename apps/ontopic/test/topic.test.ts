import { expect, test } from "vitest";
import { open } from "../dist/index.js";

const ontopic = await open({ measures: ["homogeneity"] });
const text = "Knead the dough until it is smooth. Let it rise, and bake the loaf in a hot oven.";

test("a topic adds relevance to the document and its blocks, and nothing else does", async () => {
  expect(await ontopic.score(text)).not.toHaveProperty("relevance");
  const { topic, relevance, blocks } = await ontopic.score(text, { topic: "bread" });
  expect(topic).toBe("bread");
  expect(relevance).toBeGreaterThan(0.5);
  expect(blocks.map((block) => block.relevance)).toEqual([relevance]);
});

test("a record's own topic comes before the option's, unless it is blank", async () => {
  const relevance = async (own: string, options = {}) => (await ontopic.score({ text, topic: own }, options)).relevance;
  expect(await relevance("tax law", { topic: "bread" })).toBeLessThan(0.5);
  expect(await relevance(" ", { topic: "bread" })).toBeGreaterThan(0.5);
  expect(await relevance(" ")).toBeNull();
});

import { readFileSync } from "node:fs";
import { rawText, type TextFormat } from "@ontopic/corpus";
import { openLexicon } from "@ontopic/lexicon";
import { createTagger } from "@ontopic/text";
import { type SegmentOptions, segment } from "../dist/index.js";

export const lexicon = await openLexicon();
const tag = createTagger(lexicon);

export const cut = (text: string, options?: SegmentOptions) => segment(lexicon, tag({ id: "text", text }), options);
export const read = async (text: string, format: TextFormat) => tag(await rawText("text", text, format));

export const sampleText = (name: string) =>
  readFileSync(new URL(`../../../samples/texts/${name}.txt`, import.meta.url), "utf8");

export const LAW = [
  "The judge opened the trial.",
  "The jury heard the witness.",
  "The lawyer questioned the defendant.",
  "The court gave its verdict.",
];
export const BAKING = [
  "The baker kneaded the dough.",
  "Yeast made the bread rise.",
  "The oven browned the crust.",
  "The loaf needs flour and salt.",
];

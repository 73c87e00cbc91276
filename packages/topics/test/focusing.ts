import { readFileSync } from "node:fs";
import { openLexicon } from "@ontopic/lexicon";
import { createTagger } from "@ontopic/text";
import fc from "fast-check";
import { textFocus } from "../dist/index.js";

export const lexicon = await openLexicon();
export const tag = createTagger(lexicon);
export const focusOn = (text: string) => textFocus(lexicon, tag({ id: "text", text }));
export const homogeneity = (text: string) => focusOn(text).homogeneity()!;
export const sentencesOf = (text: string) => text.trim().split(/(?<=\.)\s+/);

const sample = (name: string) => readFileSync(new URL(`../../../samples/texts/${name}.txt`, import.meta.url), "utf8");
export const [BREAD, DIARY, NEWSLETTER] = [sample("bread"), sample("diary"), sample("newsletter")];
export const TOPICS = NEWSLETTER.trim().split("\n\n");
export const [SKY, FOOTBALL, CLINIC, BANK] = TOPICS as [string, string, string, string];
export const someSentences = fc.shuffledSubarray(sentencesOf(`${BREAD} ${DIARY} ${NEWSLETTER}`), {
  minLength: 1,
  maxLength: 12,
});

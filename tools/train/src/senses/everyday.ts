import { readFileSync } from "node:fs";
import type { Lexicon, Pos } from "@ontopic/lexicon";
import { createTagger } from "@ontopic/text";
import { FIXED_SCOPES } from "@ontopic/wsd";
import { type ClueGatherer, Passage } from "@ontopic/wsd/training";
import type { Solved } from "./blend-trainer.js";

/**
 * SemCor's sentences lean on their texts, but people who ask about one sentence put the telling words in it. These are
 * of that kind. A word in a use that WordNet lacks has no right sense.
 */
export function everydayCases(lexicon: Lexicon, evidence: ClueGatherer): Solved[] {
  const { wordnet } = lexicon;
  const tag = createTagger(lexicon);
  const lines = readFileSync(new URL("../../data/everyday-senses.tsv", import.meta.url), "utf8").split("\n");
  const cases: Solved[] = [];
  for (const line of lines.filter((line) => /^[^#]/.test(line))) {
    const [lemma, pos, numbers, text] = line.split("\t") as [string, Pos, string, string];
    const senses = wordnet.senses(wordnet.word(lemma)!, pos);
    const golds = numbers.split(",").map((number) => senses[Number(number) - 1]);
    const passage = new Passage(wordnet, tag({ id: "", text }));
    evidence.gather(passage, {}, FIXED_SCOPES, (found) => {
      const { choice, clues } = found;
      if (choice.word !== wordnet.word(lemma) || choice.pos !== pos || clues.length === 0) return;
      const right = [...choice.senses.keys()].filter((place) => golds.includes(choice.senses[place]));
      if (right.length > 0 || numbers === "0") cases.push({ ...found, passage, right });
    });
  }
  return cases;
}

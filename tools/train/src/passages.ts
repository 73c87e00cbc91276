import { Lists, StringTable, writePackedFile } from "@ontopic/core";
import { isStopWord, openLexicon, splitWords } from "@ontopic/lexicon";
import { PASSAGES_FORMAT } from "@ontopic/topics/research";
import type { Recipe } from "./recipe.js";

/** Content words. From 25 to 400, the length hardly changes how well the table tells Wikipedia's keywords apart. */
const PASSAGE_LENGTH = 150;
/** A lemma in fewer passages says little about any pair. */
const FEWEST_PASSAGES = 2;

export const train: Recipe = async ({ data, output, log }) => {
  const { wordnet, morphology } = await openLexicon();
  const holding = new Map<string, number[]>();
  let total = 0;
  for (const { text } of [...(await data.semcor()), ...(await data.semcorVerbs())]) {
    const lemmas = splitWords(text)
      .filter((form) => !isStopWord(form))
      .map(morphology.lemmaOf)
      .filter((lemma) => wordnet.word(lemma) !== null);
    const passages = Math.ceil(lemmas.length / PASSAGE_LENGTH);
    lemmas.forEach((lemma, at) => {
      const passage = total + Math.floor((at * passages) / lemmas.length);
      const list = holding.get(lemma) ?? [];
      if (list.at(-1) !== passage) list.push(passage);
      holding.set(lemma, list);
    });
    total += passages;
  }
  const kept = [...holding.keys()].filter((lemma) => holding.get(lemma)!.length >= FEWEST_PASSAGES).sort();
  const stepsOf = (passages: number[]) => passages.map((passage, i) => passage - (passages[i - 1] ?? 0));
  const { starts, items } = Lists.of(kept.map((lemma) => stepsOf(holding.get(lemma)!)));
  const sections = { ...StringTable.of(kept).sections("lemmas"), starts, steps: Uint16Array.from(items) };
  await writePackedFile(output("topics", "passages.bin"), PASSAGES_FORMAT, { total }, sections);
  log(`${kept.length} lemmas in ${total} passages`);
};

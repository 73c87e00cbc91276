import { Random, StringTable, writePackedFile } from "@ontopic/core";
import { crossValidate, labelledWords, learnFilter, textCounts } from "@ontopic/evaluation";
import { rulesOf } from "@ontopic/statistics/learners";
import { TOPIC_FILTER_FORMAT } from "@ontopic/text/training";
import type { Recipe } from "./recipe.js";

/** The tree that ships, from SemCor and the built-in domains, and the counts of texts that it reads. */
export const train: Recipe = async ({ data, output, log }) => {
  const semcor = await data.semcor();
  const words = labelledWords(await data.goldLexicon(), semcor, semcor);
  const tree = learnFilter(words);
  for (const [conditions, answer] of rulesOf(tree)) log(`${conditions}: ${answer}`);
  const { accuracy } = crossValidate(words, new Random(1));
  log(`Right in 10-fold cross-validation: ${(100 * accuracy).toFixed(1)}% of ${words.length} nouns and verbs`);
  const counts = textCounts(semcor, "name");
  await writePackedFile(
    output("text", "topic-filter.bin"),
    TOPIC_FILTER_FORMAT,
    { tree, texts: semcor.length },
    { ...StringTable.of([...counts.keys()]).sections("words"), textCounts: Uint8Array.from(counts.values()) },
  );
};

import type { WordNet } from "@ontopic/lexicon";
import { addScaled, newerUse, normalise } from "@ontopic/vectors";
import type { Teacher } from "../teacher.js";
import { PROMPTS, spaced } from "./readings.js";
import { centred, mapRows, type Rows, zeros } from "./rows.js";
import type { Entry } from "./vocabulary.js";

/** The words whose mean is taken for the origin. Rarer ones are more spelling than meaning to the teacher. */
const COMMON_WORDS = 30_000;

/** How much a word's definition counts beside the teacher's reading of the word: the more, the less surely it knows it. */
function definitionShare({ word, whole, frequency, description }: Entry): number {
  if (word.endsWith(newerUse(""))) return 2;
  if (description) return whole ? 0.8 : 1.5;
  return whole ? 0.4 : 0.5 + 1 / (1 + 3 * frequency);
}

/** A unit vector for each entry, from the word itself and from its description or its `glosses`, which are by synset. */
export async function firstGuess(
  teacher: Teacher,
  wordnet: WordNet,
  entries: readonly Entry[],
  glosses: Rows,
): Promise<Rows> {
  let read: Rows | undefined;
  for (const prompt of PROMPTS) {
    const answers = await teacher.encode(entries.map(({ word }) => prompt(spaced(word.replace(newerUse(""), "")))));
    read ??= zeros(answers);
    for (const [row, answer] of centred(answers, answers.slice(0, COMMON_WORDS)).entries())
      addScaled(read[row]!, answer, 1);
  }
  const descriptions = [...new Set(entries.flatMap(({ description }) => description ?? []))];
  const described = await teacher.encode(descriptions);
  const definition = new Float32Array(glosses[0]!.length);
  return mapRows(read!, (vector, row) => {
    const entry = entries[row]!;
    const word = wordnet.word(entry.word);
    definition.fill(0);
    for (const [rank, sense] of (word === null ? [] : wordnet.senses(word)).entries())
      addScaled(definition, glosses[wordnet.synsetOf(sense)]!, Math.sqrt(wordnet.tagCount(sense) + 1 / (1 + rank)));
    if (entry.description) {
      // The commoner a word was in its older uses, the less a newer one can have taken it over.
      const olderUses = word === null ? 0 : wordnet.frequency(word);
      addScaled(
        normalise(definition),
        described[descriptions.indexOf(entry.description)]!,
        2 / Math.sqrt(1 + olderUses / 5),
      );
    }
    addScaled(normalise(vector), normalise(definition), definitionShare(entry));
    normalise(vector);
  });
}

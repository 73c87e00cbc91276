import { openLexicon, type SynsetId } from "@ontopic/lexicon";
import { CENTRE_STEPS, DIMENSIONS, type DomainCentres } from "@ontopic/topics/research";
import { addScaled, normalise } from "@ontopic/vectors";
import type { Recipe } from "../recipe.js";
import { writeModel } from "../write-model.js";

/** A domain with less than this weight of words has no reliable centre. */
const LEAST_WEIGHT = 4;
/** The centre of a domain with about this weight or less is shortened, so that a broader one wins a near tie. */
const NARROW = 30;

/** A domain's centre is the mean of its words, each counted by how common it is and how wholly it belongs there. */
export const train: Recipe = async ({ output, log }) => {
  const { wordnet, domains, wordVectors } = await openLexicon();
  const sums = domains.names.map(() => ({ vector: new Float32Array(DIMENSIONS), weight: 0 }));
  for (const lemma of wordnet.lemmasFrom("")) {
    const [word, meaning] = [wordnet.word(lemma)!, wordVectors.of(lemma)];
    if (!meaning?.frequency) continue;
    const shares = new Map<number, number>();
    const uses = wordnet.frequency(word) + wordnet.senseCount(word);
    for (const sense of wordnet.senses(word)) {
      const synset: SynsetId = wordnet.synsetOf(sense);
      const labels = wordnet.isInstance(synset) ? [] : domains.of(synset);
      for (const label of labels)
        shares.set(label, (shares.get(label) ?? 0) + (wordnet.tagCount(sense) + 1) / uses / labels.length);
    }
    for (const [label, share] of shares) {
      const weight = (share * meaning.weight) ** 2 * Math.sqrt(Math.min(meaning.frequency, 50));
      addScaled(sums[label]!.vector, meaning.vector, weight);
      sums[label]!.weight += weight;
    }
  }
  const model: DomainCentres = { centres: {} };
  for (const [label, { vector, weight }] of sums.entries()) {
    // Its children, such as "person" and "time_period", are no more subjects than it is.
    if (label === domains.factotum || domains.parent(label) === domains.factotum || weight < LEAST_WEIGHT) continue;
    const steps = CENTRE_STEPS * (weight / (weight + NARROW)) ** 0.25;
    const bytes = Int8Array.from(normalise(vector), (value) =>
      Math.max(-127, Math.min(127, Math.round(value * steps))),
    );
    model.centres[domains.names[label]!] = Buffer.from(bytes.buffer).toString("base64");
  }
  await writeModel(output("topics", "domain-centres.json"), model, wordVectors);
  log(`${Object.keys(model.centres).length} domains have a centre.`);
};

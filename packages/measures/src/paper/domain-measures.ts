import { Greatest } from "@ontopic/core";
import { perWord } from "../measured-word.js";
import type { Sample } from "../sample.js";
import { relativeEntropy } from "./entropy.js";

/** A label for each domain of each sense. */
const labelsOf = perWord(({ wordnet, domains }, { senses }) => {
  const labels: number[] = [];
  for (const sense of senses)
    for (const label of domains.of(wordnet.synsetOf(sense))) if (label !== domains.factotum) labels.push(label);
  return labels;
});

/** The counts of the domains that occur; null if under two words have a domain. */
function domainCounts(sample: Sample): number[] | null {
  const { lexicon } = sample.resources;
  const counts: number[] = new Array(lexicon.domains.names.length).fill(0);
  let labelled = 0;
  for (const { word, count } of sample.entries) {
    const labels = labelsOf(lexicon, word);
    if (labels.length > 0) labelled++;
    for (const label of labels) counts[label]! += count;
  }
  if (labelled < 2) return sample.undefinedBecause("The domain measures need two words that have a domain.");
  return counts.filter((count) => count > 0);
}

/** How evenly the domains that occur share the senses: 0 when there is only one. */
export function domEntropy(sample: Sample): number | null {
  const counts = sample.once(domainCounts);
  return counts && (counts.length < 2 ? 0 : relativeEntropy(counts));
}

/** The percentage of the labels that the three leading domains hold. */
export function domTop3(sample: Sample): number | null {
  const counts = sample.once(domainCounts);
  if (!counts) return null;
  const leading = new Greatest<number>(3);
  for (const count of counts) if (leading.admits(count)) leading.add(count, count);
  return (100 * sum(leading.items)) / sum(counts);
}

const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);

// The two usual measures of diversity, as OCTIS 1.14 computes them by default. Words are compared as they are spelled.

type Lists = readonly (readonly string[])[];

const TOP_WORDS = 10;
/** How much less each later rank counts. */
const PERSISTENCE = 0.9;

/** The leading words of the lists that have any: ten of each, or as many as the shortest has. */
function leading(lists: Lists): string[][] {
  const filled = lists.filter(({ length }) => length > 0);
  const depth = filled.reduce((least, { length }) => Math.min(least, length), TOP_WORDS);
  return filled.map((words) => words.slice(0, depth));
}

/** Dieng, Ruiz and Blei (2020): the share of the topics' leading words that are distinct. */
export function uniqueWords(lists: Lists): number | null {
  const words = leading(lists).flat();
  return words.length === 0 ? null : new Set(words).size / words.length;
}

/** Webber, Moffat and Zobel (2010): extrapolated rank-biased overlap, of two lists of one length. */
function rankBiasedOverlap(a: readonly string[], b: readonly string[]): number {
  const [inA, inB, inEither] = [new Set<string>(), new Set<string>(), new Set<string>()];
  let [sum, agreement] = [0, 0];
  for (let rank = 0; rank < a.length; rank++) {
    const sizes = inA.add(a[rank]!).size + inB.add(b[rank]!).size;
    agreement = (2 * (sizes - inEither.add(a[rank]!).add(b[rank]!).size)) / sizes;
    sum += PERSISTENCE ** rank * agreement;
  }
  return (1 - PERSISTENCE) * sum + PERSISTENCE ** a.length * agreement;
}

/** Bianchi, Terragni and Hovy (2021): 1 less the mean rank-biased overlap of each two topics. */
export function invertedRbo(lists: Lists): number | null {
  const topics = leading(lists);
  if (topics.length < 2) return null;
  const holders = new Map<string, string[][]>();
  let sum = 0;
  for (const words of topics) {
    // Topics that share no word add nothing.
    for (const earlier of new Set(words.flatMap((word) => holders.get(word) ?? [])))
      sum += rankBiasedOverlap(earlier, words);
    for (const word of words) holders.set(word, [...(holders.get(word) ?? []), words]);
  }
  return Math.max(0, 1 - (2 * sum) / (topics.length * (topics.length - 1)));
}

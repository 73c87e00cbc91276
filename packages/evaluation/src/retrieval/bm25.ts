/** The usual settings: how soon repeats stop counting, and how far length is allowed for. */
const [K1, B] = [1.2, 0.75];

const wordsOf = (text: string) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** Okapi BM25 with Lucene's inverse document frequency. Returns what ranks the texts, by their places, for a query. */
export function bm25(texts: readonly string[]): (query: string) => number[] {
  const postings = new Map<string, Map<number, number>>();
  const lengths = texts.map((text, place) => {
    const words = wordsOf(text);
    for (const word of words) {
      const counts = postings.get(word) ?? new Map<number, number>();
      postings.set(word, counts.set(place, (counts.get(place) ?? 0) + 1));
    }
    return words.length;
  });
  const meanLength = lengths.reduce((sum, length) => sum + length, 0) / texts.length;
  return (query) => {
    const scores = new Float64Array(texts.length);
    for (const word of wordsOf(query)) {
      const counts = postings.get(word) ?? new Map<number, number>();
      const rarity = Math.log(1 + (texts.length - counts.size + 0.5) / (counts.size + 0.5));
      for (const [place, count] of counts)
        scores[place]! += (rarity * count * (K1 + 1)) / (count + K1 * (1 - B + (B * lengths[place]!) / meanLength));
    }
    return Array.from(scores.keys()).sort((a, b) => scores[b]! - scores[a]!);
  };
}

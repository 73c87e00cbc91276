type Synset = { offset: number; pos: number; words: string[] };
type Sense = { offset: number; pos: number; lemma: string };

/** `parts` are a key's text and its escapes by turns. "--" stands for a hyphen, and a name for one other mark. */
function spells(parts: readonly string[], word: string): boolean {
  let at = 0;
  return (
    parts.every((part, i) => {
      if (i % 2 === 1) return part === "--" ? word[at++] === "-" : /^[^a-z0-9_-]$/.test(word[at++] ?? "");
      at += part.length;
      return word.slice(at - part.length, at) === part;
    }) && at === word.length
  );
}

/**
 * The keys of Open English WordNet 2025 escape their marks: "10--membered", "km-sol-h". A key whose lemma its synset
 * lacks takes the spelling of the word there that differs from it only in marks.
 */
export function unescapeKeys(synsets: readonly Synset[], senses: readonly Sense[]): void {
  const wordsOf = new Map(synsets.map(({ offset, pos, words }) => [offset * 4 + pos, words]));
  for (const sense of senses) {
    if (!sense.lemma.includes("-")) continue;
    const words = wordsOf.get(sense.offset * 4 + sense.pos)?.map((word) => word.toLowerCase()) ?? [];
    if (words.includes(sense.lemma)) continue;
    const parts = sense.lemma.split(/(--|-[a-z]+-)/);
    sense.lemma = words.find((word) => spells(parts, word)) ?? sense.lemma;
  }
}

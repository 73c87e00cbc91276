import { type Document, Tag } from "@ontopic/corpus";

/** For a name that SemCor tags with the sense of its kind, that sense's lemma: person, group or location. */
export function kindOfName({ gold, tags, lemmas, vocabulary }: Document, token: number): string | null {
  if (tags[token] !== Tag.properNoun) return null;
  const tagged = gold?.get(token)?.map((key) => key.split("%")[0]!) ?? [];
  return tagged.includes(vocabulary[lemmas[token]!]!) ? null : (tagged[0] ?? null);
}

/** The text as SemCor's files give it, where each such name is an occurrence of the noun for its kind. */
export function withSemcorLemmas(document: Document): Document {
  const [vocabulary, lemmas, tags] = [[...document.vocabulary], document.lemmas.slice(), document.tags.slice()];
  for (const token of document.gold?.keys() ?? []) {
    const kind = kindOfName(document, token);
    if (kind === null) continue;
    if (!vocabulary.includes(kind)) vocabulary.push(kind);
    lemmas[token] = vocabulary.indexOf(kind);
    tags[token] = Tag.noun;
  }
  return { ...document, vocabulary, lemmas, tags };
}

import { type Document, Tag } from "@ontopic/corpus";

const words = (list: string) => new Set(list.split(/\s+/));
const PRONOUNS = words("he his him she her it its they their them");
const DEMONSTRATIVES = words("this these those such");
const CONNECTIVES = words(`however but also thus therefore then so yet moreover furthermore instead nevertheless hence
  consequently similarly again too another other latter later finally still`);
/** How many words at the start of a sentence are searched for those. */
const OPENING_WORDS = 8;

/** Signs that a sentence leans on the one before it, and so does not open a topic. */
export interface Opening {
  /** Before its first noun. */
  pronoun: boolean;
  demonstrative: boolean;
  connective: boolean;
  /** As its very first word. */
  link: boolean;
  tokens: number;
}

export function openingOf({ sentences, tags, lemmas, vocabulary }: Document, sentence: number): Opening {
  const [first, end] = [sentences[sentence]!, sentences[sentence + 1]!];
  const opening = { pronoun: false, demonstrative: false, connective: false, link: false, tokens: end - first };
  let afterNoun = false;
  for (let token = first, seen = 0; token < end && seen < OPENING_WORDS; token++) {
    if (tags[token] === Tag.punctuation) continue;
    const lemma = vocabulary[lemmas[token]!]!;
    opening.pronoun ||= !afterNoun && PRONOUNS.has(lemma);
    opening.demonstrative ||= DEMONSTRATIVES.has(lemma);
    opening.connective ||= CONNECTIVES.has(lemma);
    if (seen++ === 0) opening.link = opening.connective || opening.demonstrative || lemma === "and" || lemma === "that";
    afterNoun ||= tags[token] === Tag.noun || tags[token] === Tag.properNoun;
  }
  return opening;
}

import { isContent, Tag } from "@ontopic/corpus";
import { isCapital } from "../capitals.js";
import type { Passage } from "../passage.js";
import type { Case } from "./clues.js";

/**
 * Most names are not in WordNet, whatever words they are spelled with. So where a name may be someone else's, or no
 * name at all, its senses share only this much. It is a ceiling, not a fitted figure.
 */
const DOUBTFUL_NAME = 0.4;

/**
 * Returns a test for names. The tagger takes some for common nouns, so a noun with a capital is one too if the text
 * capitalises it inside a sentence that is no title. A corpus's instances are never names: it asks for their senses.
 */
export function nameTest(passage: Passage): (token: number) => boolean {
  const { text, starts, tags, lemmas, vocabulary, sentences, instances } = passage.document;
  const hasCapital = (token: number) => isCapital(text, starts[token]!);
  const named = new Uint8Array(vocabulary.length);
  for (let sentence = 1; sentence < sentences.length; sentence++) {
    const first = sentences[sentence - 1]!;
    let inProse = false;
    for (let token = first; token < sentences[sentence]!; token++) {
      const tag = tags[token]!;
      if (tag === Tag.properNoun || (inProse && tag === Tag.noun && hasCapital(token))) named[lemmas[token]!] = 1;
      inProse ||= isContent(tag) && !hasCapital(token);
    }
  }
  return (token) =>
    named[lemmas[token]!] === 1 &&
    !instances?.has(token) &&
    (tags[token] === Tag.properNoun || (tags[token] === Tag.noun && hasCapital(token)));
}

/** The chances of a proper noun's senses; all 0 where none can be meant, as for "Mr. Baker" the bread maker. */
export function chancesOfName(passage: Passage, { token, choice }: Case, chances: number[]): number[] {
  const { tags, sentences } = passage.document;
  choice.capitalised ??= choice.senses.map((sense) => passage.wordnet.isCapitalised(sense));
  const { capitalised } = choice;
  const opens = sentences[passage.sentenceOf(token)] === token;
  const alone = (opens || tags[token - 1] !== Tag.properNoun) && tags[token + 1] !== Tag.properNoun;
  // "The Court" is a court, but "Court" is a person.
  const mayBeCommon = alone && (opens ? !capitalised.includes(true) : tags[token - 1] === Tag.determiner);
  const allowed = chances.map((chance, i) => (mayBeCommon || capitalised[i] ? chance : 0));
  const total = allowed.reduce((sum, chance) => sum + chance, 0);
  if (total === 0) return allowed;
  const isPlainName = alone && (mayBeCommon || !capitalised.includes(false));
  return allowed.map((chance, i) => (chance / total) * (isPlainName && capitalised[i] ? 1 : DOUBTFUL_NAME));
}

import { lazy, StringTable } from "@ontopic/core";
import { type Document, DocumentBuilder, type RawText, type Structure, Tag } from "@ontopic/corpus";
import type { Lexicon } from "@ontopic/lexicon";
import { dropFalseCapitals } from "./capitals.js";
import { type Form, formReader } from "./form.js";
import { logOdds } from "./hashed-weights.js";
import { MissingStops } from "./missing-stops.js";
import { Portions } from "./portions.js";
import { linesOf, sentencesOf } from "./sentences.js";
import { STOPS_FORMAT } from "./stop-model.js";
import { TAGGER_FORMAT, TagModel } from "./tag-model.js";
import { termFeatures, termTraits } from "./term-model.js";
import { type Term, TermFinder } from "./terms.js";
import type { Token } from "./token.js";
import { Tokeniser } from "./tokeniser.js";
import { Capital, openDigest } from "./wordnet-digest.js";

export type Tagger = (raw: RawText, options?: { sentencePerLine?: boolean }) => Document;

/**
 * For words to be joined as a term. Joining wrongly loses two words and parting wrongly one; parting "wicker basket"
 * loses next to nothing. Chosen on SemCor's held-out tenth and SemEval-2007.
 */
const LEAST_LOG_ODDS = { transparent: 3, other: 0.3 };

/** A name keeps its ending ("Jobs") unless WordNet has it as a name too ("Americans") or it opens the sentence. */
function lemmaOf({ key, lemmas, capital, isShortened }: Form, tag: number, opens: boolean): string {
  if (tag <= Tag.adverb) return lemmas[tag] ?? key;
  return (tag === Tag.properNoun && (opens || isShortened || capital === Capital.usually) && lemmas[0]) || key;
}

/** The tokens of a bullet or an item's number, after which the sentence opens. */
function markerLength([first, second]: Token[]): number {
  if (!first!.form.isSpoken) return 1;
  return (second?.form.key === "." || second?.form.key === ")") && /^\d/.test(first!.form.key) ? 2 : 0;
}

/** Turns raw English into sentences of tagged, lemmatised tokens, with multiword terms as one token. */
export function createTagger(lexicon: Lexicon): Tagger {
  const data = (name: string) => new URL(`../data/${name}`, import.meta.url);
  const file = lexicon.files.open(data("tagger.bin"), TAGGER_FORMAT);
  const digest = openDigest(lexicon);
  const [seenWords, seenTags] = [StringTable.read(file, "words"), file.section("wordTags", "u16")];
  const formOf = formReader(lexicon, digest, (key) => {
    const id = seenWords.find(key);
    return id === null ? 0 : seenTags[id]!;
  });
  const model = new TagModel(file.section("tagWeights", "i8"));
  const stopWeights = lazy(() => lexicon.files.open(data("stops.bin"), STOPS_FORMAT).section("weights", "i8"));
  const missingStops = new MissingStops(formOf, stopWeights);

  const terms = new TermFinder(digest.chains, formOf);
  const [seenTerms, termWeights] = [StringTable.read(file, "terms"), file.section("termWeights", "i8")];
  const [joined, apart] = [file.section("joined", "u16"), file.section("apart", "u16")];
  const traitsOf = termTraits(lexicon.wordnet);
  function isMeant(tokens: readonly Token[], at: number, term: Term): boolean {
    const traits = traitsOf(term.form);
    const id = seenTerms.find(term.lemma);
    const counts = {
      joined: id === null ? 0 : joined[id]!,
      apart: id === null ? 0 : apart[id]!,
      tagged: traits.tagged,
    };
    return (
      logOdds(termWeights, termFeatures(tokens, at, term, traits, counts)) >
      (traits.isTransparent ? LEAST_LOG_ODDS.transparent : LEAST_LOG_ODDS.other)
    );
  }

  function addSentence(builder: DocumentBuilder, sentence: Token[]): void {
    dropFalseCapitals(sentence, formOf);
    const tokens = terms.merge(sentence, isMeant);
    for (const { start, end, form } of tokens.splice(0, markerLength(tokens)))
      builder.add(start, end, form.isSpoken ? Tag.number : Tag.punctuation, form.key);
    const forms = tokens.map(({ form }) => form);
    const tags: number[] = [];
    for (let at = 0; at < tokens.length; at++) {
      const { start, end, form } = tokens[at]!;
      const tag = model.tag(forms, at, tags);
      tags.push(tag);
      builder.add(start, end, tag, lemmaOf(form, tag, at === 0));
    }
    builder.endSentence();
  }

  function tagPortion({ id, text }: RawText, structure: Partial<Structure>, sentencePerLine: boolean): Document {
    const builder = new DocumentBuilder(text.length / 4);
    const tokeniser = new Tokeniser(structure.prose ?? text, formOf);
    for (const sentence of sentencePerLine ? linesOf(tokeniser) : sentencesOf(tokeniser, missingStops))
      addSentence(builder, sentence);
    return builder.finish(id, text, structure);
  }

  return (raw, { sentencePerLine = false } = {}) => {
    const portions = new Portions(raw);
    if (portions.count === 1) return tagPortion(raw, portions.structure, sentencePerLine);
    const joiner = portions.joiner();
    for (const portion of portions.texts()) joiner.add(tagPortion(portion, {}, sentencePerLine));
    return joiner.finish();
  };
}

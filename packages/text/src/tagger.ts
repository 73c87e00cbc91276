import { lazy, StringTable } from "@ontopic/core";
import { checkDocumentSize, type Document, DocumentBuilder, type RawText, structureOf, Tag } from "@ontopic/corpus";
import type { Lexicon } from "@ontopic/lexicon";
import { type Form, formReader } from "./form.js";
import { MissingStops } from "./missing-stops.js";
import { linesOf, sentencesOf } from "./sentences.js";
import { STOPS_FORMAT } from "./stop-model.js";
import { TAGGER_FORMAT, TagModel } from "./tag-model.js";
import { TermFinder } from "./terms.js";
import type { Token } from "./token.js";
import { Tokeniser } from "./tokeniser.js";

export type Tagger = (raw: RawText, options?: { sentencePerLine?: boolean }) => Document;

/** Moves a content word to a part of speech that WordNet has for it, and keeps signs and addresses out of the content. */
function supported(tag: number, form: Form): number {
  if (tag > Tag.properNoun) return tag;
  if (!form.isWord && form.usualPos < 0) return /^\d/.test(form.key) ? Tag.number : Tag.punctuation;
  if (form.usualPos < 0) return /[/@]|^www\./.test(form.key) ? Tag.other : tag;
  return tag === Tag.properNoun || form.lemmas[tag] ? tag : form.usualPos;
}

/** Turns raw English into sentences of tagged, lemmatised tokens, with multiword terms as one token. */
export function createTagger(lexicon: Lexicon): Tagger {
  const { wordnet, files } = lexicon;
  const file = files.open(new URL("../data/tagger.bin", import.meta.url), TAGGER_FORMAT);
  const model = new TagModel(file.section("weights", "i8"));
  const [seen, marked] = [StringTable.read(file, "terms"), file.section("marked", "u8")];
  const [sure, sureTags] = [StringTable.read(file, "sureForms"), file.section("sureTags", "u8")];
  const formOf = formReader(lexicon, (text) => sureTags[sure.find(text) ?? -1] ?? null);
  const stops = lazy(() =>
    files.open(new URL("../data/stops.bin", import.meta.url), STOPS_FORMAT).section("weights", "i8"),
  );
  const missingStops = new MissingStops(formOf, stops);
  const terms = new TermFinder(wordnet, formOf, (lemma) => {
    const id = seen.find(lemma);
    return id === null ? undefined : marked[id] === 1;
  });

  /** A name keeps its ending ("Jobs") unless WordNet has it as a name too ("Americans") or it opens the sentence. */
  function lemmaOfName({ key, lemmas: [noun] }: Form, opens: boolean): string {
    if (!noun || noun === key) return key;
    const isName = wordnet.isCapitalised(wordnet.firstSense(wordnet.word(noun)!, "n"));
    return opens || isName ? noun : key;
  }

  /** Capitals say nothing in a sentence that is all capitals, or in a title. */
  function withoutFalseCapitals(tokens: Token[]): Token[] {
    const isContent = ({ form }: Token) => form.isWord && !form.isStopWord;
    if (tokens.some((token) => isContent(token) && !token.form.capitalised) || tokens.filter(isContent).length < 2)
      return tokens;
    return tokens.map((token) =>
      token.form.usualPos >= 0 || token.form.isStopWord ? { ...token, form: formOf(token.form.key) } : token,
    );
  }

  return (raw, { sentencePerLine = false } = {}) => {
    const { id, text } = raw;
    checkDocumentSize(text.length, id);
    const structure = structureOf(raw);
    const builder = new DocumentBuilder(text.length / 4);
    const tokeniser = new Tokeniser(structure.prose, formOf);
    for (const sentence of sentencePerLine ? linesOf(tokeniser) : sentencesOf(tokeniser, missingStops)) {
      const tokens = terms.merge(withoutFalseCapitals(sentence));
      const forms = tokens.map(({ form }) => form);
      const tags: number[] = [];
      for (let at = 0; at < tokens.length; at++) {
        const { start, end, form } = tokens[at]!;
        const tag = supported(form.sureTag ?? model.tag(forms, at, tags), form);
        tags.push(tag);
        builder.add(
          start,
          end,
          tag,
          tag === Tag.properNoun
            ? lemmaOfName(form, at === 0)
            : ((tag <= Tag.adverb ? form.lemmas[tag] : null) ?? form.key),
        );
      }
      builder.endSentence();
    }
    return builder.finish(id, text, structure);
  };
}

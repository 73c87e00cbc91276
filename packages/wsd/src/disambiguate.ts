import { choose, Growing, Paged } from "@ontopic/core";
import type { Document } from "@ontopic/corpus";
import type { Lexicon, Pos, SenseId } from "@ontopic/lexicon";
import type { Answer, Question, Solver, WsdMethod } from "./method.js";
import { WSD_METHODS } from "./methods.js";
import { Passage } from "./passage.js";

export interface WsdToken {
  /** Offsets into the text, as `String.slice` takes them. */
  start: number;
  end: number;
  text: string;
  lemma: string;
  pos: Pos;
  /** A sense key. Null, like the gloss and the confidence, if WordNet lacks the word or the method gives no answer. */
  sense: string | null;
  /** The definition, without its examples. */
  gloss: string | null;
  /** The chance that the sense is right. Null from the baselines, which do not estimate it. */
  confidence: number | null;
  /** Which of Mihalcea and Moldovan's procedures decided. */
  procedure?: number;
  /** The token's id in an annotated corpus. */
  instance?: string;
}

export interface WsdResult {
  id: string;
  /** The content words, in order. */
  tokens: WsdToken[];
  /** Only with an encoder: why it did not serve. */
  notes?: string[];
}

export type Disambiguator = (document: Document, question?: Question) => WsdResult;

/** For writing out: the tokens of a long document would take many times its own memory. */
export type PagedDisambiguator = (document: Document, question?: Question) => { id: string; tokens: Paged<WsdToken> };

export const withAllTokens =
  (disambiguate: PagedDisambiguator): Disambiguator =>
  (document, question) => ({ id: document.id, tokens: disambiguate(document, question).tokens.slice() });

/** `method` is a name in `WSD_METHODS`, or a method of your own. */
export const createDisambiguator = (lexicon: Lexicon, method?: string | WsdMethod): Disambiguator =>
  withAllTokens(createPagedDisambiguator(lexicon, method));

export function createPagedDisambiguator(lexicon: Lexicon, method: string | WsdMethod = "default"): PagedDisambiguator {
  const chosen = typeof method === "string" ? WSD_METHODS[choose("method", method, Object.keys(WSD_METHODS))]! : method;
  return disambiguatorOf(lexicon, chosen.create(lexicon));
}

export function disambiguatorOf({ wordnet }: Lexicon, solve: Solver): PagedDisambiguator {
  const described = new Array<{ key: string; gloss: string } | undefined>(wordnet.size.senses);
  function describe(sense: SenseId) {
    described[sense] ??= { key: wordnet.senseKey(sense), gloss: wordnet.definition(wordnet.synsetOf(sense)) };
    return described[sense];
  }

  function entryOf(passage: Passage, token: number, answer: Answer | undefined): WsdToken {
    const { starts, ends, instances } = passage.document;
    const description = answer && describe(answer.sense);
    const [text, lemma] = [passage.text(token), answer?.lemma ?? passage.lemma(token)];
    const entry: WsdToken = {
      start: starts[token]!,
      end: ends[token]!,
      // Most words are their own lemma, and so need no string of their own.
      text: text === lemma ? lemma : text,
      lemma,
      pos: passage.pos(token)!,
      sense: description?.key ?? null,
      gloss: description?.gloss ?? null,
      confidence: answer?.confidence ?? null,
    };
    const instance = instances?.get(token);
    if (answer?.procedure !== undefined) entry.procedure = answer.procedure;
    if (instance !== undefined) entry.instance = instance;
    return entry;
  }

  return (document, question = {}) => {
    const passage = new Passage(wordnet, document);
    const answers = solve(passage, question);
    const asked = new Growing(passage.length);
    for (let token = 0; token < passage.length; token++)
      if (passage.pos(token) !== null && question.targets?.has(token) !== false) asked.push(token);
    const tokens = asked.view();
    const entryAt = (place: number) => entryOf(passage, tokens[place]!, answers.get(tokens[place]!));
    return { id: document.id, tokens: new Paged(tokens.length, entryAt) };
  };
}

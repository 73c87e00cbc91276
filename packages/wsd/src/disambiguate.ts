import { choose } from "@ontopic/core";
import type { Document } from "@ontopic/corpus";
import type { Lexicon, Pos, SenseId } from "@ontopic/lexicon";
import type { Question, Solver, WsdMethod } from "./method.js";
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

/** `method` is a name in `WSD_METHODS`, or a method of your own. */
export function createDisambiguator(lexicon: Lexicon, method: string | WsdMethod = "default"): Disambiguator {
  const chosen = typeof method === "string" ? WSD_METHODS[choose("method", method, Object.keys(WSD_METHODS))]! : method;
  return disambiguatorOf(lexicon, chosen.create(lexicon));
}

export function disambiguatorOf({ wordnet }: Lexicon, solve: Solver): Disambiguator {
  const described = new Array<{ key: string; gloss: string } | undefined>(wordnet.size.senses);
  function describe(sense: SenseId) {
    described[sense] ??= { key: wordnet.senseKey(sense), gloss: wordnet.definition(wordnet.synsetOf(sense)) };
    return described[sense];
  }

  return (document, question = {}) => {
    const passage = new Passage(wordnet, document);
    const answers = solve(passage, question);
    const tokens: WsdToken[] = [];
    for (let token = 0; token < passage.length; token++) {
      const pos = passage.pos(token);
      if (pos === null || question.targets?.has(token) === false) continue;
      const answer = answers.get(token);
      const description = answer && describe(answer.sense);
      const [text, lemma] = [passage.text(token), answer?.lemma ?? passage.lemma(token)];
      const entry: WsdToken = {
        start: document.starts[token]!,
        end: document.ends[token]!,
        // Most words are their own lemma, and so need no string of their own.
        text: text === lemma ? lemma : text,
        lemma,
        pos,
        sense: description?.key ?? null,
        gloss: description?.gloss ?? null,
        confidence: answer?.confidence ?? null,
      };
      const instance = document.instances?.get(token);
      if (answer?.procedure !== undefined) entry.procedure = answer.procedure;
      if (instance !== undefined) entry.instance = instance;
      tokens.push(entry);
    }
    return { id: document.id, tokens };
  };
}

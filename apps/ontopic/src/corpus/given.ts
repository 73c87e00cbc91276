import { isText, kindOf } from "../options/kinds.js";

/** A text, or a text as the tokens that a model was trained on. A missing one is passed over. */
export type CorpusDocument = string | readonly string[] | null;
/** A file or a folder, or the documents themselves. */
export type Corpus = string | readonly CorpusDocument[];

export const corpusKind = kindOf<Corpus>(
  "the path of a file or a folder, or a list of documents",
  (value) => (isText(value) && value !== "-") || Array.isArray(value),
);

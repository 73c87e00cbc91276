export {
  type Document,
  isContent,
  isDocument,
  type LayoutBlock,
  type RawText,
  type Span,
  type Structure,
  Tag,
  type TextRange,
  type Tokens,
} from "./document.js";
export { DocumentBuilder } from "./document-builder.js";
export { withGoldKeys } from "./gold-keys.js";
export { checkDocumentSize, LIMITS } from "./limits.js";
export { listFiles } from "./list-files.js";
export { LAYOUTS, type LayoutName, type ListOptions, type WordList } from "./lists/list.js";
export { readGroups, readPairs } from "./lists/read-lists.js";
export { readModels } from "./lists/read-models.js";
export { rawText, shownText, TEXT_FORMATS, type TextFormat } from "./raw-text.js";
export { collect, type Failure, isFailure, type Read, type ReadOptions, strictly } from "./read.js";
export { readDocuments } from "./read-documents.js";
export { blocks, offsets, whole, wordingOf } from "./spans.js";
export { structureOf } from "./structure/structure-of.js";

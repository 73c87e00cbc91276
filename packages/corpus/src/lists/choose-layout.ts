import { OntopicError } from "@ontopic/core";
import { cellsOf } from "./cells.js";
import { areBlocks, blocksReader } from "./layouts/blocks.js";
import { isJson, jsonReader } from "./layouts/json.js";
import { isLabelled, labelledReader } from "./layouts/labelled.js";
import { type Line, type ListFile, type Sink, skipLine } from "./list.js";
import { isTopicName } from "./names.js";
import { delimitedReader } from "./table/delimited.js";
import { areNames, noColumns } from "./table/header.js";
import { isPrinted, printedReader } from "./table/printed.js";
import { isTableLayout } from "./table/read-table.js";

/** A page, or the part of one that pandas, R or a notebook writes for a table. Not a token such as `<unk>`. */
const MARKUP = /^\s*<(?:\?xml|!doctype|!--|(?:html|head|body|meta|style|div|table|thead|tbody|tr|[uo]l)[\s>])/i;

/** Whether the last line is a heading or a header, so that the layout shows only in what follows. */
export function needsMore(sample: readonly Line[]): boolean {
  const text = sample.at(-1)?.text.trim() ?? "";
  return text.endsWith(":") || text.startsWith("# ") || isTopicName(text) || areNames(cellsOf(text));
}

/** The reader of the layout that the user named, or else that a file's first lines show. */
export function readerFor(sample: readonly Line[], file: ListFile): Sink<Line> {
  const { layout, column, header } = file.options;
  if (MARKUP.test(sample[0]?.text ?? "") || /^(?:x?html?|xml)$/.test(file.extension))
    throw new OntopicError("UNSUPPORTED_FILE", `${file.name} is XML or HTML. Save the lists as CSV, JSON or text.`);
  const isOpen = layout === undefined;
  const hasBlocks = layout === "blocks" || (isOpen && !file.pairs && areBlocks(sample));
  const mayBeTable = isOpen || isTableLayout(layout);
  if (layout === "json" || (mayBeTable && isJson(sample, file) && !hasBlocks)) return jsonReader(sample, file);
  if (mayBeTable && header !== false && isPrinted(sample)) return printedReader(file);
  if (hasBlocks) {
    if (column !== undefined && !sample.some(({ text }) => text.toLowerCase().includes(`${column.toLowerCase()}:`)))
      throw noColumns(file);
    return blocksReader(sample, file);
  }
  if (layout === "labelled" || (isOpen && isLabelled(sample))) {
    if (column !== undefined) throw noColumns(file);
    const reader = labelledReader(sample, file);
    if (!header) return reader;
    return { ...reader, add: (line) => (line.number === sample[0]?.number ? skipLine(file, line) : reader.add(line)) };
  }
  return delimitedReader(sample, file);
}

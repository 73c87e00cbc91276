import { malformed } from "@ontopic/core";
import { Parser } from "htmlparser2";
import { checkDepth } from "../limits.js";
import { type ExtractedBlock, joinPieces, type Piece } from "./extracted-text.js";

interface Handlers {
  /** `value` gives an attribute, by default `val`. */
  open(element: string, value: (attribute?: string) => string | undefined): void;
  close?(element: string): void;
  text?(text: string): void;
}

/** Earlier versions, second copies for old programs, formulas and pronunciations. */
const LEFT_OUT = /^(?:del|moveFrom|\w+Change|Fallback|oMath|rt|tabs|tblStylePr)$/;
const CODE_STYLE = /^(?:source |html )?code\b(?! of)|preformatted|verbatim|source text/;
const CHARACTERS = new Map(Object.entries({ tab: "\t", br: "\n", cr: "\n", noBreakHyphen: "-" }));

/** Streams WordprocessingML, with its names' prefixes dropped. */
function walk(xml: string, place: string, handlers: Handlers): void {
  const local = (name: string) => name.slice(name.indexOf(":") + 1);
  let [depth, leftOutAt] = [0, 0];
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        checkDepth(++depth, place);
        if (leftOutAt === 0 && LEFT_OUT.test(local(name))) leftOutAt = depth;
        const prefix = name.slice(0, name.indexOf(":") + 1);
        if (leftOutAt === 0) handlers.open(local(name), (attribute = "val") => attributes[prefix + attribute]);
      },
      ontext: (text) => leftOutAt === 0 && handlers.text?.(text),
      onclosetag(name) {
        if (leftOutAt === 0) handlers.close?.(local(name));
        if (depth-- === leftOutAt) leftOutAt = 0;
      },
    },
    { xmlMode: true },
  );
  parser.write(xml);
  if (depth > 0) throw malformed(place, "a damaged Word file (its XML is cut short)");
}

/** What a style or a paragraph says of itself. Levels count from 0. */
interface Format {
  name?: string;
  basedOn?: string;
  outlineLevel?: number;
  listLevel?: number;
  isNumbered?: boolean;
}

function noteFormat(format: Format, element: string, value = ""): void {
  if (element === "name") format.name = value.toLowerCase();
  else if (element === "basedOn" || element === "pStyle") format.basedOn = value;
  else if (element === "outlineLvl") format.outlineLevel = Number(value);
  else if (element === "ilvl") format.listLevel = Number(value) || 0;
  else if (element === "numId") format.isNumbered = value !== "0";
}

function stylesOf(xml: string, place: string): Map<string | undefined, Format> {
  const styles = new Map<string | undefined, Format>();
  let style: Format = {};
  walk(xml, place, {
    open(element, value) {
      if (element !== "style") return noteFormat(style, element, value());
      style = {};
      styles.set(value("styleId") ?? "", style);
    },
  });
  return styles;
}

/** Null for a line of a table of contents. Built-in styles have English names in every language's Word. */
function kindOf(own: Format, styles: Map<string | undefined, Format>): Omit<ExtractedBlock, "text"> | null {
  let [format, style] = [own, styles.get(own.basedOn)];
  for (let steps = 0; style && steps < 10; steps++)
    [format, style] = [{ ...style, ...format }, styles.get(style.basedOn)];
  const { name = own.basedOn?.toLowerCase() ?? "", outlineLevel = 9, listLevel = 0, isNumbered } = format;
  if (/^toc ?(?:\d|heading)$/.test(name)) return null;
  const level = name === "title" ? 1 : Number(/^heading ?(\d)$/.exec(name)?.[1] ?? outlineLevel + 1);
  if (level >= 1 && level <= 9) return { kind: "heading", level };
  if (CODE_STYLE.test(name)) return { kind: "code" };
  return isNumbered ? { kind: "item", level: listLevel + 1 } : { kind: "paragraph" };
}

/** A table's blocks as one, unless it only sets out the page: then its cells hold headings or long text. */
function tableOf(rows: ExtractedBlock[][][]): ExtractedBlock[] {
  const blocks = rows.flat(2);
  if (blocks.length < 2 || blocks.some(({ kind, text }) => kind === "heading" || kind === "table" || text.length > 600))
    return blocks;
  const cellText = (cell: ExtractedBlock[]) => cell.map(({ text }) => text.replace(/\s+/g, " ")).join(" ");
  return [
    {
      kind: "table",
      text: rows
        .map((row) => row.map(cellText).join("\t"))
        .join("\n")
        .trim(),
    },
  ];
}

/** The body's blocks, with tracked changes accepted. Page headers, footnotes and comments lie in other parts of the file. */
export function wordBlocks(document: string, stylesXml: string, place: string): ExtractedBlock[] {
  const styles = stylesOf(stylesXml, place);
  const body: ExtractedBlock[] = [];
  const tables: ExtractedBlock[][][][] = [];
  /** A text box puts paragraphs within a paragraph. */
  const paragraphs: (Format & { pieces: Piece[] })[] = [];
  const target = () => tables.at(-1)?.at(-1)?.at(-1) ?? body;
  let [inText, hidden, isCode] = [false, false, false];
  const write = (text = "") => {
    if (!hidden) paragraphs.at(-1)?.pieces.push({ text, isCode });
  };
  walk(document, place, {
    open(element, value) {
      if (element === "p") paragraphs.push({ pieces: [] });
      else if (element === "r") [hidden, isCode] = [false, false];
      else if (element === "rStyle") isCode = CODE_STYLE.test(styles.get(value())?.name ?? "");
      else if (element === "t") inText = true;
      else if (element === "vanish") hidden = !/^(?:0|false|off)$/.test(value() ?? "");
      else if (element === "tbl") tables.push([]);
      else if (element === "tr") tables.at(-1)?.push([]);
      else if (element === "tc") tables.at(-1)?.at(-1)?.push([]);
      else if (CHARACTERS.has(element)) write(CHARACTERS.get(element));
      else noteFormat(paragraphs.at(-1) ?? {}, element, value());
    },
    text: (text) => inText && write(text),
    close(element) {
      if (element === "t") inText = false;
      else if (element === "tbl") for (const block of tableOf(tables.pop()!)) target().push(block);
      else if (element === "p") {
        const { pieces, ...format } = paragraphs.pop()!;
        const kind = kindOf(format, styles);
        const joined = joinPieces(pieces);
        if (kind && joined.text !== "") target().push({ ...kind, ...joined });
      }
    },
  });
  return body;
}

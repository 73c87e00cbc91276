import { malformed } from "@ontopic/core";
import { Parser } from "htmlparser2";
import type { Document, LayoutBlock } from "../document.js";
import { DocumentBuilder } from "../document-builder.js";
import type { InputFile } from "../input-file.js";
import { checkDepth, checkDocumentSize } from "../limits.js";
import { type Attributes, readToken } from "./annotated-token.js";

const TOKENS = new Set(["wf", "instance", "punc"]);
const isText = (element: string) => element === "context" || element === "text";

/** An annotated text, written out as its tokens with a space between them and a sentence a line. */
class AnnotatedText {
  private readonly builder = new DocumentBuilder();
  private readonly gold = new Map<number, string[]>();
  private readonly instances = new Map<number, string>();
  private readonly layout: LayoutBlock[] = [];
  private text = "";
  private separator = "";

  constructor(private readonly id: string) {}

  add(element: string, attributes: Attributes, written: string): void {
    const { tag, lemma, gold } = readToken(element, attributes, written);
    this.text += this.separator + written.replaceAll("_", " ");
    this.separator = " ";
    checkDocumentSize(this.text.length, this.id);
    const token = this.builder.add(this.text.length - written.length, this.text.length, tag, lemma);
    if (gold.length > 0) this.gold.set(token, gold);
    if (attributes.id) this.instances.set(token, attributes.id);
  }

  endSentence(): void {
    this.builder.endSentence();
    this.separator &&= "\n";
  }

  endParagraph(): void {
    const start = (this.layout.at(-1)?.end ?? -1) + 1;
    if (start < this.text.length) this.layout.push({ kind: "paragraph", start, end: this.text.length });
  }

  finish(): Document {
    this.endParagraph();
    const { id, text, layout, gold, instances } = this;
    const prose = layout.map(({ start, end }) => text.slice(start, end)).join("\u2029");
    return { ...this.builder.finish(id, text, { prose: prose.padEnd(text.length), layout }), gold, instances };
  }
}

/**
 * SemCor as XML or as SGML, and the unified WSD format. One streaming parser reads all three: it accepts SGML's unquoted
 * attributes, and expands only the standard entities.
 */
export async function* readAnnotated(file: InputFile): AsyncGenerator<Document> {
  const finished: Document[] = [];
  const open: { element: string; line: number }[] = [];
  let text: AnnotatedText | undefined;
  let token: { attributes: Attributes; written: string } | undefined;
  let [line, source, count] = [1, "", 0];
  const fault = (cause: string, at = line) => malformed(`${file.name}:${at}`, cause);
  const parser = new Parser(
    {
      onopentag(element, attributes) {
        checkDepth(open.push({ element, line }), `${file.name}:${line}`);
        if (token || (TOKENS.has(element) && !text)) throw fault(`<${element}> is out of place`);
        if (element === "corpus" && attributes.source) source = `${attributes.source}.`;
        if (isText(element)) text = new AnnotatedText(attributes.filename ?? source + (attributes.id ?? count));
        if (TOKENS.has(element)) token = { attributes, written: "" };
      },
      ontext(characters) {
        if (token) token.written += characters;
        else if (characters.trim() !== "") throw fault(`"${characters.trim().slice(0, 30)}" is outside any token`);
        for (let at = characters.indexOf("\n"); at >= 0; at = characters.indexOf("\n", at + 1)) line++;
      },
      onclosetag(element, implied) {
        const opened = open.pop();
        if (implied) throw fault(`<${element}> is never closed`, opened?.line);
        if (token) text?.add(element, token.attributes, token.written.trim());
        else if (element === "s" || element === "sentence") text?.endSentence();
        else if (element === "p") text?.endParagraph();
        else if (text && isText(element)) {
          finished.push(text.finish());
          [text, count] = [undefined, count + 1];
        }
        token = undefined;
      },
    },
    { xmlMode: true, recognizeSelfClosing: false },
  );
  for await (const chunk of file.chunks()) {
    try {
      parser.write(chunk);
    } finally {
      yield* finished.splice(0);
    }
  }
  parser.end();
  if (count === 0) throw fault("no <context> or <text> element");
}

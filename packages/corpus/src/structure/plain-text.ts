import type { LayoutBlock, Structure } from "../document.js";
import type { Label } from "./label-forms.js";
import { cutAtLabels, labelsOf } from "./labels.js";
import { dropLineNumbers } from "./line-numbers.js";
import { hasStop, LIST_MARKER, type Line, linesOf } from "./lines.js";
import { codeLines } from "./plain-code.js";
import { markHeadings } from "./plain-headings.js";
import { StructureBuilder } from "./structure-builder.js";
import { blankSounds } from "./turns.js";
import { runOnTest } from "./wrapping.js";

const HASHES = /^#{1,6}(?= \S)/;
const RULE = /^[-=*_~][-=*_~ ]{2,}$/;
const TABLE_ROW = /^(?:\|.*\||\+[-=+]{3,})$/;

/** Gathers lines into blocks. */
class PlainLayout {
  /** The block that the next line may continue, and its last line. */
  private open: { block: LayoutBlock; line: Line } | undefined;
  private speaker: string | undefined;
  /** Whether the open turn has named its speaker, and does not merely go on from the last. */
  private isNamed = false;

  constructor(
    private readonly builder: StructureBuilder,
    private readonly runsOn: (line: Line, next: Line) => boolean,
  ) {}

  add(line: Line, label: Label | undefined): void {
    const { builder, open } = this;
    if (label) this.addTurn(line, label);
    else if (RULE.test(line.text)) {
      builder.blank(line.start, line.end);
      if (
        open?.block.kind === "paragraph" &&
        open.block.start === open.line.start &&
        !line.apart &&
        !hasStop(open.line.text)
      )
        Object.assign(open.block, { kind: "heading", level: line.text[0] === "=" ? 1 : 2, end: line.end });
      this.open = undefined;
    } else if (TABLE_ROW.test(line.text)) {
      if (open?.block.kind !== "table" || line.apart) this.begin(line, { kind: "table" });
      else {
        builder.endBlock(open.line.end);
        this.extend(line);
      }
    } else this.addProse(line);
  }

  addCode(line: Line): void {
    this.builder.blank(line.start, line.end);
    if (this.open?.block.kind === "code") this.extend(line);
    else this.begin(line, { kind: "code" });
  }

  /** A time alone does not end a sentence: it interrupts speech as a subtitle's does. */
  private addTurn(line: Line, { length, ...label }: Label): void {
    const { builder, open } = this;
    this.speaker = label.speaker ?? this.speaker;
    // A label may take several lines.
    const addsTo = (block: LayoutBlock) =>
      Object.keys(label).every((key) => !(key in block) || (key === "speaker" && !this.isNamed));
    if (open?.block.kind === "turn" && open.line.text === "" && addsTo(open.block)) {
      Object.assign(open.block, label);
      builder.blank(open.line.end, line.start);
      this.extend(line);
    } else {
      this.isNamed = false;
      const goesOn = !label.speaker && open?.block.kind === "turn";
      this.begin(line, { kind: "turn", ...(this.speaker && { speaker: this.speaker }), ...label });
      if (goesOn) builder.keep(open.line.end, line.start, "\n");
    }
    if (label.speaker) {
      this.isNamed = true;
      if (builder.layout.length > 1) builder.endBlock(builder.layout.at(-2)!.end);
    }
    builder.blank(line.start, line.start + length);
    if (length === line.text.length) line.text = "";
  }

  private addProse(line: Line): void {
    const { builder, open, speaker } = this;
    const hashes = HASHES.exec(line.text)?.[0];
    if (open?.block.kind === "turn" && open.line.text === "") {
      builder.blank(open.line.end, line.start);
      this.extend(line);
    } else if (hashes) {
      builder.blank(line.start, line.start + hashes.length);
      this.begin(line, { kind: "heading", level: hashes.length });
    } else if (this.continues(line)) this.extend(line);
    else if (LIST_MARKER.test(line.text)) this.begin(line, { kind: "item", level: line.indent < 2 ? 1 : 2 });
    else this.begin(line, speaker ? { kind: "turn", speaker } : { kind: "paragraph" });
  }

  private continues(line: Line): boolean {
    if (!this.open || !/paragraph|item|turn/.test(this.open.block.kind)) return false;
    const { block, line: last } = this.open;
    const runsOn = this.runsOn(last, line);
    // In wrapped prose a dash or a number may happen to open a line.
    if (LIST_MARKER.test(line.text))
      return runsOn && block.kind !== "item" && /[\p{L},]/u.test(last.text.at(-1)!) && !/^(?:[*•]|1\D)/.test(line.text);
    if (block.kind !== "item") return runsOn;
    return (!line.apart && line.indent > last.indent) || (runsOn && (!hasStop(last.text) || line.indent > 0));
  }

  private begin(line: Line, traits: Omit<LayoutBlock, "start" | "end">): void {
    const { builder } = this;
    if (builder.layout.length > 0) builder.endBlock(builder.layout.at(-1)!.end);
    this.open = { block: { ...traits, start: line.start, end: line.end }, line };
    builder.layout.push(this.open.block);
  }

  private extend(line: Line): void {
    this.open!.block.end = line.end;
    this.open!.line = line;
  }
}

/** The paragraphs, headings, lists and speakers' turns that the lines of a plain text show. */
export function plainStructure(text: string): Structure {
  const all = cutAtLabels(linesOf(text));
  if (all.length < 2)
    return { prose: text, layout: all.map(({ start, end }) => ({ kind: "paragraph", start, end })), unbroken: [] };
  const builder = new StructureBuilder(text, "whole");
  const lines = dropLineNumbers(builder, all);
  const code = codeLines(lines);
  const labels = labelsOf(lines.map((line) => (code.has(line) ? "" : line.text)));
  const layout = new PlainLayout(builder, runOnTest(lines));
  for (const [i, line] of lines.entries())
    if (code.has(line)) layout.addCode(line);
    else layout.add(line, labels[i]);
  blankSounds(builder);
  markHeadings(text, builder.layout);
  return builder.finish();
}

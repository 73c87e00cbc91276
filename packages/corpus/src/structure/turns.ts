import type { LayoutBlock } from "../document.js";
import { labelsOf } from "./labels.js";
import { linesOf } from "./lines.js";
import type { StructureBuilder } from "./structure-builder.js";

/** Where a line's first `count` characters other than white space end. */
function afterCharacters(line: string, count: number): number {
  let at = 0;
  for (let left = count; left > 0; at++) if (/\S/.test(line[at]!)) left--;
  return at;
}

/** Makes turns of the paragraphs of a transcript that came as Markdown, as a page or from a word processor. */
export function markTurns(builder: StructureBuilder): void {
  const { layout } = builder;
  const lines = layout.map(({ kind, start, end }) => (kind === "paragraph" ? linesOf(builder.prose(start, end)) : []));
  // Blanked markup leaves long gaps.
  const openings = lines.flat().map(({ text }) => text.slice(0, 1000).replace(/\s{2,}|[\u00a0\u202f]/g, " "));
  const labels = labelsOf(openings);
  if (labels.length === 0) return;
  let [count, speaker] = [0, undefined as string | undefined];
  for (const [i, block] of layout.splice(0).entries()) {
    let open: LayoutBlock = speaker && block.kind === "paragraph" ? { ...block, kind: "turn", speaker } : block;
    const { end } = block;
    layout.push(open);
    for (const [number, line] of lines[i]!.entries()) {
      const [found, opening] = [labels[count], openings[count++]!];
      if (!found) continue;
      const { length, ...label } = found;
      const start = block.start + line.start;
      if (number > 0) {
        open.end = start - line.indent - 1;
        builder.endBlock(open.end);
        open = { kind: "turn", start: open.end + 1, end };
        layout.push(open);
      }
      speaker = label.speaker ?? speaker;
      Object.assign(open, { kind: "turn" }, speaker && { speaker }, label);
      builder.blank(start, start + afterCharacters(line.text, opening.slice(0, length).replace(/\s/g, "").length));
    }
  }
  blankSounds(builder);
}

/** "[laughter]", "{vocalsound}", "(APPLAUSE)", "(Applause.)", "[00:01:02]". */
const SOUND =
  /\[[^[\]]{1,60}\]|\{[^{}]{1,200}\}|\((?:[A-Z ]{3,60}|[A-Za-z ]{3,30}\.|[Ll]augh\w*|[Aa]pplause|[Ii]naudible)\)|[♪♫]/;

/** What WhatsApp writes in a message's stead. */
const NOTICE =
  /<(?:Media omitted|This message was edited|attached: [^<>]{1,200})>|\u200e\w{3,8} omitted|(?:This message was deleted|You deleted this message)\.?$|Messages and calls are end-to-end encrypted\..*/;

const NOT_SAID = RegExp(`${SOUND.source}|${NOTICE.source}`, "gm");

/** What a transcriber or a messenger notes within turns was not said. */
export function blankSounds(builder: StructureBuilder): void {
  for (const { kind, start, end } of builder.layout)
    if (kind === "turn")
      for (const { 0: sound, index } of builder.prose(start, end).matchAll(NOT_SAID))
        builder.blank(start + index, start + index + sound.length);
}

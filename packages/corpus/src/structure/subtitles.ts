import type { LayoutBlock, Structure } from "../document.js";
import { seconds, TIME } from "./label-forms.js";
import { labelsOf } from "./labels.js";
import { type Line, linesOf, shorten } from "./lines.js";
import { StructureBuilder } from "./structure-builder.js";
import { blankSounds } from "./turns.js";

/** SRT and WebVTT have an arrow, which settings may follow; SBV has a comma. */
const TIMES = RegExp(String.raw`^(${TIME})(?: {0,4}--> {0,4}|(?<=\.\d+),)(${TIME})(?:\s+[\w-]+:\S+)*$`);
/** Tags, entities, and the signs of a new speaker. */
const MARKUP = /<[^<>]{1,200}>|^(?:-|>>)|&(?:[lg]t|amp|nbsp|lrm|rlm|quot|(apos|#39));/g;
const VOICE = /<v(?:\.[\w.-]{1,60})? ([^<>]{1,100})>/;
const NEW_SPEAKER = /^(?:-|>>|&gt;&gt;)/;

export function isSubtitles(text: string): boolean {
  const head = text.slice(0, 400);
  if (!/^\s*(?:WEBVTT|\d)/.test(head)) return false;
  return (
    (/^\s*WEBVTT\b/.test(head) && text.includes("-->")) ||
    linesOf(head).some((line, i) => i < 2 && TIMES.test(line.text))
  );
}

interface Cue {
  block: LayoutBlock;
  lines: Line[];
}

function cuesOf(lines: Line[]): Cue[] {
  const cues: Cue[] = [];
  let cue: Cue | undefined;
  for (const [i, line] of lines.entries()) {
    const times = TIMES.exec(line.text);
    const namesCue = (at: number) =>
      TIMES.test(lines[at + 1]?.text ?? "") &&
      !lines[at + 1]!.apart &&
      (lines[at]!.apart || /^\d+$/.test(lines[at]!.text));
    if (times) {
      const { start } = i > 0 && !TIMES.test(lines[i - 1]!.text) && namesCue(i - 1) ? lines[i - 1]! : line;
      const [startTime, endTime] = [seconds(times[1]!), seconds(times[2]!)];
      cue = { block: { kind: "turn", start, end: line.end, startTime, endTime }, lines: [] };
      cues.push(cue);
    } else if (line.apart && /^(?:NOTE|STYLE|REGION)(?:\s|$)/.test(line.text)) cue = undefined;
    else if (cue && !namesCue(i)) {
      cue.lines.push(line);
      cue.block.end = line.end;
    }
  }
  return cues;
}

/** Rolling captions, such as YouTube's automatic ones, open each cue with the last lines of the one before. */
function dropRepeats(cues: Cue[]): void {
  const words = ({ text }: Line) => text.replace(MARKUP, "").trim();
  let before: string[] = [];
  const repeats = cues.map(({ lines }) => {
    const own = lines.slice(0, 4).map(words);
    const count = [3, 2, 1].find((n) => n <= own.length && own.slice(0, n).join("\n") === before.slice(-n).join("\n"));
    if (own.length > 0) before = own;
    return count ?? 0;
  });
  if (repeats.filter(Boolean).length < cues.length / 3) return;
  for (const [i, { lines }] of cues.entries()) lines.splice(0, repeats[i]);
}

/** Teams once wrote the speaker's name as the first line of every cue. */
function takeNameLines(cues: Cue[]): void {
  const names = cues.map(({ lines }) => (lines.length > 1 ? lines[0]!.text : ""));
  const isName = (line: string) => /^\p{Lu}[^.!?:]{0,60}$/u.test(line);
  if (!names.every(isName) || new Set(names).size > 0.7 * names.length) return;
  for (const { block, lines } of cues) block.speaker = lines.shift()!.text;
}

/**
 * SRT, WebVTT and SBV, as a turn for each cue. The libraries that parse them give no offsets. A cue ends as a wrapped line
 * does, so its sentence runs on unless the speaker changes.
 */
export function subtitleStructure(text: string): Structure {
  const builder = new StructureBuilder(text, "blank");
  const cues = cuesOf(linesOf(text));
  takeNameLines(cues);
  dropRepeats(cues);
  const labels = labelsOf(
    cues.flatMap(({ lines }) => lines.map((line) => line.text)),
    true,
  );
  let speaker: string | undefined;
  let count = 0;
  for (const { block, lines } of cues) {
    for (const [i, line] of lines.entries()) {
      const label = labels[count++];
      const named = VOICE.exec(line.text)?.[1] ?? label?.speaker ?? (i === 0 ? block.speaker : undefined);
      if (named ? named !== speaker : NEW_SPEAKER.test(line.text)) {
        builder.endBlock(line.start - 1);
        speaker = named;
      }
      if (speaker) block.speaker ??= speaker;
      if (label?.speaker) shorten(line, label.length);
      builder.keep(line.start, line.end);
      for (const { 0: markup, 1: apostrophe, index } of line.text.matchAll(MARKUP)) {
        const start = line.start + index;
        if (apostrophe) builder.keep(start, start + markup.length, "'");
        else if (/^<\/?[ibu]>$/.test(markup)) builder.blankInline(start, start + markup.length);
        else builder.blank(start, start + markup.length);
      }
      if (line.end < text.length) builder.keep(line.end, line.end + 1, "\n");
    }
    builder.layout.push(block);
  }
  blankSounds(builder);
  return builder.finish();
}

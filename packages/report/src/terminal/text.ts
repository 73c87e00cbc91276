import { styleText } from "node:util";
import { shownScore } from "../findings/bands.js";
import { characters, charactersWithin, widthOf } from "./width.js";

/** Where output is going. */
export interface Terminal {
  /** In cells. */
  width: number;
  colour: boolean;
}

const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu;

/** Users' text on one line, without the codes that would move the cursor or change the terminal. */
export const printable = (text: string): string => text.replace(UNPRINTABLE, " ");

export function paint({ colour }: Terminal, style: "bold" | "dim" | "cyan" | "red", text: string): string {
  return colour ? styleText(style, text, { validateStream: false }) : text;
}

/** `text` in at most `width` cells, with "…" for what is cut from its end. */
export function clip(text: string, width: number): string {
  return widthOf(text) <= width ? text : `${charactersWithin(characters(text), width - 1).join("")}…`;
}

/** The same, cut from the start: the end of a path says most. */
export function clipStart(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  return `…${charactersWithin([...characters(text)].reverse(), width - 1)
    .reverse()
    .join("")}`;
}

/** Lines of at most `width` cells, the later ones indented by `indent`. A longer word has a line to itself. */
export function wrap(text: string, width: number, indent = 0): string {
  const lines = [""];
  for (const word of printable(text).split(" ")) {
    const line = lines.pop()!;
    if (widthOf(line) + widthOf(word) < width || line.trim() === "") lines.push(line === "" ? word : `${line} ${word}`);
    else lines.push(line, " ".repeat(indent) + word);
  }
  return `${lines.join("\n")}\n`;
}

export const headline = (text: string, terminal: Terminal): string =>
  paint(terminal, "bold", wrap(text, terminal.width));

/** Nothing for an empty text. */
export const paragraph = (text: string, { width }: Terminal): string => text && wrap(text, width, 2);

export const aside = (text: string, terminal: Terminal): string =>
  text && paint(terminal, "dim", paragraph(text, terminal));

/** Three decimals, or fewer where the number is large. */
export function figure(value: number | null): string {
  if (value === null) return "–";
  if (Math.abs(value) >= 1e9) return value.toExponential(1);
  const size = Math.abs(value);
  return value.toFixed(size >= 1000 || size === 0 ? 0 : size >= 10 ? 1 : 3);
}

const BAR_CELLS = 5;

/** A share from 0 to 1, as a figure and a small bar. */
export function bar(share: number | null): string {
  const eighths = Math.round(Math.min(Math.max(share ?? 0, 0), 1) * BAR_CELLS * 8);
  const drawn = "█".repeat(eighths >> 3) + (eighths % 8 === 0 ? "" : "▏▎▍▌▋▊▉"[(eighths % 8) - 1]);
  return `${share === null ? "   –" : shownScore(share)} ${drawn.padEnd(BAR_CELLS)}`;
}

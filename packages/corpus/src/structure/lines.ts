import type { TextRange } from "../document.js";

/** A line that is not blank, without the white space around it. */
export interface Line extends TextRange {
  text: string;
  indent: number;
  /** A blank line or a paragraph separator comes before it, or nothing does. */
  apart: boolean;
}

const LINE_BREAKS = new Set(["\n", "\r\n", "\r", "\u2028"]);

export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let end = 0;
  for (const { 0: whole, index } of text.matchAll(/[^\n\r\u2028\u2029]+/g)) {
    const indented = whole.trimEnd();
    if (indented === "") continue;
    const own = indented.trimStart();
    const indent = indented.length - own.length;
    const apart = lines.length === 0 || !LINE_BREAKS.has(text.slice(end, index));
    lines.push({ start: index + indent, end: index + indented.length, text: own, indent, apart });
    end = index + whole.length;
  }
  return lines;
}

/** Drops the first `length` characters of a line, and the white space after them. */
export function shorten(line: Line, length: number): void {
  line.text = line.text.slice(length).trimStart();
  line.start = line.end - line.text.length;
}

/** A stop, with the closing marks and footnote marks that may follow it. */
const STOP = /[.!?…]["'”’)\]»*_]{0,3}(?:\[\w{1,4}\]){0,4}$/;

export const hasStop = (text: string): boolean => STOP.test(text.slice(-30));

/** Word draws its bullets from the private range of a symbol font. */
export const LIST_MARKER = /^(?:[-*+•◦‣▪●○■·–\uf0a7\uf0b7]|\(?(?:\d{1,3}|[a-z])\)|\d{1,3}\.)\s+(?=\S)/;

import type { Line } from "./lines.js";

const FENCE = /^```+[^`]*$/;
const INDENT = 4;
const LIKE_CODE = /^(?:\$|>>>|\/\/|#include) |[{}]$|[)\]\d];$|^[\w.]{1,80}(?: = |\(\S)/;

/** A fence that nothing closes is only a mark. */
function* fenced(lines: readonly Line[]): Generator<Line[]> {
  const fences = [...lines.keys()].filter((i) => FENCE.test(lines[i]!.text));
  for (let i = 1; i < fences.length; i += 2) yield lines.slice(fences[i - 1], fences[i]! + 1);
}

/** Quotations and verse are indented too, so many of the lines must look like code. */
function* indented(lines: readonly Line[]): Generator<Line[]> {
  if (lines.filter(({ indent }) => indent < INDENT).length < lines.length / 4) return;
  for (let [first, end] = [0, 1]; end <= lines.length; end++) {
    const isIndented = lines[first]!.indent >= INDENT;
    if (isIndented && (lines[end]?.indent ?? 0) >= INDENT && !lines[end]!.apart) continue;
    const run = isIndented && lines[first]!.apart ? lines.slice(first, end) : [];
    if (run.filter(({ text }) => LIKE_CODE.test(text)).length > run.length / 3) yield run;
    first = end;
  }
}

/** The lines of a plain text that are code. */
export const codeLines = (lines: readonly Line[]): Set<Line> => new Set([...fenced(lines), ...indented(lines)].flat());

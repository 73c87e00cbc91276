import { rawText, structureOf } from "../dist/index.js";

export const structured = async (text, format = "text") => ({ text, ...structureOf(await rawText("t", text, format)) });

/** The prose's words, with a bar wherever no sentence may run on. */
export const spoken = ({ prose }) =>
  prose
    .replaceAll("\u2060", "")
    .split("\u2029")
    .map((part) => part.trim().replace(/\s+/g, " "))
    .filter(Boolean)
    .join(" | ");

/** Each block as its kind, its level or speaker, and its text. */
export const outline = ({ text, layout }) =>
  layout.map(
    ({ kind, level, speaker, start, end }) =>
      `${kind}${level ?? ""}${speaker ? `(${speaker})` : ""} ${text.slice(start, end)}`,
  );

/** What is wrong with a structure, by the promises of its type. */
export function faultsOf({ text, prose, layout, unbroken }) {
  const faults = [];
  if (prose.length !== text.length) faults.push("the prose has another length");
  for (const [name, ranges] of Object.entries({ layout, unbroken }))
    if (ranges.some(({ start, end }, i) => start >= end || start < (ranges[i - 1]?.end ?? 0) || end > text.length))
      faults.push(`${name} is out of order`);
  const between = [...layout, { start: text.length }].map(({ start }, i) =>
    prose.slice(layout[i - 1]?.end ?? 0, start),
  );
  if (/[\p{L}\p{N}]/u.test(between.join(""))) faults.push("there is prose outside the blocks");
  return faults;
}

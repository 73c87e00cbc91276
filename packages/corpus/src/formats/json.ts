import { malformed } from "@ontopic/core";
import type { RawText } from "../document.js";
import type { InputFile } from "../input-file.js";
import { attempt, isFailure, NoTextField, type Read, type ReadOptions } from "../read.js";
import { pandasRows } from "./pandas-json.js";

const hasLinesExtension = ({ extension }: InputFile) => /^(?:jsonl|ndjson)$/.test(extension);

/** Whether the first line closes what it opens and another value follows: then each line is a value of its own. */
function isJsonLines(file: InputFile): boolean {
  return (
    hasLinesExtension(file) ||
    /^\s*(?:\{ ?".*[^,[{\s]|\[.*\])\s*[\r\n](?:[[{]|$)|^\s*\{ ?".{1000}/.test(file.head.slice(0, 100_000))
  );
}

/** An id is kept as typed: as a number, a long one would be rounded. Within a string these quotes would be escaped. */
const NUMERIC_ID = /("id"\s*:\s*)(?=-?(?:\d{16}|\d+[.eE]))(-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?)/g;

function parse(text: string, place: string): unknown {
  try {
    return JSON.parse(text.replace(NUMERIC_ID, '$1"$2"'));
  } catch (error) {
    throw malformed(place, `not valid JSON (${(error as Error).message})`);
  }
}

function documentOf(record: unknown, place: string, { column = "text", topicColumn }: ReadOptions): Read<RawText> {
  const fields = (typeof record === "string" ? { [column]: record } : (record ?? {})) as Record<string, unknown>;
  function lacking(name: string, flag?: string) {
    const found = Object.keys(fields).slice(0, 10).join(", ") || "none";
    return { error: new NoTextField(place, `no text in a field "${name}" (its fields: ${found})`, flag) };
  }
  const [id, text] = [fields.id, fields[column]];
  if (typeof text !== "string") return lacking(column);
  const document = { id: typeof id === "string" || typeof id === "number" ? String(id) : place, text };
  if (!topicColumn) return document;
  // Null is how a table's empty cell is exported.
  const topic = fields[topicColumn] === null ? "" : fields[topicColumn];
  return typeof topic === "string" ? { ...document, topic } : lacking(topicColumn, "--topic-column");
}

/** The records of the file's one JSON value, or of each line's. */
export async function* readJson(file: InputFile, options: ReadOptions): AsyncGenerator<Read<RawText>> {
  const documents = (json: string, place: string, mayBeTable: boolean) => {
    const value = parse(json, place);
    const rows = mayBeTable && pandasRows(value, json, options.column ?? "text");
    if (rows) return rows.map(([label, row]) => documentOf(row, `${file.name}[${label}]`, options));
    return Array.isArray(value)
      ? value.map((item, i) => documentOf(item, `${place}[${i}]`, options))
      : [documentOf(value, place, options)];
  };
  if (!isJsonLines(file)) return yield* documents(await file.text(), file.name, true);
  let number = 0;
  for await (const lines of file.lines()) {
    for (const line of lines) {
      const place = `${file.name}:${++number}`;
      const mayBeTable = number === 1 && !hasLinesExtension(file);
      const found = isFailure(line)
        ? line
        : line.trim() === ""
          ? []
          : attempt(() => documents(line, place, mayBeTable));
      for (const record of isFailure(found) ? [found] : found) yield record;
    }
  }
}

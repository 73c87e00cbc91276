import { malformed } from "@ontopic/core";
import type { RawText } from "../document.js";
import type { InputFile } from "../input-file.js";
import { attempt, isFailure, NoTextField, type Read, type ReadOptions } from "../read.js";

/** Whether the first line closes what it opens and another value follows: then each line is a value of its own. */
function isJsonLines({ extension, head }: InputFile): boolean {
  return (
    /^(?:jsonl|ndjson)$/.test(extension) ||
    /^\s*(?:\{ ?".*[^,[{\s]|\[.*\])\s*[\r\n](?:[[{]|$)|^\s*\{ ?".{1000}/.test(head.slice(0, 100_000))
  );
}

/** An id is kept as typed: as a number, a long one would be rounded. Within a string these quotes would be escaped. */
const NUMERIC_ID = /("id"\s*:\s*)(-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?)/g;

function parse(text: string, place: string): unknown {
  try {
    return JSON.parse(text.replace(NUMERIC_ID, '$1"$2"'));
  } catch (error) {
    throw malformed(place, `not valid JSON (${(error as Error).message})`);
  }
}

/** What `convert` makes of the file's one JSON value, or of each line's. */
export async function* jsonRecords<Item>(
  file: InputFile,
  convert: (value: unknown, place: string) => Read<Item>[],
): AsyncGenerator<Read<Item>> {
  if (!isJsonLines(file)) return yield* convert(parse(await file.text(), file.name), file.name);
  let number = 0;
  for await (const lines of file.lines()) {
    for (const line of lines) {
      const place = `${file.name}:${++number}`;
      if (isFailure(line)) yield line;
      else if (line.trim() !== "") yield* [attempt(() => convert(parse(line, place), place))].flat() as Read<Item>[];
    }
  }
}

export function readJson(file: InputFile, { column = "text" }: ReadOptions): AsyncGenerator<Read<RawText>> {
  function document(record: unknown, place: string): RawText {
    if (typeof record === "string") return { id: place, text: record };
    const fields = new Map(Object.entries(record ?? {}));
    const [id, text] = [fields.get("id"), fields.get(column)];
    if (typeof text === "string") return { id: typeof id === "string" ? id : place, text };
    const found = [...fields.keys()].slice(0, 10).join(", ") || "none";
    throw new NoTextField(place, `no text in a field "${column}" (its fields: ${found})`);
  }
  return jsonRecords(file, (value, place) =>
    Array.isArray(value)
      ? value.map((item, i) => attempt(() => document(item, `${place}[${i}]`)))
      : [document(value, place)],
  );
}

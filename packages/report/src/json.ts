import { Paged } from "@ontopic/core";

/** Items serialised at a time. The senses of a very long document would not fit in one string. */
const SLICE = 2000;

/** The same text as `JSON.stringify(record)`, in pieces. */
export function* jsonPieces(record: object): Generator<string> {
  const isLong = (value: unknown): value is Paged<unknown> | unknown[] =>
    (Array.isArray(value) || value instanceof Paged) && value.length > SLICE;
  if (!Object.values(record).some(isLong)) return yield JSON.stringify(record);
  let before = "{";
  for (const [key, value] of Object.entries(record).filter((entry) => entry[1] !== undefined)) {
    yield `${before}${JSON.stringify(key)}:`;
    before = ",";
    if (!isLong(value)) {
      yield JSON.stringify(value);
      continue;
    }
    for (let at = 0; at < value.length; at += SLICE) {
      yield (at === 0 ? "[" : ",") + JSON.stringify(value.slice(at, at + SLICE)).slice(1, -1);
    }
    yield "]";
  }
  yield "}";
}

// The shapes in which pandas' `to_json` writes a table as one object.
type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"(\s*:)?|-?\d[\d.eE+-]*/g;

/** Marks every key, since an object would sort those that are numbers, and quotes the numbers that would be rounded. */
const parseInOrder = (json: string): unknown =>
  JSON.parse(
    json.replace(TOKEN, (token, isKey) =>
      isKey ? `"#${token.slice(1)}` : /^-?\d{16,}$/.test(token) ? `"${token}"` : token,
    ),
  );
const entriesOf = (marked: unknown) =>
  Object.entries(marked ?? {}).map(([key, value]): [string, unknown] => [key.slice(1), value]);
const fieldsOf = (marked: unknown): Fields => Object.fromEntries(entriesOf(marked));

/** The rows, each with its label, if `value`, which is `json` parsed, is such a table. */
export function pandasRows(value: unknown, json: string, column: string): [string, Fields][] | undefined {
  if (!isFields(value) || typeof value[column] === "string") return undefined;
  const { columns, index, data, schema } = value;
  const rows = () => fieldsOf(parseInOrder(json)).data as unknown[];
  if (Array.isArray(data) && isFields(schema)) return rows().map((row, i) => [String(i), fieldsOf(row)]);
  if (Array.isArray(data) && Array.isArray(columns) && data.every(Array.isArray))
    return rows().map((row, i) => [
      String(Array.isArray(index) ? index[i] : i),
      Object.fromEntries(columns.map((name, place) => [name, (row as unknown[])[place]])),
    ]);
  const parts = Object.values(value);
  if (!parts.every(isFields)) return undefined;
  if (Object.hasOwn(value, column)) {
    const table = new Map(entriesOf(parseInOrder(json)));
    return entriesOf(table.get(column)).map(([label]) => [
      label,
      Object.fromEntries(Array.from(table, ([name, cells]) => [name, (cells as Fields)[`#${label}`]])),
    ]);
  }
  if (!parts.some((row) => typeof row[column] === "string")) return undefined;
  return entriesOf(parseInOrder(json)).map(([label, row]) => [label, fieldsOf(row)]);
}

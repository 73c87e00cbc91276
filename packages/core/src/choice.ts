import { OntopicError } from "./errors.js";

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++)
      next.push(Math.min(next[j]! + 1, row[j + 1]! + 1, row[j]! + Number(a[i] !== b[j])));
    row = next;
  }
  return row[b.length]!;
}

/** Returns `name` if it is one of `choices`; otherwise throws BAD_OPTION, suggesting the nearest. */
export function choose<Name extends string>(what: string, name: string, choices: readonly Name[]): Name {
  if (choices.includes(name as Name)) return name as Name;
  const typed = String(name).slice(0, 80);
  const distance = (choice: string) => editDistance(typed.toLowerCase(), choice.toLowerCase());
  const [nearest] = choices.filter((choice) => distance(choice) <= 2).sort((a, b) => distance(a) - distance(b));
  const hint = nearest ? ` Did you mean "${nearest}"?` : "";
  throw new OntopicError("BAD_OPTION", `unknown ${what} "${typed}".${hint} Choose from: ${choices.join(", ")}`);
}

/** Names of measures: a list, or one string with commas between them. "all" stands for every one. */
export type MeasureChoice<Name extends string> = Name | "all" | `${Name},${string}` | readonly (Name | "all")[];

/** The names in a list, or in a string with commas between them. */
export const namesIn = (names: string | readonly string[]): readonly string[] =>
  typeof names === "string" ? names.split(",").flatMap((name) => name.trim() || []) : names;

/** The distinct measures that `choice` asks for from `table`, in the order given. */
export function chooseMeasures<Name extends string>(
  choice: string | readonly string[],
  table: Readonly<Record<Name, unknown>>,
): Name[] {
  const [names, known] = [namesIn(choice), Object.keys(table) as Name[]];
  if (names.length === 0) throw new OntopicError("BAD_OPTION", `name at least one measure: ${known.join(", ")}`);
  const asked = names.includes("all") ? [...names.filter((name) => name !== "all"), ...known] : names;
  return [...new Set(asked.map((name) => choose("measure", name, known)))];
}

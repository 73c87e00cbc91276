import type { Topics } from "@ontopic/topics";

const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

/** "1,234 blocks". */
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** As `counted`, with a small number as a word. */
export const spelled = (count: number, noun: string): string =>
  counted(count, noun).replace(/^\d(?= )/, () => NUMBERS[count]!);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const quoted = (text: string): string => `“${text}”`;

/** "a, b and c", or past `most`, "a, b, c and 4 more". */
export function listed(items: readonly string[], most = 3): string {
  const shown = items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items;
  return shown.length > 1 ? `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}` : (shown[0] ?? "");
}

/** A lemma or a domain as people write it. */
export const spaced = (name: string): string => name.replaceAll("_", " ");

export const wordList = (lemmas: readonly string[]): string => lemmas.map(spaced).join(", ");

/** "sport: team, goal, match". */
export const about = ({ domains, words }: Topics): string =>
  [wordList(domains), wordList(words)].filter(Boolean).join(": ");

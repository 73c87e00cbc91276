import type { Members } from "./members.js";

const MOST_WORDS = 3;
/** A topic model lists its likeliest words first. The word in this place counts half as much as the first. */
const HALVING_PLACE = 9;

/** Names a list by the words that fit best, say most and come first: of each of its parts, if it has several. */
export function labelOf(
  { members, memberOf }: Members,
  fits: readonly number[],
  parts: readonly number[][],
  typed: (member: number) => string,
): string {
  const worth = members.map(({ traits }, i) => {
    const telling = (1 - traits.blandness) * (1 - traits.qualifiers / 2);
    return (fits[i]! * telling) / (1 + memberOf.indexOf(i) / HALVING_PLACE);
  });
  const ranked = (some: readonly number[]) => some.toSorted((a, b) => worth[b]! - worth[a]!);
  const terms = (parts.length > 0 ? parts.map((part) => ranked(part)[0]!) : ranked([...members.keys()])).map((member) =>
    typed(member).trim(),
  );
  const chosen: string[] = [];
  let words = 0;
  for (const term of terms) {
    const more = term.split(/\s+/).length;
    if (words >= 2 && words + more > MOST_WORDS) break;
    chosen.push(term);
    words += more;
  }
  return chosen.join(words === chosen.length ? " " : ", ");
}

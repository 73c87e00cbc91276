import type { Random } from "@ontopic/core";
import { type Document, DocumentBuilder, type LayoutBlock, offsets, Tag } from "@ontopic/corpus";
import { Role, rolesOf } from "@ontopic/topics/research";

/** A sentence of a tagged text, which can be put into another. */
export interface Line {
  document: Document;
  sentence: number;
  /** The kind of block that it opens, if it opens one. */
  opens: LayoutBlock["kind"] | null;
  /** It is a whole sentence, and no heading or item. */
  isProse: boolean;
  /** It was put in from another text. */
  planted?: boolean;
}

/** In tokens. WikiExtractor writes headings as sentences, and these are shorter. */
const SHORTEST_PARAGRAPH = 10;

export function linesOf(document: Document): Line[] {
  const roles = rolesOf(document);
  return Array.from(roles, (role, sentence) => {
    const kind =
      role & Role.heading ? "heading" : role & Role.item ? "item" : role & Role.label ? "table" : "paragraph";
    const isAlone = role & Role.opens && (roles[sentence + 1] ?? Role.opens) & Role.opens;
    const isShort = document.sentences[sentence + 1]! - document.sentences[sentence]! < SHORTEST_PARAGRAPH;
    const isProse = kind === "paragraph" && (role & Role.stopped) > 0 && !(isAlone && isShort);
    return { document, sentence, opens: role & Role.opens ? kind : null, isProse };
  });
}

export function textOf({ document, sentence }: Line): string {
  const { start, end } = offsets(document, { first: sentence, end: sentence + 1 });
  return document.prose.slice(start, end);
}

/** One document whose sentences are the lines. `noun` is added to each, though not to the text. */
export function compose(lines: readonly Line[], noun?: string): Document {
  const [builder, layout] = [new DocumentBuilder(), [] as LayoutBlock[]];
  let text = "";
  for (const line of lines) {
    const { sentences, starts, ends, tags, lemmas, vocabulary } = line.document;
    const shift = text.length - starts[sentences[line.sentence]!]!;
    if (line.opens || layout.length === 0) layout.push({ kind: line.opens ?? "paragraph", start: text.length, end: 0 });
    if (noun) builder.add(text.length, text.length, Tag.noun, noun);
    for (let token = sentences[line.sentence]!; token < sentences[line.sentence + 1]!; token++)
      builder.add(starts[token]! + shift, ends[token]! + shift, tags[token]!, vocabulary[lemmas[token]!]!);
    builder.endSentence();
    text += `${textOf(line)} `;
    layout.at(-1)!.end = text.length - 1;
  }
  const vectors = lines.flatMap(({ document, sentence }) => document.vectors?.[sentence] ?? []);
  return { ...builder.finish("composed", text, { layout }), ...(vectors.length > 0 && { vectors }) };
}

/** So many lines in a row from anywhere, or all if there are no more. */
export function excerpt(lines: readonly Line[], length: number, random: Random): Line[] {
  const first = random.below(Math.max(0, lines.length - length) + 1);
  return lines.slice(first, first + length);
}

export const proseOf = (lines: readonly Line[]): Line[] => lines.filter(({ isProse }) => isProse);

/** As if all the line breaks had been lost, or as if the text had been saved a sentence a line. */
export const relaid = (lines: readonly Line[], opens: "paragraph" | null): Line[] =>
  lines.map((line) => ({ ...line, opens }));

/** Another of the texts than `text`. */
export function another<Text>(texts: readonly Text[], text: unknown, random: Random): Text {
  const other = random.pick(texts);
  return other === text ? another(texts, text, random) : other;
}

/** The host with the guest put in: unmarked at any place, or between two paragraphs as paragraphs of its own. */
export function planted(
  host: readonly Line[],
  guest: readonly Line[],
  how: "unmarked" | "apart",
  random: Random,
): Line[] {
  const places = [...host.keys(), host.length].filter(
    (place) =>
      !(host[place]?.planted && host[place - 1]?.planted) &&
      (how === "unmarked" || (host[place]?.opens ?? place === host.length)),
  );
  const place = random.pick(places);
  const moved = guest.map(
    (line, i): Line => ({
      ...line,
      planted: true,
      opens: how === "unmarked" ? null : i === 0 ? "paragraph" : line.opens,
    }),
  );
  const after = host.slice(place);
  // Between two paragraphs, an unmarked guest ends the one or begins the other. It never joins a heading.
  if (how === "unmarked" && after[0]?.opens) {
    const begins = after[0].isProse && (place === 0 || !host[place - 1]!.isProse || random.next() < 0.5);
    if (begins) after[0] = { ...after[0], opens: null };
    if (begins || !host[place - 1]?.isProse) moved[0]!.opens = "paragraph";
  }
  return [...host.slice(0, place), ...moved, ...after];
}

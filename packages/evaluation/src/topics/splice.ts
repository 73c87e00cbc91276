import { OntopicError, type Random } from "@ontopic/core";
import { DocumentBuilder, offsets, type Span } from "@ontopic/corpus";
import type { Segmented, Source } from "./sources.js";

/** Where in its source a passage may begin. */
export type Opening = "anywhere" | "paragraph" | "start";

interface Excerpt {
  source: Source;
  span: Span;
}

/** The passages one after another, with nothing but a space between their sentences. Each is a segment. */
function joinPassages(passages: readonly Excerpt[]): Segmented {
  const builder = new DocumentBuilder();
  const segments: Span[] = [];
  let text = "";
  for (const { source, span } of passages) {
    const { document } = source;
    for (let sentence = span.first; sentence < span.end; sentence++) {
      const { start, end } = offsets(document, { first: sentence, end: sentence + 1 });
      const shift = text.length - start;
      for (let token = document.sentences[sentence]!; token < document.sentences[sentence + 1]!; token++) {
        const lemma = document.vocabulary[document.lemmas[token]!]!;
        builder.add(document.starts[token]! + shift, document.ends[token]! + shift, document.tags[token]!, lemma);
      }
      builder.endSentence();
      text += `${document.text.slice(start, end)} `;
    }
    const first = segments.at(-1)?.end ?? 0;
    segments.push({ first, end: first + span.end - span.first });
  }
  return { document: builder.finish(passages.map(({ source }) => source.document.id).join("+"), text), segments };
}

function drawPassages(sources: readonly Source[], lengths: readonly number[], random: Random, opening: Opening) {
  const used = new Set<Source>();
  return lengths.map((length): Excerpt => {
    const room = ({ document }: Source) => document.sentences.length - length;
    const source = random.pick(sources.filter((other) => room(other) > 0 && !used.has(other)));
    if (!source) throw new OntopicError("MISSING_DATA", `too few texts have ${length} sentences to splice`);
    used.add(source);
    const firsts = source.paragraphs.filter((sentence) => sentence < room(source));
    const first = { anywhere: random.below(room(source)), paragraph: random.pick(firsts), start: 0 }[opening];
    return { source, span: { first, end: first + length } };
  });
}

/** A passage of each of `lengths`, in sentences, each from another source. One length gives an intact passage. */
export function splice(
  sources: readonly Source[],
  lengths: readonly number[],
  random: Random,
  opening: Opening = "anywhere",
): Segmented {
  return joinPassages(drawPassages(sources, lengths, random, opening));
}

/** As `splice`, but the source of one passage comes back for a later one, not the next. */
export function spliceWithReturn(
  sources: readonly Source[],
  lengths: readonly number[],
  random: Random,
  opening: Opening,
): Segmented {
  const passages = drawPassages(sources, lengths, random, opening);
  const from = random.below(lengths.length - 2);
  const to = from + 2 + random.below(lengths.length - from - 2);
  const { source, span } = passages[from]!;
  passages[to] = drawPassages([source], [Math.min(lengths[to]!, span.end - span.first)], random, opening)[0]!;
  return joinPassages(passages);
}

/** `count` lengths, each from `least` to `most`. */
export const randomLengths = (random: Random, count: number, least: number, most: number): number[] =>
  Array.from({ length: count }, () => least + random.below(most - least + 1));

/** An intact passage of `length` sentences with, somewhere in it, a run of `strays` from another source. */
export function plant(sources: readonly Source[], length: number, strays: number, random: Random) {
  const [host, guest] = drawPassages(sources, [length, strays], random, "paragraph");
  const { first, end } = host!.span;
  const place = first + random.below(length + 1);
  const part = (span: Span) => ({ source: host!.source, span });
  const { document, segments } = joinPassages([part({ first, end: place }), guest!, part({ first: place, end })]);
  return { document, strays: segments[1]! };
}

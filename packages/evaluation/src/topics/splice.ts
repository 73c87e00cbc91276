import { OntopicError, type Random } from "@ontopic/core";
import { DocumentBuilder, offsets, type Span, whole } from "@ontopic/corpus";
import type { Source } from "./sources.js";

/** Where in its source a passage may begin. */
export type Opening = "anywhere" | "paragraph" | "section" | "start";

interface Excerpt {
  source: Source;
  span: Span;
}

/** Each passage is a segment. Its `paragraphs` and `sections`, by their first sentences, are those that its source had. */
export interface Spliced extends Source {
  sections: number[];
}

/** The passages one after another, with nothing but a space between their sentences. */
function joinPassages(passages: readonly Excerpt[]): Spliced {
  const builder = new DocumentBuilder();
  const segments: Span[] = [];
  const [paragraphs, sections] = [[] as number[], [] as number[]];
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
    const moved = (firsts: number[]) =>
      firsts.flatMap((at) => (at > span.first && at < span.end ? first + at - span.first : []));
    paragraphs.push(first, ...moved(source.paragraphs));
    sections.push(first, ...moved(source.segments.map((section) => section.first)));
  }
  const document = builder.finish(passages.map(({ source }) => source.document.id).join("+"), text);
  return { document, segments, paragraphs, sections };
}

function drawPassages(sources: readonly Source[], lengths: readonly number[], random: Random, opening: Opening) {
  const used = new Set<Source>();
  return lengths.map((length): Excerpt => {
    const room = ({ document }: Source) => document.sentences.length - length;
    const source = random.pick(sources.filter((other) => room(other) > 0 && !used.has(other)));
    if (!source) throw new OntopicError("MISSING_DATA", `too few texts have ${length} sentences to splice`);
    used.add(source);
    const breaks = opening === "section" ? source.segments.map(({ first }) => first) : source.paragraphs;
    const firsts = breaks.filter((sentence) => sentence < room(source));
    const [anywhere, atBreak] = [random.below(room(source)), random.pick(firsts)];
    const first = { anywhere, paragraph: atBreak, section: atBreak, start: 0 }[opening];
    return { source, span: { first, end: first + length } };
  });
}

/** A passage of each of `lengths`, in sentences, each from another source. One length gives an intact passage. */
export function splice(
  sources: readonly Source[],
  lengths: readonly number[],
  random: Random,
  opening: Opening = "anywhere",
): Spliced {
  return joinPassages(drawPassages(sources, lengths, random, opening));
}

/** As `splice`, but the source of one passage comes back for a later one, not the next. */
export function spliceWithReturn(
  sources: readonly Source[],
  lengths: readonly number[],
  random: Random,
  opening: Opening,
): Spliced {
  const passages = drawPassages(sources, lengths, random, opening);
  const from = random.below(lengths.length - 2);
  const to = from + 2 + random.below(lengths.length - from - 2);
  const { source, span } = passages[from]!;
  passages[to] = drawPassages([source], [Math.min(lengths[to]!, span.end - span.first)], random, opening)[0]!;
  return joinPassages(passages);
}

/** `count` passages on as few subjects as there are `lengths`, none twice running. Some come back word for word. */
export function spliceInTurns(
  sources: readonly Source[],
  lengths: readonly number[],
  count: number,
  random: Random,
): Spliced {
  const [drawn, repeats] = [drawPassages(sources, lengths, random, "paragraph"), random.pick([0, 1])];
  let subject = 0;
  const passages = Array.from({ length: count }, () => {
    subject = (subject + 1 + random.below(drawn.length - 1)) % drawn.length;
    return repeats
      ? drawn[subject]!
      : drawPassages([drawn[subject]!.source], [lengths[subject]!], random, "anywhere")[0]!;
  });
  return joinPassages(passages);
}

/** Each source whole. */
export const anthology = (sources: readonly Source[]): Spliced =>
  joinPassages(sources.map((source) => ({ source, span: whole(source.document) })));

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

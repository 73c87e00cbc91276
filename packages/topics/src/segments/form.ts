import type { Span } from "@ontopic/corpus";
import type { Sentences } from "../content/sentences.js";
import { type Column, throughout } from "./cohesion.js";
import type { Outline } from "./outline.js";

/** In sentences: distances beyond this are all alike. */
const FAR = 400;
const distance = (sentences: number) => Math.log(Math.min(sentences, FAR));

/** Where each sentence of a span stands, how long it is, how it is set out and who says it. */
export function formColumns({ document, masses, count }: Sentences, outline: Outline, { first, end }: Span): Column[] {
  const { layout, sentences } = document;
  const { blocks, speakers, opens } = outline;
  function column(of: (sentence: number) => number | boolean): Column {
    const values = new Float32Array(end - first);
    for (let sentence = first; sentence < end; sentence++) values[sentence - first] = Number(of(sentence));
    return values;
  }
  const kindOf = (block: number) => (block < 0 ? undefined : layout[block]!.kind);
  const changesSpeaker = (sentence: number) => sentence > 0 && speakers[sentence] !== speakers[sentence - 1];

  const openings = new Float32Array(opens.subarray(first, end));
  const tokensOfBlock = new Float32Array(end - first);
  for (let from = first, to = first + 1; from < end; to++) {
    if (to < end && !openings[to - first]) continue;
    tokensOfBlock.fill(Math.log(Math.min(FAR, sentences[to]! - sentences[from]!)), from - first, to - first);
    from = to;
  }
  const [turns, lastHeard] = [new Float32Array(outline.speakerCount + 1), new Int32Array(outline.speakerCount + 1)];
  for (let sentence = first; sentence < end; sentence++) turns[speakers[sentence]!]! += openings[sentence - first]!;
  const mostTurns = turns.reduce((most, own) => Math.max(most, own), 1);
  lastHeard.fill(-FAR);
  const silences = column((sentence) => {
    const silence = sentence - lastHeard[speakers[sentence]!]!;
    lastHeard[speakers[sentence]!] = sentence;
    return speakers[sentence] ? distance(silence) : 0;
  });
  const tokens = column((sentence) => Math.log(Math.min(80, sentences[sentence + 1]! - sentences[sentence]!)));
  const headings = column((sentence) => kindOf(blocks[sentence]!) === "heading");
  return [
    column((sentence) => distance(sentence + 1)),
    column((sentence) => distance(count - sentence)),
    column((sentence) => 1 / Math.min(sentence + 1, count - sentence)),
    column(() => distance(count / 4)),
    tokens,
    throughout(tokens),
    column((sentence) => Math.min(5, masses[sentence]!)),
    openings,
    throughout(openings).map(Math.sqrt),
    tokensOfBlock,
    tokensOfBlock.map((_, place) => tokensOfBlock[Math.max(0, place - 1)]!),
    headings,
    throughout(headings).map(Math.sqrt),
    column((sentence) => /item|table/.test(kindOf(blocks[sentence]!) ?? "")),
    column((sentence) => opens[sentence] === 1 && kindOf(blocks[sentence]! - 1) === "code"),
    column((sentence) => speakers[sentence]! > 0),
    column(changesSpeaker),
    column((sentence) => speakers[sentence]! > 0 && turns[speakers[sentence]!]! / mostTurns),
    silences,
  ];
}

import { readdir } from "node:fs/promises";
import { readTextFile, writePackedFile } from "@ontopic/core";
import { type Document, offsets } from "@ontopic/corpus";
import type { DataFolder } from "@ontopic/evaluation";
import { openLexicon } from "@ontopic/lexicon";
import {
  type Form,
  type FormReader,
  formReader,
  openDigest,
  STOP_BITS,
  STOPS_FORMAT,
  stopFeatures,
  Tokeniser,
} from "@ontopic/text/training";
import type { Recipe } from "../recipe.js";
import { type Example, fitSparse } from "./sparse-logistic.js";

/** Web text is scarce, so it is shown this often. */
const WEB_REPEATS = 3;
/** Of every meeting, so that speech does not drown the rest. */
const TURNS = 120;

const sentencesOf = (document: Document) =>
  Array.from(document.sentences.subarray(1), (_, first) => {
    const { start, end } = offsets(document, { first, end: first + 1 });
    return document.text.slice(start, end);
  });

/** The sentences of each training meeting, without the transcribers' notes. */
async function speech(data: DataFolder): Promise<string[][]> {
  const products = (await readdir(data.path("meetings", "train-product"))).sort();
  const records: string[] = [];
  for (const name of products) records.push(await readTextFile(data.path("meetings", "train-product", name)));
  for (const name of ["train-academic.jsonl", "train-committee.jsonl"])
    records.push(...(await readTextFile(data.path("meetings", name))).trim().split("\n"));
  return records.map((record) =>
    (JSON.parse(record).meeting_transcripts as { content: string }[])
      .map(({ content }) => content.replace(/\{\w+\}/g, "").trim())
      .filter((turn) => /[.?]$/.test(turn) && turn.length > 20)
      .slice(0, TURNS)
      .flatMap((turn) => turn.split(/(?<=[.?]) (?=[A-Z])/)),
  );
}

function examplesOf(sentences: string[], formOf: FormReader): Example[] {
  const words: Form[] = [];
  const opening = new Set<number>();
  for (const sentence of sentences) {
    opening.add(words.length);
    const tokeniser = new Tokeniser(sentence, formOf);
    for (let token = tokeniser.next(); token; token = tokeniser.next())
      if (token.form.isSpoken) words.push(formOf(token.form.key));
  }
  return words.map((_, at) => ({ rows: stopFeatures(words, at), label: opening.has(at) })).slice(1);
}

/** Learns where a sentence opens, from texts whose capitals and punctuation are taken away. */
export const train: Recipe = async ({ data, output, log }) => {
  const lexicon = await openLexicon();
  const formOf = formReader(lexicon, openDigest(lexicon));
  const web = (await data.webText("dev")).flatMap(sentencesOf);
  const written = [...(await data.semcor()), ...(await data.semcorVerbs())].map(sentencesOf);
  const texts: string[][] = [...written, ...(await speech(data)), ...Array(WEB_REPEATS).fill(web)];
  const examples = texts.flatMap((sentences) => examplesOf(sentences, formOf));
  log(`${examples.length} words, of which ${examples.filter(({ label }) => label).length} open a sentence`);
  const weights = fitSparse(examples, STOP_BITS, { epochs: 2, rate: 0.1 });
  await writePackedFile(output("text", "stops.bin"), STOPS_FORMAT, null, { weights });
};

import { fileURLToPath } from "node:url";
import { type Sections, writePackedFile } from "@ontopic/core";
import type { SenseId } from "@ontopic/lexicon";
import { addScaled, type WordEncoder } from "@ontopic/vectors";
import {
  directionFrom,
  ENCODED_SENSES_FORMAT,
  EncodedSenses,
  goldCounts,
  meanOf,
  packVector,
  priorOf,
  SenseRows,
  taughtKnowledge,
} from "@ontopic/wsd/training";
import type { Recipe, Workshop } from "../recipe.js";
import { inMemory, type Study, study } from "../senses/study.js";
import { writeFit } from "../senses/write-fit.js";
import { rivalsOf, Space, type Use } from "./space.js";
import { glossesInCompany, UseReader } from "./uses.js";

const TABLE = new URL("../../../../optional/minilm-senses/senses.bin", import.meta.url);

/** What the model has read, as directions from `centre`. */
interface Read {
  centre: Float32Array;
  /** By sense: its gloss, and its word in its gloss, end to end. */
  entries: Map<SenseId, Float32Array>;
  heldOut: Use[];
  rest: Use[];
}

async function readAll({ log }: Workshop, material: Study, encoder: WordEncoder): Promise<Read> {
  const { lexicon, texts } = material;
  const reader = new UseReader(lexicon, encoder);
  const [heldOut, rest] = [[] as Use[], await reader.inExamples()];
  for (const text of texts) (material.rest.includes(text) ? rest : heldOut).push(...(await reader.inText(text)));
  log(`The model has read ${rest.length} uses, and ${heldOut.length} that are held out`);
  const centre = meanOf(rest.map(({ direction }) => direction));
  for (const { direction } of [...rest, ...heldOut]) directionFrom(centre, direction);

  const [words, glosses] = [await reader.inGlosses(), glossesInCompany(lexicon, material.glosses)];
  const [usualWord, entries] = [meanOf([...words.values()]), new Map<SenseId, Float32Array>()];
  for (const [sense, word] of words)
    entries.set(
      sense,
      Float32Array.of(...glosses[lexicon.wordnet.synsetOf(sense)]!, ...directionFrom(usualWord, word)),
    );
  return { centre, entries, heldOut, rest };
}

/** A row is how a sense differs from its word's usual one: only that decides, and it rounds better. */
function tableOf(
  { lexicon: { wordnet }, renamed }: Study,
  { centre, entries }: Read,
  uses: Use[],
  leftOut?: Map<SenseId, number>,
) {
  const [space, rows] = [new Space(wordnet, entries, uses), new Map<string, Float32Array>()];
  for (const sense of entries.keys()) {
    const rivals = rivalsOf(wordnet, sense);
    if (sense !== rivals[0]) continue;
    const [vectors, usual] = [rivals.map((rival) => space.sense(rival)), new Float32Array(space.axes.length)];
    for (const [i, share] of priorOf(wordnet, rivals, leftOut).shares.entries()) addScaled(usual, vectors[i]!, share);
    for (const [i, vector] of vectors.entries()) {
      addScaled(vector, usual, -1);
      rows.set(wordnet.senseKey(rivals[i]!), vector);
    }
  }
  for (const [key, sense] of renamed) if (entries.has(sense)) rows.set(key, rows.get(wordnet.senseKey(sense))!);
  const { salt, sections } = SenseRows.pack(rows, packVector);
  const axes = Float32Array.from(space.axes.flatMap((axis) => [...axis]));
  return { meta: { salt }, sections: { ...sections, centre, axes } as Sections };
}

async function fitEncoded(
  workshop: Workshop,
  material: Study,
  encoder: WordEncoder,
  unspoiled: ReturnType<typeof tableOf>,
) {
  const { lexicon } = material;
  const [knowledge, file] = [
    taughtKnowledge(lexicon),
    lexicon.files.open<{ salt: string }>(TABLE, ENCODED_SENSES_FORMAT),
  ];
  const readerOf = (table: EncodedSenses["file"]) => new EncodedSenses(lexicon.wordnet, table).readerOf(encoder);
  await writeFit(
    workshop,
    "encoded",
    material,
    { ...knowledge, sources: [...knowledge.sources, file], read: readerOf(file) },
    { ...material.unspoiled, read: readerOf(inMemory(unspoiled)) },
  );
}

/** The table of senses for all-MiniLM-L6-v2, and the weights of the ranker that hears it. */
export const train: Recipe = async (workshop) => {
  const material = await study(workshop);
  const encoder = await material.teacher.encoder();
  const read = await readAll(workshop, material, encoder);
  const { meta, sections } = tableOf(material, read, [...read.rest, ...read.heldOut]);
  await writePackedFile(fileURLToPath(TABLE), ENCODED_SENSES_FORMAT, meta, sections);
  await fitEncoded(
    workshop,
    material,
    encoder,
    tableOf(material, read, read.rest, goldCounts(material.lexicon.wordnet, material.leaveOut)),
  );
};

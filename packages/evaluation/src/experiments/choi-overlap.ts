import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { readTextFile } from "@ontopic/core";
import { type Document, offsets } from "@ontopic/corpus";
import type { Cell } from "@ontopic/statistics";
import type { Experiment } from "../experiment.js";
import { average } from "../figures.js";

/** A sentence is known by so many of its last letters: the sets tokenise differently, and Choi's keeps headlines. */
const LETTERS = 40;

function endings(sentences: string[]): string[] {
  const letters = sentences.map((sentence) => sentence.toLowerCase().replace(/[^a-z]/g, ""));
  return letters.filter(({ length }) => length >= LETTERS).map((own) => own.slice(-LETTERS));
}

const sentencesOf = (document: Document) =>
  Array.from(document.sentences.subarray(1), (_, first) => {
    const { start, end } = offsets(document, { first, end: first + 1 });
    return document.text.slice(start, end);
  });

export const choiOverlap: Experiment = {
  title: "Choi's set and SemCor",
  description: "How much of Choi's set is text that anything fitted on SemCor has seen?",
  needs: ["semcor", "choi"],
  batch: "blocks",
  async run({ data }) {
    const texts = [...(await data.semcor()), ...(await data.semcorVerbs())];
    const semcor = new Set(endings(texts.flatMap(sentencesOf)));
    const rows: Cell[][] = [];
    for (const set of ["1", "2", "3"]) {
      const folder = data.path("choi", set, "3-11");
      const files = await Promise.all((await readdir(folder)).map((name) => readTextFile(join(folder, name))));
      const found = endings(files.flatMap((text) => text.split("\n")));
      rows.push([`3-11, set ${set}`, new Set(found).size, average(found.map((one) => Number(semcor.has(one))))]);
    }
    return [
      {
        kind: "table",
        title: "Sentences that are also in SemCor",
        columns: ["Texts", "Distinct sentences", "Share in SemCor"],
        rows,
        caption: `Sentences match if their last ${LETTERS} letters do; shorter ones are left out. The share counts repetitions.`,
      },
    ];
  },
};

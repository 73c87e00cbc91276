import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { readTextFile } from "@ontopic/core";
import { type Document, offsets } from "@ontopic/corpus";
import type { Cell } from "@ontopic/statistics";
import type { Experiment } from "../experiment.js";
import { average } from "../figures.js";

/** A sentence is known by so many of its first or last letters: the sets tokenise differently, and Choi's keeps headlines. */
const LETTERS = 40;

function endsOf(sentences: string[]): [first: string, last: string][] {
  const letters = sentences.map((sentence) => sentence.toLowerCase().replace(/[^a-z]/g, ""));
  return letters.filter(({ length }) => length >= LETTERS).map((own) => [own.slice(0, LETTERS), own.slice(-LETTERS)]);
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
    const semcor = new Set(endsOf(texts.flatMap(sentencesOf)).flat());
    const rows: Cell[][] = [];
    for (const set of ["1", "2", "3"]) {
      const folder = data.path("choi", set, "3-11");
      const files = await Promise.all((await readdir(folder)).map((name) => readTextFile(join(folder, name))));
      const found = endsOf(files.flatMap((text) => text.split("\n")));
      const shared = found.map((ends) => Number(ends.some((end) => semcor.has(end))));
      rows.push([`3-11, set ${set}`, new Set(found.map(String)).size, average(shared)]);
    }
    return [
      {
        kind: "table",
        title: "Sentences that are also in SemCor",
        columns: ["Texts", "Distinct sentences", "Share in SemCor"],
        rows,
        caption: `Sentences match if their first or last ${LETTERS} letters do; shorter ones are left out. The share counts repetitions.`,
      },
    ];
  },
};

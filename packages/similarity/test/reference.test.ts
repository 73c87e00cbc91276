import { readFileSync } from "node:fs";
import { openLexicon } from "@ontopic/lexicon";
import { beforeAll, expect, test } from "vitest";
import { dataPath, describeWithUnfetched } from "../../../test/support.ts";
import { SENSE_MEASURES } from "../dist/index.js";

describeWithUnfetched("reference", "against WordNet::Similarity 2.05, on WordNet 3.0 with the BNC counts", () => {
  let lexicon, header, rows;
  beforeAll(async () => {
    const corpora = dataPath("nltk_data/corpora");
    lexicon = await openLexicon({ wordnet: `${corpora}/wordnet`, ic: `${corpora}/wordnet_ic/ic-bnc.dat` });
    const lines = readFileSync(dataPath("reference/wordnet-similarity.tsv"), "utf8").split("\n");
    [header, ...rows] = lines.filter(Boolean).map((line) => line.split("\t"));
  });

  test.each([
    ["path", 1e-4, 0.995],
    ["lch", 1e-4, 0.995],
    ["wup", 1e-4, 0.995],
    ["res", 1e-4, 0.995],
    ["lin", 1e-4, 0.995],
    ["jcn", 1e-4, 0.995],
    ["lesk", 0.035, 0.98],
  ])("%s is within %d on at least %d of the pairs", (name, tolerance, share) => {
    const agreeing = rows.filter((row) => {
      const [a, b] = row.slice(0, 2).map((key) => lexicon.wordnet.senseByKey(key));
      const [ours, theirs] = [SENSE_MEASURES[name].score(lexicon, a, b), row[header.indexOf(name)]];
      return theirs === "" ? ours === null : ours !== null && Math.abs(ours - theirs) <= tolerance * theirs;
    });
    console.info(`${name}: ${agreeing.length} of ${rows.length} pairs agree`);
    expect(agreeing.length / rows.length).toBeGreaterThanOrEqual(share);
  });
});

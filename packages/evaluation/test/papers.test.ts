import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { collect, readDocuments, Tag } from "@ontopic/corpus";
import { createTopicFilter } from "@ontopic/text";
import { expect, test } from "vitest";
import { dataPath, describeWithData, scratchFolder } from "../../../test/support.js";
import { partialCorrelation } from "../dist/blocks/readings.js";
import { kindOfName, withSemcorLemmas } from "../dist/blocks/semcor-names.js";
import { Context } from "../dist/context.js";
import { DataFolder } from "../dist/data/data-folder.js";
import { estimatedSteps } from "../dist/estimated-steps.js";
import { chooseResources } from "../dist/resources.js";
import { byGoldSenses, topicFilterOfRun } from "../dist/topic-filter/topic-word-rules.js";

/** One sentence in SemCor's format. */
async function annotated(words) {
  const elements = words.map(
    ([text, pos, lemma, lexsn, pn]) =>
      `<wf cmd="done" pos="${pos}" lemma="${lemma}" wnsn="1" lexsn="${lexsn}"${pn ? ` pn="${lemma}"` : ""}>${text}</wf>`,
  );
  const path = join(scratchFolder(), "br-x01.xml");
  const sentence = `<p pnum="1"><s snum="1">\n${elements.join("\n")}\n</s></p>`;
  writeFileSync(
    path,
    `<contextfile concordance="brown"><context filename="br-x01">${sentence}</context></contextfile>`,
  );
  return (await collect(readDocuments([path])))[0];
}
const lemmasOf = ({ lemmas, vocabulary }) => Array.from(lemmas, (lemma) => vocabulary[lemma]);

test("the second reading makes one noun of all people, and leaves a name with a sense of its own", async () => {
  const document = await annotated([
    ["Ada", "NNP", "person", "1:03:00::", true],
    ["met", "VBD", "meet", "2:41:00::"],
    ["Bob", "NNP", "person", "1:03:00::", true],
    ["Paris", "NNP", "paris", "1:15:00::"],
  ]);
  const kept = withSemcorLemmas(document);
  expect([0, 1, 2, 3].map((token) => kindOfName(document, token))).toEqual(["person", null, "person", null]);
  expect(lemmasOf(kept)).toEqual(["person", "meet", "person", "paris"]);
  expect([...kept.tags]).toEqual([Tag.noun, Tag.verb, Tag.noun, Tag.properNoun]);
  expect(lemmasOf(document)).toEqual(["ada", "meet", "bob", "paris"]);
});

test("a partial correlation is that of what the third variable leaves unexplained", () => {
  // Both rise with `held`; what remains of them is (1, −1) and (−1, 1) within each pair.
  const held = [0, 0, 10, 10, 20, 20, null];
  expect(partialCorrelation([1, -1, 11, 9, 21, 19, 5], [-1, 1, 9, 11, 19, 21, 500], held)).toMatchObject({
    r: expect.closeTo(-1),
    n: 6,
  });
});

test("a step of web-sim is observed while the conjunction has hits", async () => {
  const hits = { a: 9, b: 8, c: 7, "a b": 2, "a c": 1, "b c": 1 };
  const count = async (queries) => queries.map((terms) => hits[terms.toSorted().join(" ")] ?? 0);
  const counts = { name: "table", fingerprint: null, count, total: async () => 100 };
  const context = new Context({ data: ".", seed: 1, lexicon: {}, counts: [] });
  context.countSources = async () => [{ label: "table", counts }];
  const { rows } = await estimatedSteps(context, [
    ["a", "b", "c"],
    ["a", "c", "unseen"],
  ]);
  expect(rows[0].slice(1).map(({ value }) => value)).toEqual([2.5, 2, 0.5]);
});

describeWithData("with the papers' resources", () => {
  const open = () => {
    const { lexicon } = chooseResources(new DataFolder(dataPath()), "papers");
    return new Context({ data: dataPath(), seed: 1, lexicon, counts: [] });
  };
  let papers;

  test("Table 7 keeps a word by its gold sense, unless it is common", async () => {
    papers ??= open();
    const document = await annotated([
      ["bank", "NN", "bank", "1:14:00::"], // economy
      ["bank", "NN", "bank", "1:14:01::"], // a row of things: factotum
      ["man", "NN", "man", "1:18:00::"], // in most of SemCor's texts
    ]);
    const isTopicWord = await byGoldSenses(papers);
    expect([0, 1, 2].map((token) => isTopicWord(document, token))).toEqual([true, false, false]);
  });

  test("the filter is a tree of their own, with the same rules around it", async () => {
    papers ??= open();

    const [own, shipped] = [await topicFilterOfRun(papers), createTopicFilter(await papers.lexicon())];
    const { vocabulary } = (await papers.data.semcor())[0];
    expect(vocabulary.some((lemma) => ["n", "v"].some((pos) => own(lemma, pos) !== shipped(lemma, pos)))).toBe(true);
    expect(["jury", "thing", "the", "kubernetes"].map((lemma) => own(lemma, "n"))).toEqual([true, false, false, true]);
  });
});

import { StringTable, writePackedFile } from "@ontopic/core";
import type { Document } from "@ontopic/corpus";
import { openLexicon } from "@ontopic/lexicon";
import { formReader, logOdds, openDigest, TAGGER_FORMAT, TermFinder } from "@ontopic/text/training";
import type { Recipe } from "../recipe.js";
import { sentencesOf, wordNetExamples } from "./sentences.js";
import { fitTags, seenTags, tagAccuracy } from "./tags.js";
import { fitTerms, occurrencesIn, termExamples, termSections } from "./terms.js";

/** Web text is scarce, so it is shown this often. */
const WEB_REPEATS = 3;

const isHeldOut = (_: unknown, index: number) => index % 10 === 0;
const isKept = (item: unknown, index: number) => !isHeldOut(item, index);
const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

export const train: Recipe = async ({ data, output, log }) => {
  const lexicon = await openLexicon();
  const digest = openDigest(lexicon);
  const plainFormOf = formReader(lexicon, digest);
  const [full, verbs, web] = [await data.semcor(), await data.semcorVerbs(), await data.webText("dev")];

  const finder = new TermFinder(digest.chains, plainFormOf);
  const occurrences = [...full, ...verbs].map((text, i) => occurrencesIn(text, finder, plainFormOf, i >= full.length));
  const examples = termExamples(occurrences, lexicon.wordnet);
  const trial = fitTerms(examples.filter(isKept));
  const asked = examples.filter(isHeldOut).flat();
  const right = asked.filter(({ rows, label }) => logOdds(trial, rows) > 0 === label);
  log(
    `Terms rightly joined or left, in a held-out tenth of SemCor: ${percent(right.length / asked.length)} of ${asked.length}`,
  );

  const split = (documents: Document[]) => documents.flatMap((document) => sentencesOf(document, plainFormOf));
  const seen = seenTags(split([...full, ...verbs, ...web]), plainFormOf);
  const formOf = formReader(lexicon, digest, (key) => seen.get(key) ?? 0);
  const illustrations = wordNetExamples(lexicon.wordnet, formOf);
  const fit = (prose: Document[], online: Document[]) =>
    fitTags([split(Array(WEB_REPEATS).fill(online).flat()), split(prose), split(verbs), illustrations], formOf);
  const tagger = fit(
    full.filter(isKept),
    web.filter((_, i) => i % 2),
  );
  log(
    `Content words rightly tagged, in that tenth: ${percent(tagAccuracy(tagger, split(full.filter(isHeldOut)), formOf))}`,
  );
  log(
    `In a held-out half of the web text: ${percent(tagAccuracy(tagger, split(web.filter((_, i) => i % 2 === 0)), formOf))}`,
  );

  await writePackedFile(output("text", "tagger.bin"), TAGGER_FORMAT, null, {
    tagWeights: fit(full, web),
    ...StringTable.of([...seen.keys()]).sections("words"),
    wordTags: Uint16Array.from(seen.values()),
    termWeights: fitTerms(examples),
    ...termSections(occurrences),
  });
};

import { Random, StringTable, writePackedFile } from "@ontopic/core";
import { type Document, Tag } from "@ontopic/corpus";
import { openLexicon } from "@ontopic/lexicon";
import {
  type Form,
  formReader,
  TAG_COUNT,
  TAGGER_FORMAT,
  TAGGER_ROWS,
  TagModel,
  TermFinder,
} from "@ontopic/text/training";
import type { Recipe } from "../recipe.js";

const EPOCHS = 6;
/** The share of sentences also shown in lower case without their punctuation, as people type queries. */
const CARELESS = 0.1;

type Sentence = { written: string; tag: number }[];

/** Raw text has names and unknown compounds word by word, so SemCor's are taken apart. */
function sentencesOf({ text, starts, ends, tags, sentences }: Document, formOf: (text: string) => Form): Sentence[] {
  return Array.from(sentences.subarray(1), (end, i) => {
    const sentence: Sentence = [];
    for (let token = sentences[i]!; token < end; token++) {
      const [written, tag] = [text.slice(starts[token], ends[token]), tags[token]!];
      const joined = written.replaceAll(" ", "_");
      const parts =
        formOf(joined).usualPos < 0 && tag === Tag.properNoun ? written.split(" ").filter(Boolean) : [joined];
      for (const part of parts)
        sentence.push({ written: part, tag: parts.length > 1 && /^(?:of|for)$/.test(part) ? Tag.preposition : tag });
    }
    return sentence;
  });
}

function fit(sentences: Sentence[], formOf: (text: string) => Form): Int8Array {
  const weights = new Int32Array(TAGGER_ROWS * TAG_COUNT);
  const timed = new Float64Array(weights.length);
  const model = new TagModel(weights);
  const random = new Random(1);
  let step = 0;
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const sentence of random.sample(sentences)) {
      const careless = random.next() < CARELESS && sentence.every(({ tag }) => tag !== Tag.properNoun);
      const tokens = careless ? sentence.filter(({ tag }) => tag !== Tag.punctuation) : sentence;
      const forms = tokens.map(({ written }) => formOf(careless ? written.toLowerCase() : written));
      const tags: number[] = [];
      tokens.forEach(({ tag }, at) => {
        const guess = model.tag(forms, at, tags);
        tags.push(guess);
        step++;
        if (guess === tag || (forms[at]!.possibleTags & (1 << tag)) === 0) return;
        for (const row of model.rows) {
          weights[row + tag]!++;
          weights[row + guess]!--;
          timed[row + tag]! += step;
          timed[row + guess]! -= step;
        }
      });
    }
  }
  return Int8Array.from(weights, (weight, i) =>
    Math.max(-127, Math.min(127, Math.round(2 * (weight - timed[i]! / step)))),
  );
}

/** For each term whose words occur together, whether SemCor mostly has them as one token. */
function markedTerms(sentences: Sentence[], finder: TermFinder, formOf: (text: string) => Form): Map<string, boolean> {
  const votes = new Map<string, number>();
  for (const sentence of sentences) {
    const words = sentence.flatMap(({ written }, token) =>
      written
        .split("_")
        .filter(Boolean)
        .map((word) => ({ start: token, end: token, gap: 1, form: formOf(word) })),
    );
    words.forEach(({ start }, at) => {
      const [term] = finder.candidates(words, at) ?? [];
      if (!term || words[at - 1]?.start === start) return;
      const isNoun =
        term.form.usualPos === 0 && !words[at]!.form.isStopWord && !words[at + term.length - 1]!.form.isStopWord;
      // Annotators missed many compound nouns, so those start with the benefit of the doubt.
      votes.set(
        term.lemma,
        (votes.get(term.lemma) ?? (isNoun ? 2.5 : 0)) + (words[at + term.length - 1]!.start === start ? 1 : -1),
      );
    });
  }
  return new Map([...votes].map(([lemma, balance]) => [lemma, balance > 0]));
}

/** The common forms that all but always have one tag, which spares the model half of its work. */
function sureTags(sentences: Sentence[]): Map<string, number> {
  const counts = new Map<string, number[]>();
  for (const { written, tag } of sentences.flat()) {
    (counts.get(written) ?? counts.set(written, Array(TAG_COUNT).fill(0)).get(written)!)[tag]!++;
  }
  const sure = new Map<string, number>();
  for (const [written, byTag] of counts) {
    const [most, all] = [Math.max(...byTag), byTag.reduce((sum, count) => sum + count)];
    if (all >= 50 && most >= 0.99 * all) sure.set(written, byTag.indexOf(most));
  }
  return sure;
}

export const train: Recipe = async ({ data, output, log }) => {
  const lexicon = await openLexicon();
  const formOf = formReader(lexicon);
  const split = (documents: Document[]) => documents.flatMap((document) => sentencesOf(document, formOf));
  const [full, verbs] = [await data.semcor(), split(await data.semcorVerbs())];
  const heldOut = (_: Document, index: number) => index % 10 === 0;
  const trial = new TagModel(fit([...split(full.filter((...text) => !heldOut(text[0], text[1]))), ...verbs], formOf));
  let [right, all] = [0, 0];
  for (const sentence of split(full.filter(heldOut))) {
    const [forms, tags] = [sentence.map(({ written }) => formOf(written)), [] as number[]];
    for (const [at, { tag }] of sentence.entries()) {
      tags.push(trial.tag(forms, at, tags));
      right += Number(tags[at] === tag);
      all++;
    }
  }
  log(`Tags right on a held-out tenth of SemCor: ${((100 * right) / all).toFixed(1)}% of ${all}`);
  const terms = markedTerms(split(full), new TermFinder(lexicon.wordnet, formOf, () => undefined), formOf);
  const sure = sureTags([...split(full), ...verbs]);
  await writePackedFile(output("text", "tagger.bin"), TAGGER_FORMAT, null, {
    weights: fit([...split(full), ...verbs], formOf),
    ...StringTable.of([...terms.keys()]).sections("terms"),
    ...StringTable.of([...sure.keys()]).sections("sureForms"),
    sureTags: Uint8Array.from(sure.values()),
    marked: Uint8Array.from(terms.values(), Number),
  });
};

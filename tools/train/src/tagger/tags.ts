import { Random } from "@ontopic/core";
import { isContent, Tag } from "@ontopic/corpus";
import {
  dropFalseCapitals,
  type Form,
  type FormReader,
  Gap,
  TAG_BITS,
  TAG_COUNT,
  TagModel,
} from "@ontopic/text/training";
import { restyler } from "./restyle.js";
import type { Sentence } from "./sentences.js";

const EPOCHS = 6;
/** The share of content words shown without their identity, so that the model learns to do without it. */
const HIDDEN = 0.25;
/** The right tag is to win by this much. */
const MARGIN = 100;
/** A tag is possible for a word that has it this often. */
const [LEAST_SHARE, LEAST_COUNT] = [0.01, 3];

/** By key and as bits, the tags that WordNet cannot tell: all of a function word's, and "following" as a preposition. */
export function seenTags(sentences: Sentence[], formOf: FormReader): Map<string, number> {
  const counts = new Map<string, number[]>();
  for (const { written, tag } of sentences.flat()) {
    const { key } = formOf(written);
    if (tag !== null) (counts.get(key) ?? counts.set(key, Array(TAG_COUNT).fill(0)).get(key)!)[tag]!++;
  }
  const seen = new Map<string, number>();
  for (const [key, byTag] of counts) {
    const { isStopWord, isWord, lemmas } = formOf(key);
    const least = Math.max(LEAST_COUNT, LEAST_SHARE * byTag.reduce((sum, count) => sum + count));
    const isFunctional = isStopWord || /^n?'/.test(key);
    const isTold = (tag: number) => (isFunctional ? tag > Tag.adverb || lemmas[tag] : !isContent(tag));
    const bits = byTag.reduce((sum, count, tag) => (count >= least && isTold(tag) ? sum | (1 << tag) : sum), 0);
    if (isWord && bits & ~(1 << Tag.properNoun)) seen.set(key, bits);
  }
  return seen;
}

function formsOf(sentence: Sentence, formOf: FormReader): Form[] {
  const tokens = sentence.map(({ written }) => ({ start: 0, end: 0, gap: Gap.space, form: formOf(written) }));
  dropFalseCapitals(tokens, formOf);
  return tokens.map(({ form }) => form);
}

/** A name that has lost its capital is a noun. */
const asPossible = (tag: number, { possibleTags }: Form) =>
  tag === Tag.properNoun && !(possibleTags & (1 << tag)) ? Tag.noun : tag;

/** The lemmas among the sentences' nouns that can be verbs too, and take a plain "s". */
function twoWayWords(sentences: Sentence[], formOf: FormReader): string[] {
  const nouns = new Set(
    sentences.flatMap((sentence) => sentence.filter(({ tag }) => tag === Tag.noun)).map(({ written }) => written),
  );
  return [...nouns].filter((noun) => {
    const { lemmas, familiarity, isStopWord } = formOf(noun);
    return /^[a-z]+[^sxyh]$/.test(noun) && lemmas[1] === noun && !lemmas[2] && familiarity > 1 && !isStopWord;
  });
}

/** The best of the wrong tags, if it comes within the margin of the right one. */
function rivalOf(tag: number, possible: number, scores: Int32Array): number | null {
  let rival: number | null = null;
  for (let other = 0, highest = scores[tag]! - MARGIN; other < TAG_COUNT; other++) {
    if (other !== tag && possible & (1 << other) && scores[other]! >= highest)
      [rival, highest] = [other, scores[other]!];
  }
  return rival;
}

/** The first of the corpora is the one whose habits the tagger keeps. */
export function fitTags(corpora: Sentence[][], formOf: FormReader): Int8Array {
  const weights = new Int32Array(2 ** TAG_BITS * TAG_COUNT);
  const timed = new Float64Array(weights.length);
  const model = new TagModel(weights);
  const random = new Random(1);
  const hidden = (form: Form) =>
    !form.isStopWord && form.isWord && random.next() < HIDDEN ? { ...form, word: 2 } : form;
  const restyled = restyler(twoWayWords(corpora.flat(), formOf), random);
  let step = 0;
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const lessons = corpora.flatMap((sentences, corpus) =>
      sentences.flatMap((one) => [one, ...restyled(one)].map((sentence) => ({ sentence, corpus }))),
    );
    for (const { sentence, corpus } of random.sample(lessons)) {
      model.corpus = corpus;
      const forms = formsOf(sentence, formOf).map(hidden);
      const tags: number[] = [];
      for (const [at, form] of forms.entries()) {
        tags.push(model.tag(forms, at, tags));
        step++;
        const given = sentence[at]!.tag;
        if (given === null) continue;
        const tag = asPossible(given, form);
        const rival = form.possibleTags & (1 << tag) ? rivalOf(tag, form.possibleTags, model.scores) : null;
        if (rival === null) continue;
        for (const row of model.rows) {
          weights[row + tag]!++;
          weights[row + rival]!--;
          timed[row + tag]! += step;
          timed[row + rival]! -= step;
        }
      }
    }
  }
  return Int8Array.from(weights, (weight, i) => Math.max(-127, Math.min(127, Math.round(weight - timed[i]! / step))));
}

/** The share of the content words that get their tag, names counting as nouns. */
export function tagAccuracy(weights: Int8Array, sentences: Sentence[], formOf: FormReader): number {
  const model = new TagModel(weights);
  const coarse = (tag: number) => (tag === Tag.properNoun ? Tag.noun : tag);
  let [right, all] = [0, 0];
  for (const sentence of sentences) {
    const [forms, tags] = [formsOf(sentence, formOf), [] as number[]];
    for (const [at, { tag }] of sentence.entries()) {
      tags.push(model.tag(forms, at, tags));
      if (tag === null || !isContent(tag) || forms[at]!.isStopWord || !forms[at]!.isWord) continue;
      right += Number(coarse(tags[at]!) === coarse(tag));
      all++;
    }
  }
  return right / all;
}

import type { Document } from "@ontopic/corpus";
import type { Lexicon, SenseId } from "@ontopic/lexicon";
import { createTagger } from "@ontopic/text";
import { addScaled, dot, normalise, type WordEncoder } from "@ontopic/vectors";
import { type Answers, createDisambiguator, createEncodedDisambiguator, judge, type WsdResult } from "@ontopic/wsd";
import { glossReader, Passage, type SenseReader, TargetFinder, WordReader } from "@ontopic/wsd/training";
import { WSD_SETS } from "../data/data-folder.js";
import type { Experiment } from "../experiment.js";
import { byPartOfSpeech, bySet, calibration, type Run, runOf } from "./wsd-accuracy.js";

/** Of the senses that `default` weighs, the one with the highest reading, and among equals the first. */
function nearest(lexicon: Lexicon, read: SenseReader): (document: Document) => Promise<WsdResult> {
  const finder = new TargetFinder(lexicon);
  return async (document) => {
    const [passage, wanted] = [new Passage(lexicon.wordnet, document), new Set(document.gold!.keys())];
    const [reading, answers] = [await read(passage, {}, wanted), new Map() as Answers];
    for (const [{ senses }, targets] of finder.find(passage, 0, passage.length, wanted)) {
      for (const { token } of targets) {
        const scores = senses.length > 1 ? reading(token, senses) : [0];
        answers.set(token, { sense: senses[scores.indexOf(Math.max(...scores))]!, confidence: null });
      }
    }
    return createDisambiguator(lexicon, { description: "", create: () => () => answers })(document);
  };
}

/** The cosine of a word with the mean of each sense's uses in `texts`, or −1 for a sense that has none. */
async function meanUseReader({ wordnet }: Lexicon, encoder: WordEncoder, texts: Document[]): Promise<SenseReader> {
  const [reader, sums] = [new WordReader(encoder, normalise), new Map<SenseId | null, Float32Array>()];
  for (const text of texts) {
    for (const [token, vector] of await reader.read(new Passage(wordnet, text), {}, new Set(text.gold!.keys()))) {
      for (const sense of (text.gold!.get(token) ?? []).map((key) => wordnet.senseByKey(key))) {
        if (sums.has(sense)) addScaled(sums.get(sense)!, vector, 1);
        else sums.set(sense, vector.slice());
      }
    }
  }
  sums.forEach(normalise);
  return async (passage, options, wanted) => {
    const words = await reader.read(passage, options, wanted);
    return (token, senses) => senses.map((sense) => (sums.has(sense) ? dot(sums.get(sense)!, words.get(token)!) : -1));
  };
}

export const wsdEncoder: Experiment = {
  title: "Word senses with an encoder",
  description: "What does the model that --encoder names add to the default method, and what does it do alone?",
  needs: ["wsd", "wordnet", "semcor"],
  encodes: true,
  async run(context) {
    const sets = await Promise.all(WSD_SETS.map((name) => context.data.wsdSet(name)));
    const [gold, builtin, standard] = [
      await context.data.goldLexicon(),
      await context.builtinLexicon(),
      await context.encoder(),
    ];
    const model = standard.encoder as typeof standard.encoder & WordEncoder;
    async function run(name: string, disambiguate: (document: Document) => Promise<WsdResult>): Promise<Run> {
      const verdicts = (documents: Document[]) =>
        context.map(name, "texts", documents, async (document) => judge(document, await disambiguate(document)));
      const bySet = [];
      for (const documents of sets) bySet.push((await verdicts(documents)).flat());
      return { name, bySet };
    }
    const [tag, asUsed] = [createTagger(builtin), await createEncodedDisambiguator(builtin, standard)];
    const encoded = [
      await run("With the encoder", await createEncodedDisambiguator(gold, standard)),
      await run("With the encoder, WordNet 3.1, from raw text", (text) => asUsed(tag(text, { sentencePerLine: true }))),
    ];
    const others = [await run("Alone: the nearest gloss", nearest(gold, await glossReader(gold, standard, model)))];
    if (await model.senseTable()) {
      const read = await meanUseReader(gold, model, [
        ...(await context.data.semcor()),
        ...(await context.data.semcorVerbs()),
      ]);
      others.push(await run("Alone: the nearest mean of SemCor's uses, or else the first sense", nearest(gold, read)));
    }
    const plain = [
      runOf("default", sets, gold, "default"),
      runOf("default, WordNet 3.1, from raw text", sets, builtin, "default", true),
    ];
    const caption =
      `The model is ${standard.name.split(/[/\\]/).findLast(Boolean)}. Lemmas and tags are given, and the senses are WordNet 3.0's, ` +
      "unless a row says otherwise. What the encoder adds was fitted and chosen on SemCor alone.";
    return [
      bySet([plain[0]!, encoded[0]!, ...others, plain[1]!, encoded[1]!], caption),
      byPartOfSpeech([plain[0]!, encoded[0]!]),
      ...calibration(encoded),
    ];
  },
};

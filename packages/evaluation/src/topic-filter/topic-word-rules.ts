import { memoize } from "@ontopic/core";
import { type Document, Tag } from "@ontopic/corpus";
import { isStopWord } from "@ontopic/lexicon";
import { decide } from "@ontopic/statistics/models";
import { createTopicFilter, type TopicFilter } from "@ontopic/text";
import { traitsOf } from "@ontopic/text/training";
import type { Context } from "../context.js";
import { COMMON_SHARE, labelledWords, learnFilter, textCounts } from "./labelled-words.js";

/** Whether a token is a topic word. */
export type TopicWordRule = (document: Document, token: number) => boolean;

/** The share of SemCor's texts that hold a word. */
async function textShares({ data }: Context) {
  const semcor = await data.semcor();
  const counts = textCounts(semcor, "name");
  return (lemma: string, pos: "n" | "v") => (counts.get(`${lemma}#${pos}`) ?? 0) / semcor.length;
}

/** For `context.shared`. With FBK's domains, a tree learned on those from SemCor; otherwise the one that ships. */
export async function topicFilterOfRun(context: Context): Promise<TopicFilter> {
  const lexicon = await context.lexicon();
  const shipped = createTopicFilter(lexicon);
  if (!context.settings.lexicon.domains) return shipped;
  const semcor = await context.data.semcor();
  const [tree, shareOf] = [learnFilter(labelledWords(lexicon, semcor, semcor)), await context.shared(textShares)];
  const filterOf = (pos: "n" | "v") =>
    memoize(50_000, (lemma: string) => {
      const word = lexicon.wordnet.word(lemma);
      // Stop words, single letters and unknown words are settled outside either tree.
      if (word === null || lexicon.wordnet.senseCount(word, pos) === 0 || lemma.length < 2 || isStopWord(lemma))
        return shipped(lemma, pos);
      return decide(tree, traitsOf(lexicon, word, pos, shareOf(lemma, pos)));
    });
  const filters = { n: filterOf("n"), v: filterOf("v") };
  return (lemma, pos) => filters[pos](lemma);
}

const amongNounsAndVerbs =
  (passes: (lemma: string, pos: "n" | "v", goldKeys: string[]) => boolean): TopicWordRule =>
  ({ tags, lemmas, vocabulary, gold }, token) => {
    const pos =
      tags[token] === Tag.verb ? "v" : tags[token] === Tag.noun || tags[token] === Tag.properNoun ? "n" : null;
    return pos !== null && passes(vocabulary[lemmas[token]!]!, pos, gold?.get(token) ?? []);
  };

/** The homogeneity paper's rule, which reads no sense. */
export async function byTree(context: Context): Promise<TopicWordRule> {
  return amongNounsAndVerbs(await context.shared(topicFilterOfRun));
}

/** The similarity paper's (footnote 4): the word is not common in SemCor, and its correct sense has a domain. */
export async function byGoldSenses(context: Context): Promise<TopicWordRule> {
  const [{ wordnet, domains }, shareOf] = [await context.lexicon(), await context.shared(textShares)];
  const hasDomain = (key: string) => {
    const sense = wordnet.senseByKey(key);
    return sense !== null && !domains.isFactotum(wordnet.synsetOf(sense));
  };
  return amongNounsAndVerbs(
    (lemma, pos, keys) => !isStopWord(lemma) && shareOf(lemma, pos) <= COMMON_SHARE && keys.some(hasDomain),
  );
}

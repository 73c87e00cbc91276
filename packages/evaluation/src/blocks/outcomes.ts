import type { Document } from "@ontopic/corpus";
import { accuracy, createDisambiguator, judge, type Verdict, type WsdMethod } from "@ontopic/wsd";
import { withoutAmbiguity } from "../adjustment.js";
import type { Context } from "../context.js";
import type { Values } from "../figures.js";
import type { ObservedCorpus } from "./observe.js";
import { type Block, byDocument } from "./sample.js";
import { kindOfName } from "./semcor-names.js";

/**
 * For each block, how a WSD method does on those of its topic words that have a gold sense of their own. A SemCor text is
 * taken out of the method's counts, unless the run is to be `leaky`.
 */
export async function blockVerdicts(
  context: Context,
  { name, blocks }: ObservedCorpus<Block>,
  method: string | WsdMethod,
  { leaky = false } = {},
): Promise<Verdict[][]> {
  const lexicon = await (method === "default" ? context.builtinLexicon() : context.lexicon());
  const disambiguate = createDisambiguator(lexicon, method);
  const verdictsOf = (document: Document) => {
    const topicWords = blocks.flatMap((block) => (block.document === document ? block.span.topicTokens : []));
    const targets = new Set(topicWords.filter((token) => document.gold?.has(token) && !kindOfName(document, token)));
    const leaveOut = name === "SemCor" && !leaky ? document : undefined;
    return judge(document, disambiguate(document, { targets, leaveOut }), targets);
  };
  return byDocument(context, `Word senses in ${name}`, blocks, verdictsOf, (verdicts, { span }) =>
    verdicts.filter(({ token }) => span.topicTokens.includes(token)),
  );
}

/** A block's share of right answers. An unanswered word is wrong. */
export const recall = (verdicts: Verdict[]): number | null => accuracy(verdicts).recall;

/** One value a block, without the effects of its topic words' polysemy and sense entropy. */
export const adjustedByBlock = ({ blocks }: ObservedCorpus, values: Values): Values =>
  withoutAmbiguity(
    values,
    blocks.map(({ all }) => all.ambiguity.all),
  );

/** What the paper sets homogeneity against, by block. */
export const ambiguityBaselines = ({ blocks }: ObservedCorpus) => ({
  polysemy: blocks.map(({ all }) => all.ambiguity.all.polysemy),
  "sense entropy": blocks.map(({ all }) => all.ambiguity.all.senseEntropy),
});

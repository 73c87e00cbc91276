import { createScorer } from "@ontopic/measures";
import { createObserver, type Observation, type PaperMeasureName, type SenseChoice } from "@ontopic/measures/research";
import { checkRequests } from "@ontopic/search";
import type { Context } from "../context.js";
import type { Values } from "../figures.js";
import { byTree } from "../topic-filter/topic-word-rules.js";
import { type Block, byDocument, semcorBlocks, sensevalBlocks } from "./sample.js";

/** The measures that change when only the gold senses are read. */
export const SENSE_READERS = [
  "avg-sim-lesk",
  "avg-sim-jcn",
  "avg-sim-lch",
  "dom-entropy",
  "dom-top3",
  "lex-chain",
] as const;

export interface ObservedBlock extends Block {
  /** Some of the paper's measures, over all senses. */
  all: Observation;
}

export interface ObservedCorpus<Observed = ObservedBlock> {
  name: "SemCor" | "Senseval";
  blocks: Observed[];
}

/** With the paper's measures but `web-sim`, over the gold senses too. */
export type TwiceObservedCorpus = ObservedCorpus<ObservedBlock & { gold: Observation }>;

async function observations(
  context: Context,
  sample: readonly Block[],
  senses: SenseChoice,
  measures: readonly PaperMeasureName[],
) {
  const observer = createObserver(await context.resources());
  return context.map("Measuring blocks", "blocks", sample, ({ document, span }) =>
    observer.block(document, span, senses, measures),
  );
}

export async function observe(
  context: Context,
  name: ObservedCorpus["name"],
  sample: readonly Block[],
  measures: readonly PaperMeasureName[],
): Promise<ObservedCorpus> {
  const all = await observations(context, sample, "all", measures);
  return { name, blocks: sample.map((block, i) => ({ ...block, all: all[i]! })) };
}

async function observeTwice(
  context: Context,
  name: ObservedCorpus["name"],
  sample: Block[],
): Promise<TwiceObservedCorpus> {
  const measures = ["word-entropy", ...SENSE_READERS] as const;
  const { blocks } = await observe(context, name, sample, measures);
  const gold = await observations(context, sample, "gold", measures);
  return { name, blocks: blocks.map((block, i) => ({ ...block, gold: gold[i]! })) };
}

// For `context.shared`.
export const observedSemcor = async (context: Context) =>
  observeTwice(context, "SemCor", await semcorBlocks(context, await byTree(context)));
export const observedSenseval = async (context: Context) =>
  observeTwice(context, "Senseval", await sensevalBlocks(context, await byTree(context)));

/** Each block's `web-sim` before adjustment, by count source. */
export async function webSims(context: Context, { name, blocks }: ObservedCorpus<Block>) {
  const lexicon = await context.lexicon();
  const found: { source: string; values: Values }[] = [];
  for (const { label, counts } of await context.countSources()) {
    const webSimOf = (source: typeof counts) => {
      const observer = createObserver({ lexicon, counts: source }, context.options);
      return context.map(`Counting hits for ${name}`, "blocks", blocks, async ({ document, span }) => {
        return (await observer.block(document, span, "all", ["web-sim"])).scores["web-sim"]!;
      });
    };
    await checkRequests(counts, webSimOf, context.options);
    found.push({ source: label, values: await webSimOf(counts) });
  }
  return found;
}

/** Each block's `homogeneity`, as users get it. */
export async function homogeneities(context: Context, { name, blocks }: ObservedCorpus<Block>): Promise<Values> {
  const scorer = createScorer(await context.builtinResources());
  return byDocument(
    context,
    `Scoring ${name}`,
    blocks,
    (document) => scorer.score(document, { measures: ["homogeneity"] }),
    (result, { index }) => result.blocks[index]?.homogeneity ?? null,
  );
}

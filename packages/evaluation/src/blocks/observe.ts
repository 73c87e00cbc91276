import { createScorer } from "@ontopic/measures";
import { type Ambiguity, createObserver, type Observation } from "@ontopic/measures/research";
import { checkRequests } from "@ontopic/search";
import type { Context } from "../context.js";
import type { Values } from "../figures.js";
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
  /** Its topic words. */
  tokens: number[];
  /** Of all its topic words. */
  ambiguity: Ambiguity;
  /** The paper's measures but `web-sim`, over all senses and over the gold ones. */
  all: Observation;
  gold: Observation;
}

export interface ObservedCorpus {
  name: "SemCor" | "Senseval";
  blocks: ObservedBlock[];
}

async function observe(context: Context, name: ObservedCorpus["name"], sample: Block[]): Promise<ObservedCorpus> {
  const observer = createObserver(await context.resources());
  const names = ["word-entropy", ...SENSE_READERS] as const;
  const blocks = await context.map(`Measuring ${name}`, "blocks", sample, async (block) => {
    const all = await observer.block(block.document, block.span, "all", names);
    const gold = await observer.block(block.document, block.span, "gold", names);
    return { ...block, tokens: all.tokens, ambiguity: all.ambiguity.all, all, gold };
  });
  return { name, blocks };
}

// For `context.shared`.
export const observedSemcor = async (context: Context) => observe(context, "SemCor", await semcorBlocks(context));
export const observedSenseval = async (context: Context) => observe(context, "Senseval", await sensevalBlocks(context));

/** Each block's `web-sim` before adjustment, by count source. */
export async function webSims(context: Context, { name, blocks }: ObservedCorpus) {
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
export async function homogeneities(context: Context, { name, blocks }: ObservedCorpus): Promise<Values> {
  const scorer = createScorer(await context.builtinResources());
  return byDocument(
    context,
    `Scoring ${name}`,
    blocks,
    (document) => scorer.score(document, { measures: ["homogeneity"] }),
    (result, { index }) => result.blocks[index]?.homogeneity ?? null,
  );
}

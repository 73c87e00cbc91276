import { blocks, type Document } from "@ontopic/corpus";
import type { FilteredSpan } from "@ontopic/measures/research";
import type { Context } from "../context.js";
import type { TopicWordRule } from "../topic-filter/topic-word-rules.js";

/** As many as the homogeneity paper drew. */
const SEMCOR_BLOCKS = 1040;

export interface Block {
  document: Document;
  span: FilteredSpan;
  /** Its number in the document. */
  index: number;
}

const blocksOf = (documents: readonly Document[], isTopicWord: TopicWordRule): Block[] =>
  documents.flatMap((document) =>
    blocks(document).map((span, index) => {
      const topicTokens: number[] = [];
      for (let token = document.sentences[span.first]!; token < document.sentences[span.end]!; token++)
        if (isTopicWord(document, token)) topicTokens.push(token);
      return { document, span: { ...span, topicTokens }, index };
    }),
  );

/** A random sample of the fully tagged texts' blocks, in the order of the corpus. */
export async function semcorBlocks(context: Context, rule: TopicWordRule): Promise<Block[]> {
  const all = blocksOf(await context.data.semcor(), rule);
  const drawn = new Set(context.random().sample(all, SEMCOR_BLOCKS));
  return all.filter((block) => drawn.has(block));
}

/** Every block of the three texts of Senseval-2, and then of the three of Senseval-3. */
export async function sensevalBlocks({ data }: Context, rule: TopicWordRule): Promise<Block[]> {
  return blocksOf([...(await data.wsdSet("senseval2")), ...(await data.wsdSet("senseval3"))], rule);
}

/** Computes something for a whole document once, and reads each block's value from it. `sample` is in corpus order. */
export function byDocument<Whole, Value>(
  context: Context,
  task: string,
  sample: readonly Block[],
  compute: (document: Document) => Whole | Promise<Whole>,
  read: (whole: Whole, block: Block) => Value,
): Promise<Value[]> {
  let current: { document: Document; whole: Whole } | undefined;
  return context.map(task, "blocks", sample, async (block) => {
    const { document } = block;
    if (current?.document !== document) current = { document, whole: await compute(document) };
    return read(current.whole, block);
  });
}

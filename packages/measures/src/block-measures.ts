import type { Scores, WorkOptions } from "@ontopic/core";
import { type Span, Tag, type Tokens } from "@ontopic/corpus";
import type { WordId } from "@ontopic/lexicon";
import type { Resources } from "@ontopic/similarity";
import { lexicalChains } from "./paper/lexical-chain.js";
import type { ChainResult } from "./results.js";
import { blockSample, LEADING_WORDS, measureSample, type Sample } from "./sample.js";
import { SAMPLE_MEASURES } from "./table.js";
import type { SenseChoice, SensedTokens, TopicWordReader } from "./topic-words.js";
import { endsTurn, takeTurn } from "./turns.js";

/** The published measures' share of scoring a document. It is plain data, which another thread can be sent. */
export interface BlockTask {
  tokens: SensedTokens;
  /** The `wordIds` of its vocabulary. */
  words: readonly WordId[];
  /** The measures are defined for about 50 content words, so a longer block is measured in `parts`. */
  blocks: { span: Span; parts: Span[] }[];
  names: readonly string[];
  senses: SenseChoice;
  explain: boolean;
}

export interface MeasuredBlock {
  /** For each part. */
  scores: Scores[];
  words: string[];
  chains?: ChainResult[];
  /** Those that no earlier block gave. */
  notes?: string[];
}

function chainsOf({ starts, ends, tags, lemmas, vocabulary }: Tokens, tokens: number[], sample: Sample): ChainResult[] {
  const nouns = tokens
    .filter((token) => tags[token] !== Tag.verb)
    .map((token) => ({ start: starts[token]!, end: ends[token]!, lemma: vocabulary[lemmas[token]!]! }));
  return sample.once(lexicalChains).map(({ score, entries }) => {
    const members = new Set(entries.map(({ word }) => word.lemma));
    return { score, words: nouns.filter(({ lemma }) => members.has(lemma)) };
  });
}

export async function measureBlocks(
  resources: Resources,
  readTopicWords: TopicWordReader,
  { tokens, words, blocks, names, senses, explain }: BlockTask,
  options: WorkOptions,
): Promise<MeasuredBlock[]> {
  const topicWords = readTopicWords(tokens, senses, words);
  const notes = new Set<string>();
  const sampleOf = (span: Span) => blockSample(resources, topicWords.entries(span), notes, options);
  const measured: MeasuredBlock[] = [];
  let done = 0;
  for (const { span, parts } of blocks) {
    const noted = notes.size;
    const sample = sampleOf(span);
    const block: MeasuredBlock = {
      scores: [],
      words: sample.entries.slice(0, LEADING_WORDS).map(({ word }) => word.lemma),
    };
    const chains: ChainResult[][] = [];
    for (const part of parts) {
      options.signal?.throwIfAborted();
      const ofPart = parts.length === 1 ? sample : sampleOf(part);
      block.scores.push(await measureSample(ofPart, names, SAMPLE_MEASURES));
      if (explain) chains.push(chainsOf(tokens, topicWords.tokens(part), ofPart));
      if (endsTurn(++done)) await takeTurn("Measuring", part, tokens, options);
    }
    if (explain) block.chains = chains.flat().sort((a, b) => b.score - a.score);
    if (notes.size > noted) block.notes = [...notes].slice(noted);
    measured.push(block);
  }
  return measured;
}

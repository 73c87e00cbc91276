import { setImmediate } from "node:timers/promises";
import { choose, chooseMeasures, lazy, type Scores, type WorkOptions } from "@ontopic/core";
import { blocks, type Document, offsets, type Span, Tag, whole } from "@ontopic/corpus";
import type { Resources } from "@ontopic/similarity";
import { type Tagger, whyUnscorable, wordIds } from "@ontopic/text";
import {
  encodeTopic,
  isCorpus,
  percentile,
  Relevance,
  readingBlocks,
  textFocus,
  withCorpusLinks,
} from "@ontopic/topics";
import type { StandardEncoder } from "@ontopic/vectors";
import { lexicalChains } from "./paper/lexical-chain.js";
import type { ChainResult, ScoreResult } from "./results.js";
import { blockSample, LEADING_WORDS, measureSample, type Sample } from "./sample.js";
import { meanScores, nullScores } from "./scores.js";
import { DEFAULT_MEASURES, MEASURES, SAMPLE_MEASURES } from "./table.js";
import { SENSE_CHOICES, type SenseChoice, type TopicWordReader } from "./topic-words.js";

export const BLOCK_CHOICES = ["fixed", "segments"] as const;

export interface ScoreOptions extends WorkOptions {
  /** Names from `MEASURES`, or "all". */
  measures?: string | readonly string[];
  /** A title, question or prompt. It adds `relevance`, and `offTopic` is judged against it. */
  topic?: string;
  /** What gave the document its vectors, if it has any. It reads the topic too. */
  encoder?: StandardEncoder | undefined;
  /** Blocks of about 50 content words (the default), or topic areas. */
  blocks?: (typeof BLOCK_CHOICES)[number];
  /** Whether the paper's measures read all senses of a word (the default), or those that a corpus gives. */
  senses?: SenseChoice;
  /** Adds each block's `chains`. */
  explain?: boolean;
}

/** Blocks between reports of progress: about a tenth of a second. */
const BLOCKS_A_TURN = 500;
const ONLY_ENGLISH = "The percentile, the domains and the published measures are for English text only.";

function chainsOf(
  { starts, ends, tags, lemmas, vocabulary }: Document,
  tokens: number[],
  sample: Sample,
): ChainResult[] {
  const nouns = tokens
    .filter((token) => tags[token] !== Tag.verb)
    .map((token) => ({ start: starts[token]!, end: ends[token]!, lemma: vocabulary[lemmas[token]!]! }));
  return sample.once(lexicalChains).map(({ score, entries }) => {
    const members = new Set(entries.map(({ word }) => word.lemma));
    return { score, words: nouns.filter(({ lemma }) => members.has(lemma)) };
  });
}

/** Lets the event loop turn, since an abort or an interrupt can arrive no other way. */
async function reportProgress(done: number, total: number, { onProgress }: WorkOptions): Promise<void> {
  onProgress?.({ task: "Scoring", done, total, unit: "sentences" });
  await setImmediate();
}

export async function scoreDocument(
  resources: Resources,
  { readTopicWords, tagger }: { readTopicWords: TopicWordReader; tagger: () => Tagger },
  document: Document,
  options: ScoreOptions,
): Promise<ScoreResult> {
  const asked = options.measures ? chooseMeasures(options.measures, MEASURES) : DEFAULT_MEASURES.score;
  const names = asked.filter((name) => name !== "homogeneity");
  const cutting = choose("kind of blocks", options.blocks ?? "fixed", BLOCK_CHOICES);
  const senses = choose("choice of senses", options.senses ?? "all", SENSE_CHOICES);

  const { topic } = options;
  const result: ScoreResult = {
    id: document.id,
    homogeneity: null,
    percentile: null,
    ...(topic !== undefined && { topic, relevance: null }),
    measures: nullScores(names),
    topics: { domains: [], words: [] },
    offTopic: [],
    parts: [],
    blocks: [],
    notes: [],
  };
  const focus = lazy(() => textFocus(resources.lexicon, document));
  const focused = asked.includes("homogeneity");
  const reason = focused ? focus().unscorable : whyUnscorable(document, wordIds(resources.lexicon.wordnet, document));
  if (reason) return { ...result, notes: [reason] };

  const notes = new Set<string>();
  const { isForeign } = document;
  if (isForeign) notes.add(ONLY_ENGLISH);
  const informed =
    focused && !isForeign && isCorpus(resources) ? await withCorpusLinks(focus(), resources.counts, options) : null;
  const judge = focused ? (informed ?? focus()) : null;
  if (judge) {
    result.homogeneity = judge.homogeneity(whole(document), notes);
    result.percentile =
      result.homogeneity === null || isForeign ? null : percentile(resources.lexicon, result.homogeneity);
    result.topics = focus().topics();
    result.parts = judge.parts();
  }
  let asTopic = topic === undefined ? null : tagger()({ id: "topic", text: topic });
  if (asTopic && options.encoder) asTopic = await encodeTopic(asTopic, document, options.encoder, options);
  const relevance = asTopic && new Relevance(judge ?? focus(), asTopic);
  if (relevance) result.relevance = relevance.of(whole(document), notes);
  if (relevance || judge) result.offTopic = (judge ?? focus()).offTopic(relevance?.strays());
  const topicWords = readTopicWords(document, senses, judge?.sentences.terms.words);
  const sampleOf = (span: Span) => blockSample(resources, topicWords.entries(span), notes, options);
  const measured: Scores[] = [];
  // An annotated corpus keeps the blocks on which the published figures were measured.
  const fixed = (within?: Span) =>
    document.gold || document.instances
      ? blocks(document, undefined, within)
      : readingBlocks(focus().sentences, within);
  for (const span of cutting === "segments" ? focus().segments() : fixed()) {
    const judged = {
      ...offsets(document, span),
      homogeneity: judge?.homogeneity(span, notes) ?? null,
      ...(relevance && { relevance: relevance.of(span, notes) }),
    };
    if (isForeign) {
      const { words } = focus().topics(span);
      result.blocks.push({ ...judged, measures: nullScores(names), words, ...(options.explain && { chains: [] }) });
      continue;
    }
    const sample = sampleOf(span);
    // The measures are defined for about 50 content words, so a longer topic area gets the mean of its own blocks.
    const parts = cutting === "segments" ? fixed(span) : [span];
    const chains: ChainResult[][] = [];
    for (const part of parts) {
      options.signal?.throwIfAborted();
      const ofPart = parts.length === 1 ? sample : sampleOf(part);
      measured.push(await measureSample(ofPart, names, SAMPLE_MEASURES));
      if (options.explain) chains.push(chainsOf(document, topicWords.tokens(part), ofPart));
      if (measured.length % BLOCKS_A_TURN === 0) await reportProgress(part.end, whole(document).end, options);
    }
    result.blocks.push({
      ...judged,
      measures: meanScores(measured.slice(-parts.length), names),
      words: sample.entries.slice(0, LEADING_WORDS).map(({ word }) => word.lemma),
      ...(options.explain && { chains: chains.flat().sort((a, b) => b.score - a.score) }),
    });
  }
  return { ...result, measures: meanScores(measured, names), notes: [...notes] };
}

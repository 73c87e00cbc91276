import { setImmediate } from "node:timers/promises";
import { choose, chooseMeasures, lazy, type WorkOptions } from "@ontopic/core";
import { blocks, type Document, offsets, type Span, whole } from "@ontopic/corpus";
import type { Resources } from "@ontopic/similarity";
import { type Tagger, whyUnscorable, wordIds } from "@ontopic/text";
import {
  encodeTopic,
  isCorpus,
  percentile,
  Relevance,
  readingBlocks,
  type TextFocus,
  textFocus,
  withCorpusLinks,
} from "@ontopic/topics";
import type { StandardEncoder } from "@ontopic/vectors";
import { type BlockTask, type MeasuredBlock, measureBlocks } from "./block-measures.js";
import type { BlockResult, ScoreResult } from "./results.js";
import { meanScores, nullScores } from "./scores.js";
import { DEFAULT_MEASURES, MEASURES } from "./table.js";
import { SENSE_CHOICES, type SenseChoice, type TopicWordReader } from "./topic-words.js";
import { endsTurn, takeTurn } from "./turns.js";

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
  /** May have another thread's scorer do `measureBlocks` while this one does the rest. */
  delegate?: ((task: BlockTask) => Promise<MeasuredBlock[]> | undefined) | undefined;
}

const ONLY_ENGLISH = "The percentile, the domains and the published measures are for English text only.";

function blocksToMeasure(
  document: Document,
  focus: () => TextFocus,
  cutting: ScoreOptions["blocks"],
): BlockTask["blocks"] {
  // An annotated corpus keeps the blocks on which the published figures were measured.
  const fixed = (within?: Span) =>
    document.gold || document.instances
      ? blocks(document, undefined, within)
      : readingBlocks(focus().sentences, within);
  if (cutting === "fixed") return fixed().map((span) => ({ span, parts: [span] }));
  return focus()
    .segments()
    .map((span) => ({ span, parts: fixed(span) }));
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

  const { topic, explain = false } = options;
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
  const words = focused ? focus().sentences.terms.words : wordIds(resources.lexicon.wordnet, document);
  const reason = focused ? focus().unscorable : whyUnscorable(document, words);
  if (reason) return { ...result, notes: [reason] };

  const { id, starts, ends, tags, lemmas, vocabulary, sentences, gold, isForeign } = document;
  const tokens = { id, starts, ends, tags, lemmas, vocabulary, sentences, gold };
  const task = { tokens, words, blocks: blocksToMeasure(document, focus, cutting), names, senses, explain };
  const elsewhere = isForeign ? undefined : options.delegate?.(task);
  if (elsewhere) {
    // It is awaited only after this thread's share, which must not begin before the task has been sent.
    elsewhere.catch(() => {});
    await setImmediate();
  }

  const notes = new Set<string>();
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
  for (const note of notes) result.notes.push(note);

  const judged: { block: Omit<BlockResult, "measures" | "words">; notes: string[] | undefined }[] = [];
  for (const { span } of task.blocks) {
    const noted = notes.size;
    const block = {
      ...offsets(document, span),
      homogeneity: judge?.homogeneity(span, notes) ?? null,
      ...(relevance && { relevance: relevance.of(span, notes) }),
    };
    judged.push({ block, notes: notes.size > noted ? [...notes].slice(noted) : undefined });
    if (endsTurn(judged.length)) await takeTurn("Scoring", span, document, options);
  }
  const measured: MeasuredBlock[] = isForeign
    ? task.blocks.map(({ span }) => ({ scores: [], words: focus().topics(span).words, ...(explain && { chains: [] }) }))
    : await (elsewhere ?? measureBlocks(resources, readTopicWords, task, options));
  for (const [i, { scores, words, chains, notes: own = [] }] of measured.entries()) {
    const { block, notes = [] } = judged[i]!;
    result.blocks.push({ ...block, measures: meanScores(scores, names), words, ...(chains && { chains }) });
    result.notes.push(...notes, ...own);
  }
  const scores = measured.flatMap((block) => block.scores);
  return { ...result, measures: meanScores(scores, names) };
}

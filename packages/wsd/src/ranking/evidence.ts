import { memoize } from "@ontopic/core";
import type { Document } from "@ontopic/corpus";
import type { Lexicon, Pos, SenseId } from "@ontopic/lexicon";
import { dot } from "@ontopic/vectors";
import type { Candidate, Knowledge } from "../knowledge/knowledge.js";
import type { Question } from "../method.js";
import type { Passage } from "../passage.js";
import { CueReader } from "../usage/cues.js";
import type { Choice } from "./choices.js";
import { type Case, CLUE_COUNT, Clue } from "./clues.js";
import { Mentions } from "./mentions.js";
import { newerSigns } from "./newer-use.js";
import { goldCounts, priorOf } from "./prior.js";
import { type Scopes, stretchesOf } from "./scopes.js";
import { type Target, TargetFinder } from "./targets.js";
import { TopicContext } from "./topic-context.js";

/** What the window is worth beside the nearest words: the ratio of their weights when fitted apart on SemCor. */
const WINDOW_SHARE: Record<Pos, number> = { n: 0.9, v: 0.45, a: 0.4, r: 0.4 };
/** The match above which a sense and its context are plainly on one topic. */
const CLEAR_MATCH = 0.35;
/** The window's weight at which a context counts as half short: about that of one plain sentence. */
const SHORT_CONTEXT = 3;
/** What the usage score is worth beside the topic match in one occurrence's word to the others. */
const USAGE_VOTE = 0.15;

/** Gathers the clues for each sense of each word. */
export class ClueGatherer {
  private readonly targets: TargetFinder;
  /** By sense, described when first met. */
  private readonly candidates: (Candidate | undefined)[];
  /** By word, the vector of its newer use; undefined until it is looked up. */
  private readonly newerUses: (Float32Array | null | undefined)[];
  private readonly stretch: Mentions;
  private readonly topic: TopicContext;
  private readonly cues = new CueReader();
  private readonly company: Float32Array;

  constructor(
    private readonly lexicon: Lexicon,
    private readonly knowledge: Knowledge,
  ) {
    const { wordnet } = lexicon;
    this.targets = new TargetFinder(lexicon);
    this.candidates = new Array(wordnet.size.senses);
    this.newerUses = new Array(wordnet.size.words);
    this.stretch = new Mentions(wordnet, knowledge);
    this.topic = new TopicContext(wordnet, knowledge.topicDimensions, this.stretch);
    this.company = new Float32Array(knowledge.usageDimensions);
  }

  /** Calls `visit` once for each token that is asked about, a word at a time. */
  gather(passage: Passage, { targets, leaveOut }: Question, scopes: Scopes, visit: (found: Case) => void): void {
    const { wordnet } = this.lexicon;
    const leftOut = leaveOut && this.countsIn(leaveOut);
    for (const [first, end] of stretchesOf(passage, scopes)) {
      this.stretch.read(passage, first, end);
      this.topic.prepare();
      this.knowledge.overlaps?.read(passage, this.stretch);
      this.targets.find(passage, first, end, targets).forEach((occurrences, choice) => {
        const fair = leftOut ? { ...choice, prior: priorOf(wordnet, choice.senses, leftOut) } : choice;
        for (const found of this.weigh(passage, fair, occurrences, scopes)) visit(found);
      });
    }
  }

  private readonly countsIn = memoize(1, (text: Document) => goldCounts(this.lexicon.wordnet, text));

  private weigh(passage: Passage, choice: Choice, occurrences: Target[], scopes: Scopes): Case[] {
    const newer = this.newerUseOf(choice);
    if (choice.senses.length === 1 && !newer)
      return occurrences.map(({ token }) => ({ token, choice, clues: [], shortness: 0, newer }));
    this.stretch.focusOn(passage, occurrences[0]!.token);
    this.knowledge.overlaps?.focusOn(this.stretch.focused);
    const candidates = choice.senses.map((sense) => this.candidateOf(sense));
    const shared = this.sharedClues(choice, candidates);
    const cases = occurrences.map((target) => {
      const found = this.localCase(target, choice, candidates, shared, scopes);
      if (newer) found.newer = newerSigns(newer, choice, candidates, this.topic);
      return found;
    });
    if (cases.length > 1) addAgreement(cases);
    for (const [i, { sentence }] of occurrences.entries()) scaleDistantClues(cases[i]!, scopes.topicWeight(sentence));
    return cases;
  }

  private candidateOf(sense: SenseId): Candidate {
    this.candidates[sense] ??= this.knowledge.candidate(sense);
    return this.candidates[sense];
  }

  private newerUseOf({ word }: Choice): Float32Array | null {
    if (this.newerUses[word] === undefined)
      this.newerUses[word] = this.knowledge.newerUse?.(this.lexicon.wordnet.lemma(word)) ?? null;
    return this.newerUses[word];
  }

  /** The clues that hold wherever in the stretch the word stands, and the first factor of those that are products. */
  private sharedClues({ prior, senses }: Choice, candidates: Candidate[]): number[] {
    const [{ overlaps }, { wordnet }] = [this.knowledge, this.lexicon];
    const clues: number[] = new Array(candidates.length * CLUE_COUNT);
    for (let i = 0, row = 0; i < candidates.length; i++, row += CLUE_COUNT) {
      const candidate = candidates[i]!;
      clues[row + Clue.prior] = Math.log(prior.shares[i]!);
      clues[row + Clue.untagged] = prior.counts[i] === 0 ? 1 : 0;
      clues[row + Clue.typicality] = candidate.typicality;
      clues[row + Clue.currency] = candidate.currency;
      clues[row + Clue.spread] = candidate.spread;
      clues[row + Clue.links] = candidate.links;
      clues[row + Clue.glossOverlap] = overlaps?.glossOverlap(wordnet.synsetOf(senses[i]!)) ?? 0;
      clues[row + Clue.relatives] = overlaps?.relativesPresent(wordnet.synsetOf(senses[i]!)) ?? 0;
      clues[row + Clue.agreement] = clues[row + Clue.reading] = clues[row + Clue.familiarReading] = 0;
      clues[row + Clue.familiarTopic] = Math.log1p(prior.counts[i]!);
      clues[row + Clue.familiarUsage] = clues[row + Clue.familiarTopic]!;
    }
    return clues;
  }

  private localCase(target: Target, choice: Choice, candidates: Candidate[], shared: number[], scopes: Scopes): Case {
    const { topic, company } = this;
    const { token, sentence, first, profiles } = target;
    const { capitalised } = profiles[token - first]!;
    const windowShare = WINDOW_SHARE[choice.pos] * scopes.topicWeight(sentence);
    topic.moveTo(token, first, first + profiles.length, scopes.width(sentence), windowShare);
    this.knowledge.company(company, this.cues.read(profiles, token - first));
    const clues = shared.slice();
    for (let i = 0, row = 0; i < candidates.length; i++, row += CLUE_COUNT) {
      const candidate = candidates[i]!;
      const match = topic.match(candidate.topicVector);
      clues[row + Clue.capital] = candidate.capitalised && capitalised && token > first ? 1 : 0;
      clues[row + Clue.missingCapital] = candidate.capitalised && !capitalised ? 1 : 0;
      clues[row + Clue.usage] = dot(candidate.usageVector, company);
      clues[row + Clue.exampleOverlap] = topic.exampleOverlap(candidate);
      clues[row + Clue.compound] = topic.compoundOverlap(candidate);
      clues[row + Clue.topic] = match;
      clues[row + Clue.clearMatch] = Math.max(0, match - CLEAR_MATCH);
      clues[row + Clue.familiarTopic]! *= match;
      clues[row + Clue.familiarUsage]! *= clues[row + Clue.usage]!;
    }
    return { token, choice, clues, shortness: SHORT_CONTEXT / (SHORT_CONTEXT + topic.weight), newer: null };
  }
}

const vote = (clues: number[], row: number) => clues[row + Clue.topic]! + USAGE_VOTE * clues[row + Clue.usage]!;

/** One sense a discourse: each occurrence of a word hears what the contexts of the others say. */
function addAgreement(cases: Case[]): void {
  for (let row = 0; row < cases[0]!.clues.length; row += CLUE_COUNT) {
    let votes = 0;
    for (const { clues } of cases) votes += vote(clues, row);
    for (const { clues } of cases) clues[row + Clue.agreement] = (votes - vote(clues, row)) / (cases.length + 1);
  }
}

/** Scales the clues that come from the whole stretch. */
function scaleDistantClues({ clues }: Case, weight: number): void {
  if (weight === 1) return;
  for (let row = 0; row < clues.length; row += CLUE_COUNT)
    for (const clue of [Clue.glossOverlap, Clue.relatives, Clue.agreement]) clues[row + clue]! *= weight;
}

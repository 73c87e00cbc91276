import type { Lexicon, Pos } from "@ontopic/lexicon";
import { dot } from "@ontopic/vectors";
import type { Question } from "../method.js";
import type { Passage } from "../passage.js";
import { CueReader } from "../usage/cues.js";
import { SenseTraits } from "../usage/sense-traits.js";
import { createProfiler } from "../usage/token-profile.js";
import type { UsageModel } from "../usage/usage-model.js";
import { type Candidate, Candidates } from "./candidates.js";
import { type Choice, Choices } from "./choices.js";
import { type Case, CLUE_COUNT, Clue } from "./clues.js";
import { Mentions } from "./mentions.js";
import { goldCounts, priorOf } from "./prior.js";
import { type Scopes, stretchesOf } from "./scopes.js";
import { type Target, TargetFinder } from "./targets.js";
import { TopicContext } from "./topic-context.js";
import { topicVectors } from "./topic-vectors.js";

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
  private readonly candidates: Candidates;
  private readonly stretch: Mentions;
  private readonly topic: TopicContext;
  private readonly cues = new CueReader();
  private readonly company: Float32Array;

  constructor(
    private readonly lexicon: Lexicon,
    private readonly usage: UsageModel,
  ) {
    const { wordnet } = lexicon;
    const vectors = topicVectors(lexicon);
    const [traits, choices] = [new SenseTraits(wordnet), new Choices(wordnet, vectors)];
    this.targets = new TargetFinder(wordnet, choices, createProfiler(lexicon, traits));
    this.candidates = new Candidates(wordnet, vectors, traits, usage);
    this.stretch = new Mentions(wordnet, vectors, choices);
    this.topic = new TopicContext(wordnet, vectors, this.stretch);
    this.company = usage.zero();
  }

  /** Calls `visit` once for each token that is asked about, a word at a time. */
  gather(passage: Passage, { targets, leaveOut }: Question, scopes: Scopes, visit: (found: Case) => void): void {
    const { wordnet } = this.lexicon;
    const leftOut = leaveOut && goldCounts(wordnet, leaveOut);
    for (const [first, end] of stretchesOf(passage, scopes)) {
      this.stretch.read(passage, first, end);
      this.topic.prepare();
      this.targets.find(passage, first, end, targets).forEach((occurrences, choice) => {
        const fair = leftOut ? { ...choice, prior: priorOf(wordnet, choice.senses, leftOut) } : choice;
        for (const found of this.weigh(passage, fair, occurrences, scopes)) visit(found);
      });
    }
  }

  private weigh(passage: Passage, choice: Choice, occurrences: Target[], scopes: Scopes): Case[] {
    if (choice.senses.length === 1) return occurrences.map(({ token }) => ({ token, choice, clues: [], shortness: 0 }));
    this.stretch.focusOn(passage.word(occurrences[0]!.token)!);
    const candidates = choice.senses.map((sense) => this.candidates.of(sense));
    const shared = this.sharedClues(choice, candidates);
    const cases = occurrences.map((target) => this.localCase(target, choice, candidates, shared, scopes));
    if (cases.length > 1) addAgreement(cases);
    for (const [i, { sentence }] of occurrences.entries()) scaleDistantClues(cases[i]!, scopes.topicWeight(sentence));
    return cases;
  }

  /** The clues that hold wherever in the stretch the word stands. */
  private sharedClues({ prior }: Choice, candidates: Candidate[]): number[] {
    const clues: number[] = new Array(candidates.length * CLUE_COUNT);
    for (let i = 0, row = 0; i < candidates.length; i++, row += CLUE_COUNT) {
      const candidate = candidates[i]!;
      clues[row + Clue.prior] = Math.log(prior.shares[i]!);
      clues[row + Clue.untagged] = prior.counts[i] === 0 ? 1 : 0;
      clues[row + Clue.typicality] = candidate.typicality;
      clues[row + Clue.synonymUse] = candidate.synonymUse;
      clues[row + Clue.glossOverlap] = this.stretch.glossOverlap(candidate);
      clues[row + Clue.relatives] = this.stretch.relativesPresent(candidate);
      clues[row + Clue.agreement] = 0;
    }
    return clues;
  }

  private localCase(target: Target, choice: Choice, candidates: Candidate[], shared: number[], scopes: Scopes): Case {
    const { topic, company } = this;
    const { token, sentence, first, profiles } = target;
    const { capitalised } = profiles[token - first]!;
    const windowShare = WINDOW_SHARE[choice.pos] * scopes.topicWeight(sentence);
    topic.moveTo(token, first, first + profiles.length, scopes.width(sentence), windowShare);
    this.usage.context(company, this.cues.read(profiles, token - first));
    const clues = shared.slice();
    for (let i = 0, row = 0; i < candidates.length; i++, row += CLUE_COUNT) {
      const candidate = candidates[i]!;
      const match = topic.match(candidate);
      clues[row + Clue.capital] = candidate.capitalised && capitalised && token > first ? 1 : 0;
      clues[row + Clue.missingCapital] = candidate.capitalised && !capitalised ? 1 : 0;
      clues[row + Clue.usage] = dot(candidate.usageVector, company);
      clues[row + Clue.exampleOverlap] = topic.exampleOverlap(candidate);
      clues[row + Clue.compound] = topic.compoundOverlap(candidate);
      clues[row + Clue.topic] = match;
      clues[row + Clue.clearMatch] = Math.max(0, match - CLEAR_MATCH);
    }
    return { token, choice, clues, shortness: SHORT_CONTEXT / (SHORT_CONTEXT + topic.weight) };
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

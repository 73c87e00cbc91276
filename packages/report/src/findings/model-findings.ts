// Which topic model to choose, and what to do about its topics.
import type { TopicResult } from "@ontopic/measures";
import type { Results } from "../commands.js";
import { lowestFirst, standingOf } from "../standing.js";
import { bandOf, LIST_SCALE } from "./bands.js";
import { type ListFindings, listEntry, listFindings } from "./list-findings.js";
import { Tally } from "./tally.js";
import { counted, listed, spelled } from "./wording.js";

export type Model = Results["topics"];

/** Their names lose the folder that they all share. */
export function briefly(models: readonly Model[]): Model[] {
  let folder = models[0]?.id.replace(/[^/\\]*$/, "") ?? "";
  while (!models.every(({ id }) => id.startsWith(folder))) folder = folder.replace(/[^/\\]*.$/s, "");
  return models.map((model) => ({ ...model, id: model.id.slice(folder.length) }));
}

/** Those that cannot be judged come last. */
export const bestFirst = (models: readonly Model[]): Model[] =>
  models.toSorted((a, b) => (b.quality ?? -1) - (a.quality ?? -1));

/** Qualities that differ by less are called level. */
const LEVEL = 0.02;

/** Quality only compares models of one corpus, so none is called good or poor. */
export function choiceSentence(models: readonly Model[]): string {
  const [best, next] = bestFirst(models).filter(({ quality }) => quality !== null);
  if (!best) return "None of the models can be judged.";
  if (!next) return `Only ${best.id} can be judged.`;
  const choice = `${best.id} is the ${models.length > 2 ? "best" : "better"} of the ${spelled(models.length, "model")}`;
  return best.quality! - next.quality! < LEVEL ? `${choice}, but ${next.id} is about level with it.` : `${choice}.`;
}

/** What a topic may suffer from, the worst first, and what a summary calls it. */
const STATES = {
  none: "with no topic",
  merged: "mixed",
  duplicate: "repeating another",
  weak: "weak",
  unjudged: "not judged",
  sound: "sound",
};
type State = keyof typeof STATES;
const ORDER = Object.keys(STATES) as State[];

function stateOf({ homogeneity, parts, duplicateOf }: TopicResult): State {
  if (homogeneity === null) return "unjudged";
  if (parts.length > 1) return "merged";
  const band = bandOf(LIST_SCALE, homogeneity);
  if (band === "none") return band;
  return duplicateOf !== null ? "duplicate" : band === "weak" ? band : "sound";
}

export interface JudgedTopic extends ListFindings {
  topic: TopicResult;
  state: State;
  /** Whether it is to be dropped, split or merged. */
  isFaulty: boolean;
}

function judged(topic: TopicResult): JudgedTopic {
  const [findings, state] = [listFindings(topic), stateOf(topic)];
  const repeats = `topic ${topic.duplicateOf}`;
  const verdict =
    topic.duplicateOf === null
      ? findings.verdict
      : state === "duplicate"
        ? `Repeats ${repeats}`
        : `${findings.verdict}; repeats ${repeats}`;
  return { ...findings, verdict, topic, state, isFaulty: ORDER.indexOf(state) < ORDER.indexOf("weak") };
}

export interface ModelFindings {
  /** "50 topics: 21 sound, 9 repeating another and 20 weak." */
  verdict: string;
  advice: string;
  /** The worst first. */
  topics: JudgedTopic[];
  notes: string[];
}

export function modelFindings(model: Model): ModelFindings {
  const topics = model.topics
    .map(judged)
    .sort(
      (a, b) =>
        ORDER.indexOf(a.state) - ORDER.indexOf(b.state) || lowestFirst(standingOf(a.topic), standingOf(b.topic)),
    );
  const inState = (wanted: State) => topics.filter(({ state }) => state === wanted).map(({ topic }) => topic);
  const shares = (["sound", "weak", "duplicate", "merged", "none", "unjudged"] as const).flatMap((state) => {
    const { length } = inState(state);
    return length === 0 ? [] : `${length === topics.length ? "all" : length} ${STATES[state]}`;
  });
  const step = (state: State, verb: string, name = ({ id }: TopicResult) => id) => {
    const names = inState(state).map(name);
    return names.length > 0 ? `${verb} ${names.length > 1 ? "topics" : "topic"} ${listed(names, 4)}.` : "";
  };
  const tally = model.topics.reduce((sum, topic) => sum.add(listEntry(topic)), new Tally("topic"));
  const advice = [
    step("none", "Consider dropping"),
    step("merged", "Split"),
    step("duplicate", "Merge", ({ id, duplicateOf }) => `${id} into ${duplicateOf}`),
    tally.unknownWords(),
  ];
  return {
    verdict: `${counted(topics.length, "topic")}${shares.length > 0 ? ": " : ""}${listed(shares, ORDER.length)}.`,
    advice: advice.filter(Boolean).join(" "),
    topics,
    notes: [...model.notes, ...tally.notes.lines()],
  };
}

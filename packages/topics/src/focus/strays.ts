import type { Span } from "@ontopic/corpus";
import { logistic, type Perceptron, perceive } from "@ontopic/statistics/models";
import { Role } from "../content/roles.js";
import type { Sentences } from "../content/sentences.js";
import type { NamedValues } from "../fitted.js";
import { Host, type Run } from "./host.js";
import { strayEvidence } from "./stray-evidence.js";
import { LONGEST_STRAY, suspectsIn } from "./suspects.js";

/** With fewer sentences there is no majority to be off the topic of. */
const LEAST_SENTENCES = 4;
/** A long text is searched about this many sentences at a time, with a margin that is wider than any stray. */
const [WINDOW, MARGIN] = [400, LONGEST_STRAY + 20];
/** Of one window. A text with more has no topic to stray from. */
const MOST_STRAYS = 6;

export interface Stray extends Span {
  /** That it does not belong. */
  chance: number;
}

export interface StrayModel {
  network: Perceptron;
  /** The least chance at which a passage is named. */
  threshold: number;
}

/** The passages worth a closer look, with the grounds for thinking that each does not belong. */
export function suspectPassages(
  host: Host,
  core: Run = { from: 0, to: host.size },
): (Span & { evidence: NamedValues })[] {
  const { members, sentences } = host;
  if (members.length < LEAST_SENTENCES) return [];
  const isProse = (sentence: number) => !(sentences.roles[sentence]! & Role.label);
  return suspectsIn(host, core)
    .filter(({ from, to }) => 2 * members.slice(from, to).filter(isProse).length >= to - from)
    .map((run) => ({ first: members[run.from]!, end: members[run.to - 1]! + 1, evidence: strayEvidence(host, run) }));
}

/** In order. Each that is found is taken out before the next is looked for, so that two cannot vouch for each other twice. */
export function findStrays(
  sentences: Sentences,
  members: readonly number[],
  { network, threshold }: StrayModel,
): Stray[] {
  if (members.length < LEAST_SENTENCES) return [];
  const [host, strays] = [new Host(sentences), [] as Stray[]];
  const windows = Math.ceil(members.length / WINDOW);
  // A long text is no likelier to hold a stray than a short one, so each of its windows is less likely to.
  const prior = -Math.log(windows);
  const step = Math.ceil(members.length / windows);
  const isFree = (sentence: number) => strays.every(({ first, end }) => sentence < first || sentence >= end);
  for (let start = 0; start < members.length; start += step) {
    let left = members.slice(Math.max(0, start - MARGIN), start + step + MARGIN);
    const placeOf = (sentence = Infinity) => left.filter((other) => other < sentence).length;
    for (let round = 0; round < MOST_STRAYS; round++) {
      left = left.filter(isFree);
      const core = { from: placeOf(members[start]), to: placeOf(members[start + step]) };
      let worst: Stray | undefined;
      for (const { first, end, evidence } of suspectPassages(host.read(left), core)) {
        const chance = logistic(perceive(network, evidence) + prior);
        if (chance > (worst?.chance ?? threshold)) worst = { first, end, chance };
      }
      if (!worst) break;
      strays.push(worst);
    }
  }
  return joined(strays);
}

/** Passages that touch or overlap are one. */
export function joined(strays: readonly Stray[]): Stray[] {
  const result: Stray[] = [];
  for (const stray of strays.toSorted((a, b) => a.first - b.first)) {
    const last = result.at(-1);
    if (!last || stray.first > last.end) result.push({ ...stray });
    else Object.assign(last, { end: Math.max(last.end, stray.end), chance: Math.max(last.chance, stray.chance) });
  }
  return result;
}

import { OntopicError } from "@ontopic/core";
import { type Document, whole } from "@ontopic/corpus";
import { logistic, type Perceptron, perceive } from "@ontopic/statistics/models";
import { Role } from "../content/roles.js";
import type { Sentences } from "../content/sentences.js";
import { relevanceModel } from "../fitted.js";
import { joined, type Stray } from "../focus/strays.js";
import type { TextFocus } from "../focus/text-focus.js";
import { relevanceEvidence } from "./evidence.js";
import { readTopic, type Topic, topicFrom } from "./topic.js";

/** In log odds: what it costs to leave or rejoin the topic, between paragraphs and within one. */
const [TURN_BETWEEN, TURN_WITHIN] = [1, 2];
/** A passage is off the topic if its relevance is under this, both to the topic and to what the text says on it. */
const OFF_TOPIC = 0.2;
/** With less relevance than this, a text only touches the topic and cannot speak for it, and a stray passage stays one. */
const ON_TOPIC = 0.5;

const NO_TOPIC = "relevance needs a topic with a content word that is known, or that the text uses.";
const NO_WORDS = "relevance needs a sentence with a content word.";

function cutBefore(members: readonly number[], opens: (sentence: number, last: number) => boolean): number[][] {
  const runs: number[][] = [];
  members.forEach((sentence, place) => {
    if (place === 0 || opens(sentence, members[place - 1]!)) runs.push([]);
    runs.at(-1)!.push(sentence);
  });
  return runs;
}

/** How far one document, or any span of it, is about a given title, question or prompt. */
export class Relevance {
  private readonly sentences: Sentences;
  private readonly topic: Topic | null;

  constructor(
    private readonly focus: TextFocus,
    topic: Document,
    private readonly model: Perceptron = relevanceModel(focus.sentences),
  ) {
    this.sentences = focus.sentences;
    if (
      topic.vectors?.length !== 0 &&
      topic.vectors?.[0]?.length !== this.sentences.document.vectors?.[0]?.length &&
      !focus.unscorable
    )
      throw new OntopicError("BAD_OPTION", "a text and its topic must be read by the same encoder, or both by none");
    this.topic = readTopic(topic, focus.sentences);
  }

  /** From 0 to 1. Where it is null, the reason is added to `notes`. */
  of(span = whole(this.sentences.document), notes?: Set<string>): number | null {
    const members = this.sentences.distinct(span);
    const reason = this.focus.unscorable ?? (!this.topic ? NO_TOPIC : members.length === 0 ? NO_WORDS : null);
    if (!reason) return logistic(this.logOdds(members, this.topic!));
    notes?.add(reason);
    return null;
  }

  /** The passages that are not about the topic: all of the text, if none of it is. */
  strays(): Stray[] {
    const { sentences, topic } = this;
    if (!topic || this.focus.unscorable) return this.focus.strays();
    const members = sentences.distinct(whole(sentences.document));
    const isOn = this.onTopic(members, topic);
    const on = members.filter((_, place) => isOn[place]);
    // A text may go on from its topic to what the topic's few words do not foretell.
    const goesOn = on.length > 0 && this.of()! >= ON_TOPIC;
    const views = goesOn ? [topic, topicFrom(sentences, on, sentences)] : [topic];
    const found = this.focus.strays().filter((stray) => this.of(stray)! < ON_TOPIC);
    const asStray = (run: number[]): Stray[] => {
      const fit = logistic(Math.max(...views.map((view) => this.logOdds(run, view))));
      return fit < (goesOn ? OFF_TOPIC : ON_TOPIC) ? [{ first: run[0]!, end: run.at(-1)! + 1, chance: 1 - fit }] : [];
    };
    const off = new Set(members.filter((_, place) => !isOn[place]));
    for (const run of cutBefore(members, (sentence, last) => off.has(sentence) !== off.has(last))) {
      if (!off.has(run[0]!)) continue;
      // Several subjects together are a little like anything, so each paragraph is tried alone too.
      const together = asStray(run);
      found.push(
        ...(together.length > 0
          ? together
          : cutBefore(run, (sentence) => Boolean(sentences.roles[sentence]! & Role.opens)).flatMap(asStray)),
      );
    }
    return joined(found);
  }

  private logOdds(members: readonly number[], topic: Topic): number {
    return perceive(this.model, relevanceEvidence(this.sentences, members, topic));
  }

  /** For each of the sentences, 1 if the likeliest path on and off the topic has it on (Viterbi). */
  private onTopic(members: readonly number[], topic: Topic): Uint8Array {
    const { roles } = this.sentences;
    const turnAt = (place: number) => (roles[members[place]!]! & Role.opens ? TURN_BETWEEN : TURN_WITHIN);
    /** By place: how much better the best path that ends on the topic is than the best that ends off it. */
    const leads = new Float64Array(members.length);
    for (let place = 0; place < members.length; place++) {
      const carried = Math.max(-turnAt(place), Math.min(turnAt(place), leads[place - 1] ?? 0));
      leads[place] = carried + this.logOdds([members[place]!], topic);
    }
    const isOn = new Uint8Array(members.length);
    for (let place = members.length - 1; place >= 0; place--) {
      const pull = place === members.length - 1 ? 0 : (isOn[place + 1] ? 1 : -1) * turnAt(place + 1);
      isOn[place] = Number(leads[place]! + pull > 0);
    }
    return isOn;
  }
}

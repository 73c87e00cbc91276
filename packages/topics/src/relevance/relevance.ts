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
/** A passage that strays from its text needs this relevance to be on the topic all the same. */
const ON_TOPIC = 0.5;
/** A text with less relevance than this only touches the topic, and cannot speak for it. */
const PARTLY_ON = 0.4;

const NO_TOPIC = "relevance needs a topic with a content word that is known, or that the text uses.";
const NO_WORDS = "relevance needs a sentence with a content word.";

/** How far one document, or any span of it, is about a given title, question or prompt. */
export class Relevance {
  private readonly sentences: Sentences;
  private readonly topic: Topic | null;

  constructor(
    private readonly focus: TextFocus,
    topic: Document,
    private readonly model: Perceptron = relevanceModel(focus.sentences.lexicon.wordVectors),
  ) {
    this.sentences = focus.sentences;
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
    const goesOn = on.length > 0 && this.of()! >= PARTLY_ON;
    const views = goesOn ? [topic, topicFrom(sentences, on, sentences)] : [topic];
    const found = this.focus.strays().filter((stray) => this.of(stray)! < ON_TOPIC);
    for (let from = 0, to = 1; from < members.length; from = to++) {
      while (to < members.length && isOn[to] === isOn[from]) to++;
      if (isOn[from]) continue;
      const fit = logistic(Math.max(...views.map((view) => this.logOdds(members.slice(from, to), view))));
      if (fit < (goesOn ? OFF_TOPIC : ON_TOPIC))
        found.push({ first: members[from]!, end: members[to - 1]! + 1, chance: 1 - fit });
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

import { type Document, offsets, type Span, whole } from "@ontopic/corpus";
import type { Lexicon } from "@ontopic/lexicon";
import { logistic, weigh } from "@ontopic/statistics/models";
import { whyUnscorable } from "@ontopic/text";
import type { Link } from "../content/content-words.js";
import { Sentences } from "../content/sentences.js";
import { topicsOf } from "../content/topics.js";
import type { OffTopicSentence, Topics } from "../findings.js";
import { type NamedValues, type TextModel, textModel } from "../fitted.js";
import { findSegments } from "../segments/find-segments.js";
import { Agreement, type AgreementShares } from "./agreement.js";

/** What `homogeneity` is computed from, and by which of its two models; or why it cannot be computed. */
export type Grounds = { model: "text" | "sentence"; evidence: NamedValues } | { model: null; reason: string };

/** With fewer sentences there is no majority to be off the topic of. */
const LEAST_FOR_OFF_TOPIC = 4;
/** A sentence is off topic if its chance of belonging is under this. */
const OFF_TOPIC = 0.4;
/** The homogeneity that the other sentences need for any to be off their topic. */
const HAS_A_TOPIC = 0.5;
const TOO_FEW_WORDS = "homogeneity needs two sentences with content words, or two such words that WordNet has.";

export const homogeneityOn = (grounds: Grounds, model: Pick<TextModel, "text" | "sentence">) =>
  grounds.model ? logistic(weigh(model[grounds.model], grounds.evidence)) : null;

/** How one document, or any span of it, sticks to a topic. Its sentences are read once, for all the questions. */
export class TextFocus {
  readonly sentences: Sentences;
  /** Why nothing can be said of the document, if that is so. */
  readonly unscorable: string | null;
  private readonly agreement: Agreement;

  constructor(
    lexicon: Lexicon,
    private readonly document: Document,
    { blend, links }: { blend?: AgreementShares; links?: readonly Link[] } = {},
  ) {
    this.sentences = new Sentences(lexicon, document, links);
    this.agreement = new Agreement(this.sentences, blend);
    this.unscorable = whyUnscorable(document, this.sentences.terms.words);
  }

  private get model(): TextModel {
    return textModel(this.sentences.lexicon.wordVectors);
  }

  grounds(span = whole(this.document)): Grounds {
    return this.unscorable ? { model: null, reason: this.unscorable } : this.groundsOf(this.sentences.distinct(span));
  }

  /** From 0 to 1; higher is more focused. Where it is null, the reason is added to `notes`. */
  homogeneity(span = whole(this.document), notes?: Set<string>): number | null {
    const grounds = this.grounds(span);
    if (!grounds.model) notes?.add(grounds.reason);
    return homogeneityOn(grounds, this.model);
  }

  topics(span = whole(this.document)): Topics {
    return topicsOf(this.sentences, this.unscorable ? [] : this.sentences.distinct(span));
  }

  /** For each sentence that can be judged, the grounds for thinking that it belongs with the rest. */
  belonging(): { sentence: number; evidence: NamedValues }[] {
    const members = this.unscorable ? [] : this.sentences.distinct(whole(this.document));
    if (members.length < LEAST_FOR_OFF_TOPIC) return [];
    return this.agreement.ofEach(members).map((evidence, place) => ({ sentence: members[place]!, evidence }));
  }

  /** The sentences that probably do not belong, in the order of the text. A text with no topic has none. */
  offTopic(): OffTopicSentence[] {
    const [strays, rest] = [[] as OffTopicSentence[], [] as number[]];
    for (const { sentence, evidence } of this.belonging()) {
      const fit = logistic(weigh(this.model.belonging, evidence));
      if (fit >= OFF_TOPIC) rest.push(sentence);
      else strays.push({ sentence, ...offsets(this.document, { first: sentence, end: sentence + 1 }), fit });
    }
    return strays.length > 0 && (homogeneityOn(this.groundsOf(rest), this.model) ?? 0) >= HAS_A_TOPIC ? strays : [];
  }

  /** The topic areas: as many as there seem to be, or `count`, but never more than there are sentences. */
  segments(count?: number): Span[] {
    return findSegments(this.sentences, count ?? (this.unscorable ? 1 : undefined));
  }

  private groundsOf(members: readonly number[]): Grounds {
    const { kept, neighbours } = this.agreement.withoutEchoes(members);
    if (kept.length > 1) return { model: "text", evidence: this.agreement.ofText(kept, neighbours) };
    const evidence = kept.length === 1 && this.agreement.ofSentence(kept[0]!);
    return evidence ? { model: "sentence", evidence } : { model: null, reason: TOO_FEW_WORDS };
  }
}

export const textFocus = (lexicon: Lexicon, document: Document): TextFocus => new TextFocus(lexicon, document);

/** From 0 to 100: the share of SemCor's texts that are less homogeneous. */
export function percentile({ wordVectors }: Lexicon, homogeneity: number): number {
  const { percentiles } = textModel(wordVectors);
  const above = percentiles.findIndex((value) => value >= homogeneity);
  return above < 0 ? 100 : above;
}

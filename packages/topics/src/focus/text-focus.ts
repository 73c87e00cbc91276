import { lazy } from "@ontopic/core";
import { type Document, offsets, type Span, whole } from "@ontopic/corpus";
import type { Lexicon } from "@ontopic/lexicon";
import { logistic, perceive, weigh } from "@ontopic/statistics/models";
import { whyUnscorable } from "@ontopic/text";
import type { Link } from "../content/content-words.js";
import { Role } from "../content/roles.js";
import { Sentences } from "../content/sentences.js";
import { topicsOf } from "../content/topics.js";
import type { OffTopicSentence, Part, Topics } from "../findings.js";
import { type NamedValues, strayModel, type TextModel, textModel } from "../fitted.js";
import { findSegments } from "../segments/find-segments.js";
import { Agreement } from "./agreement.js";
import { findStrays, type Stray } from "./strays.js";

/** What `homogeneity` is computed from, and by which of its two models; or why it cannot be computed. */
export type Grounds = { model: "text" | "sentence"; evidence: NamedValues } | { model: null; reason: string };

/** The homogeneity that the other sentences need for any to be off their topic. */
const HAS_A_TOPIC = 0.5;
/** Under this homogeneity a text may be in unrelated parts. In a longer text than this, seeking them would cost too much. */
const [MIXED, LONGEST_PARTED] = [0.6, 1000];
/** Times the root of the strays' share: a text with a digression of a fifth then stays in the band from 0.6 to 0.8. */
const STRAY_COST = 0.7;
const TOO_FEW_WORDS = "homogeneity needs two sentences with content words, or two such words that are known.";

export function homogeneityOn(grounds: Grounds, { text, sentence }: Pick<TextModel, "text" | "sentence">) {
  if (!grounds.model) return null;
  return logistic(grounds.model === "text" ? perceive(text, grounds.evidence) : weigh(sentence, grounds.evidence));
}

/** How one document, or any span of it, sticks to a topic. Its sentences are read once, for all the questions. */
export class TextFocus {
  readonly sentences: Sentences;
  /** Why nothing can be said of the document, if that is so. */
  readonly unscorable: string | null;
  private readonly agreement: Agreement;

  constructor(
    lexicon: Lexicon,
    private readonly document: Document,
    links?: readonly Link[],
  ) {
    this.sentences = new Sentences(lexicon, document, { links });
    this.agreement = new Agreement(this.sentences);
    this.unscorable = whyUnscorable(document, this.sentences.terms.words);
  }

  private get model(): TextModel {
    return textModel(this.sentences.lexicon.wordVectors);
  }

  grounds(span = whole(this.document)): Grounds {
    if (this.unscorable) return { model: null, reason: this.unscorable };
    return span.end - span.first < this.sentences.count
      ? this.groundsOf(this.sentences.distinct(span))
      : this.ofWhole();
  }

  private readonly ofWhole = lazy(() => this.groundsOf(this.sentences.distinct(whole(this.document))));

  /** From 0 to 1; higher is more focused. Where it is null, the reason is added to `notes`. */
  homogeneity(span = whole(this.document), notes?: Set<string>): number | null {
    const grounds = this.grounds(span);
    if (!grounds.model) notes?.add(grounds.reason);
    const plain = homogeneityOn(grounds, this.model);
    if (plain === null || span.end - span.first < this.sentences.count) return plain;
    // Means over pairs hardly feel a short stray in a long text, though a reader does.
    const { strays, rest, share } = this.withoutStrays();
    const chance = strays.reduce((most, stray) => Math.max(most, stray.chance), 0);
    return plain - chance * Math.max(0, plain - rest * (1 - STRAY_COST * Math.sqrt(share)));
  }

  topics(span = whole(this.document)): Topics {
    return topicsOf(this.sentences, this.unscorable ? [] : this.sentences.distinct(span));
  }

  /** The passages that probably do not belong, in the order of the text. A text with no topic has none. */
  strays(): Stray[] {
    return this.withoutStrays().strays;
  }

  /** Every sentence of those passages but their headings, tables and code. */
  offTopic(strays: readonly Stray[] = this.strays()): OffTopicSentence[] {
    return strays.flatMap(({ first, end, chance }) =>
      Array.from({ length: end - first }, (_, place) => first + place)
        .filter((sentence) => !(this.sentences.roles[sentence]! & Role.label))
        .map((sentence) => ({
          sentence,
          ...offsets(this.document, { first: sentence, end: sentence + 1 }),
          fit: 1 - chance,
        })),
    );
  }

  /** Its stretches on different subjects, if it is unfocused because it has several and not because it has none. */
  parts(): Part[] {
    if (this.sentences.count > LONGEST_PARTED || (this.homogeneity() ?? 1) >= MIXED) return [];
    if (this.strays().length > 0 && this.withoutStrays().rest >= MIXED) return [];
    const spans = this.segments();
    const tight = spans.filter((span) => (this.homogeneity(span) ?? 0) >= HAS_A_TOPIC);
    if (tight.length < Math.max(2, spans.length / 2)) return [];
    return spans.map((span) => ({ ...offsets(this.document, span), topics: this.topics(span) }));
  }

  /** The strays, their share of the text, and the homogeneity of the rest. */
  private readonly withoutStrays = lazy(() => {
    const { sentences } = this;
    const members = this.unscorable ? [] : sentences.distinct(whole(this.document));
    const strays = findStrays(sentences, members, strayModel(sentences));
    const kept = members.filter((sentence) => strays.every(({ first, end }) => sentence < first || sentence >= end));
    const rest = strays.length > 0 ? (homogeneityOn(this.groundsOf(kept), this.model) ?? 0) : 0;
    const share = 1 - kept.length / members.length;
    return rest >= HAS_A_TOPIC && share < 0.5 ? { strays, rest, share } : { strays: [], rest: 1, share: 0 };
  });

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

import { choose, firstWhere, lazy, OntopicError } from "@ontopic/core";
import type { LayoutBlock, Span } from "@ontopic/corpus";
import { fittedModel } from "@ontopic/vectors";
import type { Sentences } from "../content/sentences.js";
import { type Chances, cutChances, LEVELS, type Level, type SegmenterModel } from "./chances.js";
import { rankCuts, spansFrom } from "./cuts.js";
import { outlineOf } from "./outline.js";
import { type Place, placesOf } from "./places.js";
import type { Opening } from "./sizes.js";

export interface CutOptions {
  /** How many segments to make. Default: as many as the text seems to have. */
  segments?: number;
  /** Changes of subject only, or also the sections of one subject. Default: the coarsest that the text has. */
  level?: Level;
}

export const segmenterModel = fittedModel<SegmenterModel>(new URL("../../data/segmenter.json", import.meta.url));
const foreignModel = fittedModel<SegmenterModel>(new URL("../../data/foreign-segmenter.json", import.meta.url));

// These were chosen on a sixth of the fitting documents, Choi's sets 1 and 2, and every third clinical chapter.
/** How far a cut reaches for its neighbours' chances, as a share of the mean segment. */
const REACH = { subjects: 0.15, sections: 0.25 };
/** How sure the first change of subject must be, and what that falls toward: changes make further ones likelier. */
const [FIRST_CHANCE, LATER_CHANCE] = [0.75, 0.3];
/** What a section needs: of the chances that its cut pools, and of `near`. */
const [SECTION_CHANCE, NEAR_CHANCE] = [0.5, 0.53];
/** Lines that look like headings, but have no markup, must be so likely to open sections: on average, and each. */
const HEADING_CHANCE = { mean: 0.4, each: 0.1 };

/** A text with fewer sentences has no change of subject. */
const SHORTEST_CUT = 4;
/** Unless they are asked for, sections are sought only in a text of so many sentences, or of so many paragraphs or turns. */
const SECTIONED = { sentences: 30, blocks: 10 };
/** In sentences: a change of subject this near a heading is at the heading. */
const NEAR_HEADING = 2;
/** In sentences: between marked headings, a text has no sections but its author's, unless they are farther apart than this. */
const LONGEST_SECTION = 150;

/** What a cut costs for the kind of its place. The less likely a section is to open there, the more is added. */
const COSTS = { heading: 0.5, paragraph: 1, turn: 1, item: 2, table: 3, code: 3, sentence: 4, underHeading: 14 };
const [MOST_ADDED, AFTER_COLON] = [8, 5];

/** Where one document may be cut, and where it should be. */
export class Boundaries {
  private readonly places: Place[];
  private readonly chances: () => Chances;
  /** By sentence: where a segment that opens with it begins. One in a table or a link has no such place. */
  private readonly openers: (Place | undefined)[];
  private readonly isReadable: boolean;

  /** A text that the models cannot read is cut at its headings, and otherwise only where a count or a size demands it. */
  constructor(
    private readonly sentences: Sentences,
    {
      isReadable = true,
      cues = isReadable && !sentences.document.isForeign,
      model,
    }: { isReadable?: boolean; cues?: boolean; model?: SegmenterModel } = {},
  ) {
    const outline = outlineOf(sentences.document);
    this.isReadable = isReadable;
    this.places = placesOf(sentences.document, outline);
    this.openers = new Array(sentences.count).fill(undefined);
    for (const place of this.places) if (place.opensSentence) this.openers[place.sentence] = place;
    this.chances = lazy(() => {
      const shipped = sentences.document.isForeign ? foreignModel : segmenterModel;
      const chances = cutChances(sentences, outline, model ?? shipped(sentences.lexicon.wordVectors), cues);
      for (let sentence = 1; sentence < sentences.count; sentence++) {
        const place = this.openers[sentence];
        if (!place || this.isMarked(place.heading)) chances.subjects[sentence] = chances.sections[sentence] = 0;
      }
      return chances;
    });
  }

  /** In order. Given a number of `segments`, makes that many, as far as there are places for them. */
  cuts({ segments, level }: CutOptions = {}): Place[] {
    if (segments !== undefined && !(Number.isInteger(segments) && segments >= 1)) {
      throw new OntopicError("BAD_OPTION", `the number of segments must be a whole number from 1 up, not ${segments}`);
    }
    if (level !== undefined) choose("level", level, LEVELS);
    const cuts = segments ? this.surest(segments - 1, level) : this.atLevel(level);
    return [...new Set(cuts)].sort((a, b) => a.at - b.at);
  }

  /** The `wanted` cuts, or with `all` every place, each with the cost of cutting there. */
  openings(wanted: readonly Place[], all: boolean): Opening[] {
    const isWanted = new Set(wanted);
    return (all ? this.places : wanted).map((place) => {
      const { at, block, heading, opensSentence, sentence } = place;
      if (this.isHeading(heading)) return { at, cost: COSTS.underHeading, wanted: isWanted.has(place) };
      const chance = opensSentence ? this.chances().sections[sentence]! : 0;
      const kind = block?.kind === "heading" && !this.isHeading(block) ? "paragraph" : (block?.kind ?? "sentence");
      const added = kind === "heading" ? (block!.level ?? 1) / 4 : Math.min(MOST_ADDED, -Math.log(chance));
      const introduced = /:\s*$/.test(this.sentences.document.text.slice(Math.max(0, at - 8), at));
      return { at, cost: COSTS[kind] + added + (introduced ? AFTER_COLON : 0), wanted: isWanted.has(place) };
    });
  }

  private atLevel(level: Level | undefined): Place[] {
    const changes = this.changesOfSubject();
    if (level === "subjects" || (!level && changes.length > 0)) return changes;
    const { count, document } = this.sentences;
    const headings = this.headings();
    const outermost = headings.reduce((least, { block }) => Math.min(least, block!.level ?? 1), Infinity);
    const authors = level ? headings : headings.filter(({ block }) => (block!.level ?? 1) === outermost);
    const isLong = count >= SECTIONED.sentences || document.layout.length >= SECTIONED.blocks;
    if (!this.isReadable || count < SHORTEST_CUT || !(level || isLong)) return authors;
    const { sections, near } = this.chances();
    const marked = headings.filter(({ block }) => this.isMarked(block));
    const found = this.ranked(sections, REACH.sections).filter(({ place, chance }) => {
      if (chance <= SECTION_CHANCE || near[place.sentence]! <= NEAR_CHANCE) return false;
      if (this.isHeading(place.block) || this.isHeading(place.heading)) return false;
      const next = firstWhere(marked.length, (i) => marked[i]!.at > place.at);
      const length = (marked[next]?.sentence ?? count) - (marked[next - 1]?.sentence ?? 0);
      return marked.length === 0 || length > LONGEST_SECTION;
    });
    return [...changes, ...authors, ...found.map(({ place }) => place)];
  }

  private changesOfSubject(): Place[] {
    if (!this.isReadable || this.sentences.count < SHORTEST_CUT) return [];
    const ranked = this.ranked(this.chances().subjects, REACH.subjects);
    const needed = (made: number) => LATER_CHANCE + (FIRST_CHANCE - LATER_CHANCE) / (made + 1);
    const unsure = ranked.findIndex(({ chance }, made) => chance < needed(made));
    const headings = this.headings();
    return ranked.slice(0, unsure < 0 ? undefined : unsure).map(({ place }) => {
      if (place.block?.kind === "heading") return place;
      const heading =
        headings[firstWhere(headings.length, (i) => headings[i]!.sentence >= place.sentence - NEAR_HEADING)];
      return heading && heading.sentence <= place.sentence + NEAR_HEADING ? heading : place;
    });
  }

  /** A reader takes any short line over prose for a heading, even "Yeah." in a transcript without speakers. */
  readonly isHeading = (block: LayoutBlock | undefined): boolean =>
    block?.kind === "heading" && (this.isMarked(block) || this.trustsBareHeadings());

  private isMarked(block: LayoutBlock | undefined): boolean {
    const { text, prose } = this.sentences.document;
    return block?.kind === "heading" && [block.start, block.end - 1].some((at) => prose[at] !== text[at]);
  }

  private chanceAt({ sentence }: Place): number {
    return this.chances().sections[sentence] ?? 0;
  }

  private readonly trustsBareHeadings = lazy(() => {
    const bare = this.places.filter(
      ({ block, heading }) => block?.kind === "heading" && !heading && !this.isMarked(block),
    );
    return bare.reduce((sum, place) => sum + this.chanceAt(place), 0) >= HEADING_CHANCE.mean * bare.length;
  });

  /** The places before the headings that part the text. */
  private readonly headings = lazy(() =>
    this.places.filter(
      (place) =>
        this.isHeading(place.block) &&
        !this.isHeading(place.heading) &&
        (this.isMarked(place.block) || this.chanceAt(place) > HEADING_CHANCE.each),
    ),
  );

  /** The best `count` cuts, once the odds have been scaled so that about as many are expected. */
  private surest(count: number, level: Level | undefined): Place[] {
    if (count === 0 || this.sentences.count < 2) return [];
    const { subjects, sections } = this.chances();
    // The chances of subjects are the sharper, but have little to say once their own cuts are used up.
    const bySubject = level ? level === "subjects" : 2 * this.changesOfSubject().length >= count;
    const chances = bySubject ? subjects : sections.map((chance, i) => (chance + subjects[i]!) / 2);
    let scaled = chances;
    for (let logFactor = 0, step = 8; step > 0.05; step /= 2) {
      const factor = Math.exp(logFactor);
      scaled = chances.map((chance) => (factor * chance) / (1 + (factor - 1) * chance));
      logFactor += scaled.reduce((sum, chance) => sum + chance) < count ? step : -step;
    }
    return this.ranked(scaled, REACH.subjects)
      .slice(0, count)
      .map(({ place }) => place);
  }

  private ranked(chances: Float64Array, reach: number): { place: Place; chance: number }[] {
    return rankCuts(chances, reach)
      .filter(({ sentence }) => this.openers[sentence])
      .map(({ sentence, chance }) => ({ place: this.openers[sentence]!, chance }));
  }
}

/** The topic areas of a text, in sentences: as many as there seem to be, or `count`. */
export function findSegments(sentences: Sentences, count?: number): Span[] {
  const cuts = new Boundaries(sentences).cuts({ segments: count });
  return spansFrom(
    cuts.map(({ sentence }) => sentence),
    sentences.count,
  );
}

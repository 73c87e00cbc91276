import { Tag } from "@ontopic/corpus";
import { mix } from "./sense-traits.js";
import { plainProfile, type TokenProfile } from "./token-profile.js";

/** Stands beyond either end of the sentence. */
const EDGE = plainProfile(Tag.punctuation, 1);
/** Stands for a subject, object or verb that is not there. */
const NOTHING = plainProfile(Tag.other, 0, { category: 1 });
/** How many tokens away a subject, object or verb is looked for. */
const REACH = 6;
/** Content words up to this many tokens away count wherever they stand. */
const BAG_REACH = 8;
const BAG = -1;

const isNoun = (tag: number) => tag === Tag.noun || tag === Tag.properNoun;
const modifiesVerb = (tag: number) => tag === Tag.adverb || tag === Tag.particle;
const modifiesNoun = (tag: number) =>
  tag === Tag.determiner || tag === Tag.adjective || tag === Tag.number || modifiesVerb(tag);
const isLink = (tag: number) => tag === Tag.preposition || tag === Tag.conjunction || tag === Tag.auxiliary;

/** Describes how a word is used, as hashes: its neighbours, and its subject, object or governor by a shallow parse. */
export class CueReader {
  private cues: number[] = [];
  /** Numbers the kinds of cue, so that one word in two roles gives two cues. */
  private role = 0;
  private sentence: readonly TokenProfile[] = [];

  read(sentence: readonly TokenProfile[], place: number): number[] {
    this.sentence = sentence;
    this.cues = [];
    this.role = 0;
    this.add(mix(this.at(place).inflection, Number(this.at(place).capitalised && place > 0)));
    this.addNeighbours(place);
    this.addComplement(place);
    this.addGovernor(place);
    this.addVerb(place, -1);
    this.addVerb(place, 1);
    for (let other = place - BAG_REACH; other <= place + BAG_REACH; other++) {
      const { tag, word, family } = this.at(other);
      if (other !== place && tag <= Tag.adjective && family !== 0) this.cues.push(mix(BAG, word));
    }
    return this.cues;
  }

  private addNeighbours(place: number): void {
    for (let step = -1; step <= 1; step += 2) {
      const next = this.at(place + step);
      const second = this.at(place + 2 * step);
      this.add(next.word);
      this.add(next.tag + 1);
      this.add(next.genus);
      this.add(second.word);
      this.add(mix(next.shape, second.shape));
    }
    const left = this.at(place - 1);
    const right = this.at(place + 1);
    this.add(mix(left.shape, right.shape));
    this.add(mix(mix(left.tag, right.tag), this.at(place).inflection));
    this.add(mix(mix(right.tag, this.at(place + 2).tag), this.at(place + 3).tag));
  }

  /** The head of the phrase that follows: an object, a modified noun, or the object of a preposition. */
  private addComplement(place: number): void {
    const link = this.at(place + 1).tag === Tag.preposition ? this.at(place + 1).word : 0;
    const head = this.headFrom(link ? place + 2 : place + 1);
    this.addPartner(head === null ? NOTHING : this.at(head), link);
    this.add(head === null ? 0 : mix(link, this.at(head + 1).shape));
  }

  private headFrom(start: number): number | null {
    for (let place = start; place < start + REACH; place++) {
      const { tag } = this.at(place);
      const next = this.at(place + 1).tag;
      if (tag === Tag.pronoun || (isNoun(tag) && !isNoun(next) && next !== Tag.particle)) return place;
      if (!isNoun(tag) && !modifiesNoun(tag)) break;
    }
    return null;
  }

  /** What precedes the word's own phrase: its subject, the verb that takes it, or the noun that it hangs from. */
  private addGovernor(place: number): void {
    const isVerb = this.at(place).tag === Tag.verb;
    let auxiliary = 0;
    let before = place - 1;
    for (; before > place - REACH; before--) {
      const { tag, word } = this.at(before);
      if (isVerb && tag === Tag.auxiliary) auxiliary ||= word;
      else if (!(isVerb ? modifiesVerb(tag) : modifiesNoun(tag) || (isNoun(tag) && before === place - 1))) break;
    }
    const joint = this.at(before);
    this.add(mix(mix(joint.shape, auxiliary), isVerb ? this.at(place).inflection : 0));
    const governor = isLink(joint.tag) ? this.at(before - 1) : joint;
    const governs = governor.tag <= Tag.properNoun || governor.tag === Tag.pronoun;
    this.addPartner(governs ? governor : NOTHING, isLink(joint.tag) ? joint.word : auxiliary);
  }

  private addVerb(place: number, step: number): void {
    let verb = NOTHING;
    for (let distance = 1; distance <= REACH && verb === NOTHING; distance++) {
      const other = this.at(place + step * distance);
      if (other.tag === Tag.punctuation) break;
      if (other.tag === Tag.verb) verb = other;
    }
    this.add(verb.word);
    this.add(verb.family);
  }

  private addPartner({ word, category, family, genus }: TokenProfile, link: number): void {
    this.add(word);
    this.add(category);
    this.add(mix(category, link));
    this.add(family);
    this.add(genus);
  }

  private add(value: number): void {
    this.role++;
    if (value !== 0) this.cues.push(mix(this.role, value));
  }

  private at(place: number): TokenProfile {
    return place >= 0 && place < this.sentence.length ? this.sentence[place]! : EDGE;
  }
}

import { firstWhere, Lists, lazy, type SectionSource, StringTable } from "@ontopic/core";
import { packedId, packedSmall } from "./format.js";
import { PARTS_OF_SPEECH, type Pos, posIndex, type SenseId, type SynsetId, type WordId } from "./ids.js";
import { RELATIONS, type Relation } from "./relations.js";

export interface Pointer {
  relation: Relation;
  target: SynsetId;
  /** The two senses that a lexical pointer joins; null when it joins whole synsets. */
  from: SenseId | null;
  to: SenseId | null;
}

/** A compiled WordNet. Words and senses are read when it opens; the rest when first used. */
export class WordNet {
  private readonly lemmas: StringTable;
  /** The first sense of each word in each of the four parts of speech. */
  private readonly entries: Uint32Array;
  private readonly senseSynsets: Uint32Array;
  private readonly tagCounts: Uint16Array;
  private readonly synsetPos: Uint8Array;
  private readonly senseWords = lazy(() => this.file.section("senseWords", "u32"));
  private readonly keyIds = lazy(() => this.file.section("keyIds", "u16"));
  private readonly keyEndings = lazy(() => StringTable.read(this.file, "keyEndings"));
  private readonly offsets = lazy(() => this.file.section("offsets", "u32"));
  private readonly lexFiles = lazy(() => this.file.section("lexFiles", "u8"));
  private readonly instances = lazy(() => this.file.section("instances", "u8"));
  private readonly memberLists = lazy(() => Lists.read(this.file, "members"));
  private readonly spellings = lazy(() => StringTable.read(this.file, "spellings"));
  private readonly glosses = lazy(() => StringTable.read(this.file, "glosses"));
  private readonly pointerLists = lazy(() => Lists.read(this.file, "pointers"));
  private readonly pointerEnds = lazy(() => this.file.section("pointerEnds", "u16"));
  private readonly frameLists = lazy(() => Lists.read(this.file, "frames"));
  private readonly definitionLists = lazy(() => Lists.read(this.file, "glossWords"));
  private readonly exampleLists = lazy(() => Lists.read(this.file, "exampleWords"));

  constructor(
    private readonly file: SectionSource,
    /** Such as "3.1". */
    readonly version: string,
    /** Differs between any two WordNets: a key for caches. */
    readonly checksum: string,
  ) {
    this.lemmas = StringTable.read(file, "lemmas");
    this.entries = file.section("entries", "u32");
    this.senseSynsets = file.section("senseSynsets", "u32");
    this.tagCounts = file.section("tagCounts", "u16");
    this.synsetPos = file.section("synsetPos", "u8");
  }

  /** How many there are of each; ids run from 0. Words are in alphabetical order, synsets by part of speech. */
  get size(): { words: number; senses: number; synsets: number } {
    return { words: this.lemmas.size, senses: this.senseSynsets.length, synsets: this.synsetPos.length };
  }

  /** `lemma` exactly as WordNet lists it: lower case, with underscores. `Morphology` reads other forms. */
  word(lemma: string): WordId | null {
    return this.lemmas.find(lemma);
  }

  /** The lemmas that begin with `prefix`, in alphabetical order. */
  lemmasFrom(prefix: string): string[] {
    let low = firstWhere(this.lemmas.size, (word) => this.lemma(word) >= prefix);
    const found: string[] = [];
    while (low < this.lemmas.size && this.lemma(low).startsWith(prefix)) found.push(this.lemma(low++));
    return found;
  }

  lemma(word: WordId): string {
    return this.lemmas.get(word);
  }

  /** Meaningful only where `senseCount` is above 0. */
  firstSense(word: WordId, pos?: Pos): SenseId {
    return this.entries[4 * word + (pos ? posIndex(pos) : 0)]!;
  }

  senseCount(word: WordId, pos?: Pos): number {
    return this.entries[4 * word + (pos ? posIndex(pos) + 1 : 4)]! - this.firstSense(word, pos);
  }

  senses(word: WordId, pos?: Pos): SenseId[] {
    const senses: SenseId[] = [];
    for (let sense = this.firstSense(word, pos), left = this.senseCount(word, pos); left > 0; left--)
      senses.push(sense++);
    return senses;
  }

  /** The sum of the tag counts of the word's senses. */
  frequency(word: WordId, pos?: Pos): number {
    let sum = 0;
    const first = this.firstSense(word, pos);
    for (let i = this.senseCount(word, pos) - 1; i >= 0; i--) sum += this.tagCount(first + i);
    return sum;
  }

  /** The entropy, in bits, of the word's tag counts: 0 when one sense has them all, or none has any. */
  senseEntropy(word: WordId, pos?: Pos): number {
    const total = this.frequency(word, pos);
    let entropy = 0;
    for (const sense of this.senses(word, pos)) {
      const share = this.tagCount(sense) / total;
      if (share > 0) entropy -= share * Math.log2(share);
    }
    return entropy;
  }

  synsetOf(sense: SenseId): SynsetId {
    return this.senseSynsets[sense]!;
  }

  wordOf(sense: SenseId): WordId {
    return this.senseWords()[sense]!;
  }

  /** How often the sense was tagged in the semantic concordances. */
  tagCount(sense: SenseId): number {
    return this.tagCounts[sense]!;
  }

  senseKey(sense: SenseId): string {
    return `${this.lemma(this.wordOf(sense))}%${this.keyEndings().get(this.keyIds()[sense]!)}`;
  }

  senseByKey(key: string): SenseId | null {
    const cut = key.lastIndexOf("%");
    const word = cut < 0 ? null : this.word(key.slice(0, cut));
    if (word === null) return null;
    const ending = this.keyEndings().find(key.slice(cut + 1));
    return this.senses(word).find((sense) => this.keyIds()[sense] === ending) ?? null;
  }

  /** The lemma with its capitals, as this sense writes it. */
  spelling(sense: SenseId): string {
    const lemma = this.lemma(this.wordOf(sense));
    return this.synonyms(this.synsetOf(sense)).find((synonym) => synonym.toLowerCase() === lemma) ?? lemma;
  }

  /** Whether WordNet writes the sense with a capital anywhere in it. */
  isCapitalised(sense: SenseId): boolean {
    return this.spelling(sense) !== this.lemma(this.wordOf(sense));
  }

  /** The numbers of the generic sentence frames that a verb sense takes. */
  frames(sense: SenseId): Uint32Array {
    return this.frameLists().get(sense);
  }

  posOf(synset: SynsetId): Pos {
    return PARTS_OF_SPEECH[this.synsetPos[synset]!]!;
  }

  /** The synset's place in its data file. It differs between versions: join them on sense keys. */
  offset(synset: SynsetId): number {
    return this.offsets()[synset]!;
  }

  synsetAt(offset: number, pos: Pos): SynsetId | null {
    const [offsets, wanted] = [this.offsets(), posIndex(pos)];
    const order = (synset: SynsetId) => this.synsetPos[synset]! - wanted || offsets[synset]! - offset;
    const found = firstWhere(offsets.length, (synset) => order(synset) >= 0);
    return found < offsets.length && order(found) === 0 ? found : null;
  }

  /** The same synset in another version, joined on the first sense key that both have. */
  synsetIn(other: WordNet, synset: SynsetId): SynsetId | null {
    for (const sense of this.members(synset)) {
      const same = other.senseByKey(this.senseKey(sense));
      if (same !== null) return other.synsetOf(same);
    }
    return null;
  }

  /** The number of its lexicographer file, such as 5 for noun.animal. */
  lexFile(synset: SynsetId): number {
    return this.lexFiles()[synset]!;
  }

  /** Whether it names an individual, such as a person or a city. */
  isInstance(synset: SynsetId): boolean {
    return this.instances()[synset] === 1;
  }

  members(synset: SynsetId): Uint32Array {
    return this.memberLists().get(synset);
  }

  /** Its words as WordNet writes them, with capitals and underscores. */
  synonyms(synset: SynsetId): string[] {
    return this.spellings().get(synset).split(" ");
  }

  /** The definition followed by the quoted examples. */
  gloss(synset: SynsetId): string {
    return this.glosses().get(synset);
  }

  /** The gloss up to its first double quote. */
  definition(synset: SynsetId): string {
    const gloss = this.gloss(synset);
    const quote = gloss.indexOf('"');
    return quote < 0 ? gloss : gloss.slice(0, quote).replace(/[\s;:,(]+$/, "");
  }

  examples(synset: SynsetId): string[] {
    return Array.from(this.gloss(synset).matchAll(/"([^"]*)"/g), (match) => match[1]!);
  }

  /** The lemmas of the definition in order, without stop words. A multiword term is one word. */
  glossWords(synset: SynsetId): Uint32Array {
    return this.definitionLists().get(synset);
  }

  /** As `glossWords`, of the examples. */
  exampleWords(synset: SynsetId): Uint32Array {
    return this.exampleLists().get(synset);
  }

  /** The targets of the pointers from the synset or any of its words: of one relation, or of all. */
  related(synset: SynsetId, relation?: Relation): SynsetId[] {
    const { starts, items } = this.pointerLists();
    const targets: SynsetId[] = [];
    for (let i = starts[synset]!; i < starts[synset + 1]!; i++) {
      if (!relation || RELATIONS[packedSmall(items[i]!)] === relation) targets.push(packedId(items[i]!));
    }
    return targets;
  }

  pointers(synset: SynsetId): Pointer[] {
    const { starts, items } = this.pointerLists();
    const member = (of: SynsetId, place: number) => (place === 0 ? null : this.members(of)[place - 1]!);
    const pointers: Pointer[] = [];
    for (let i = starts[synset]!; i < starts[synset + 1]!; i++) {
      const [target, ends] = [packedId(items[i]!), this.pointerEnds()[i]!];
      const [from, to] = [member(synset, packedId(ends)), member(target, packedSmall(ends))];
      pointers.push({ relation: RELATIONS[packedSmall(items[i]!)]!, target, from, to });
    }
    return pointers;
  }
}

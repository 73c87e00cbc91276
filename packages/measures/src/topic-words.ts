import { lazy, OntopicError } from "@ontopic/core";
import { type Document, type Span, Tag, type Tokens } from "@ontopic/corpus";
import type { Lexicon, WordId } from "@ontopic/lexicon";
import { createTopicFilter, perLemma, type TopicFilter, wordIds } from "@ontopic/text";
import { MeasuredWord } from "./measured-word.js";
import type { Entry } from "./sample.js";

export const SENSE_CHOICES = ["all", "gold"] as const;
export type SenseChoice = (typeof SENSE_CHOICES)[number];

/** What the published measures read of a document. */
export type SensedTokens = Tokens & Pick<Document, "id" | "gold">;

/** A lemma with all its senses, and what the filter has said of it as a noun and as a verb. */
class FilteredWord extends MeasuredWord {
  topicNoun: boolean | undefined;
  topicVerb: boolean | undefined;
}

interface Reading {
  filter: TopicFilter;
  wordOf(lemma: string, word: WordId): FilteredWord;
}

/** A span whose topic words an experiment has chosen by a rule of its own. */
export interface FilteredSpan extends Span {
  topicTokens: number[];
}

/** The topic words of one document. The filter chooses them without senses, even where gold senses are then read. */
export class TopicWords {
  /** By vocabulary entry, as they are met. */
  private readonly words: (FilteredWord | undefined)[];

  constructor(
    private readonly lexicon: Lexicon,
    private readonly reading: Reading,
    private readonly document: SensedTokens,
    private readonly senses: SenseChoice,
    private readonly ids: readonly WordId[],
  ) {
    this.words = new Array(document.vocabulary.length);
    if (senses === "gold" && !document.gold?.size)
      throw new OntopicError("BAD_OPTION", `${document.id} has no gold senses, which only an annotated corpus gives`);
  }

  tokens(span: Span | FilteredSpan): number[] {
    if ("topicTokens" in span) return span.topicTokens;
    const { first, end } = span;
    const { sentences } = this.document;
    const tokens: number[] = [];
    for (let token = sentences[first]!; token < sentences[end]!; token++) if (this.isTopical(token)) tokens.push(token);
    return tokens;
  }

  private isTopical(token: number): boolean {
    const tag = this.document.tags[token];
    if (tag !== Tag.noun && tag !== Tag.properNoun && tag !== Tag.verb) return false;
    const word = this.wordAt(token);
    if (tag === Tag.verb) word.topicVerb ??= this.reading.filter(word.lemma, "v");
    else word.topicNoun ??= this.reading.filter(word.lemma, "n");
    return (tag === Tag.verb ? word.topicVerb : word.topicNoun)!;
  }

  /** The distinct lemmas of a span's topic words, in order of first appearance. */
  entries(span: Span): Entry[] {
    const { lemmas, tags } = this.document;
    const byLemma = new Map<number, Entry>();
    for (const token of this.tokens(span)) {
      let entry = byLemma.get(lemmas[token]!);
      if (!entry) {
        const word = this.wordAt(token);
        entry = { word: this.senses === "all" ? word : new MeasuredWord(word.lemma, []), count: 0, nouns: 0 };
        byLemma.set(lemmas[token]!, entry);
      }
      if (this.senses === "gold") entry.word = this.withGoldSenses(entry.word, token);
      if (tags[token] !== Tag.verb) entry.nouns++;
      entry.count++;
    }
    return [...byLemma.values()];
  }

  private wordAt(token: number): FilteredWord {
    const lemma = this.document.lemmas[token]!;
    this.words[lemma] ??= this.reading.wordOf(this.document.vocabulary[lemma]!, this.ids[lemma]!);
    return this.words[lemma];
  }

  /** SemCor tags a name with the sense of its kind, such as "person". That is no sense of the name, and is left out. */
  private withGoldSenses({ lemma, senses }: MeasuredWord, token: number): MeasuredWord {
    const keys = this.document.gold!.get(token)?.filter((key) => key.startsWith(`${lemma}%`)) ?? [];
    const own = keys.flatMap((key) => this.lexicon.wordnet.senseByKey(key) ?? []);
    return new MeasuredWord(lemma, [...new Set([...senses, ...own])]);
  }
}

/** `ids` are the document's `wordIds`, if they are at hand. */
export type TopicWordReader = (document: SensedTokens, senses?: SenseChoice, ids?: readonly WordId[]) => TopicWords;

export function topicWordReader(lexicon: Lexicon): TopicWordReader {
  const { wordnet } = lexicon;
  const reading = lazy(() => ({
    filter: createTopicFilter(lexicon),
    wordOf: perLemma(wordnet, (lemma, word) => new FilteredWord(lemma, word < 0 ? [] : wordnet.senses(word))),
  }));
  return (document, senses = "all", ids = wordIds(wordnet, document)) =>
    new TopicWords(lexicon, reading(), document, senses, ids);
}

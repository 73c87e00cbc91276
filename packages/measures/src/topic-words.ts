import { lazy, memoize, OntopicError } from "@ontopic/core";
import { type Document, type Span, Tag } from "@ontopic/corpus";
import type { Lexicon, SensedWord } from "@ontopic/lexicon";
import { createTopicFilter } from "@ontopic/text";
import type { Entry } from "./sample.js";

export const SENSE_CHOICES = ["all", "gold"] as const;
export type SenseChoice = (typeof SENSE_CHOICES)[number];

/** A lemma with all its senses, and what the filter says of it as a noun and as a verb. */
interface FilteredWord extends SensedWord {
  topicNoun: boolean;
  topicVerb: boolean;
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
    private readonly filtered: (lemma: string) => FilteredWord,
    private readonly document: Document,
    private readonly senses: SenseChoice,
  ) {
    this.words = new Array(document.vocabulary.length);
    if (senses === "gold" && !document.gold?.size)
      throw new OntopicError("BAD_OPTION", `${document.id} has no gold senses, which only an annotated corpus gives`);
  }

  tokens(span: Span | FilteredSpan): number[] {
    if ("topicTokens" in span) return span.topicTokens;
    const { first, end } = span;
    const { sentences, tags } = this.document;
    const tokens: number[] = [];
    for (let token = sentences[first]!; token < sentences[end]!; token++) {
      const isNoun = tags[token] === Tag.noun || tags[token] === Tag.properNoun;
      if (isNoun ? this.wordAt(token).topicNoun : tags[token] === Tag.verb && this.wordAt(token).topicVerb)
        tokens.push(token);
    }
    return tokens;
  }

  /** The distinct lemmas of a span's topic words, in order of first appearance. */
  entries(span: Span): Entry[] {
    const { lemmas, tags } = this.document;
    const byLemma = new Map<number, Entry>();
    for (const token of this.tokens(span)) {
      let entry = byLemma.get(lemmas[token]!);
      if (!entry) {
        const word = this.wordAt(token);
        entry = { word: this.senses === "all" ? word : { lemma: word.lemma, senses: [] }, count: 0, nouns: 0 };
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
    this.words[lemma] ??= this.filtered(this.document.vocabulary[lemma]!);
    return this.words[lemma];
  }

  /** SemCor tags a name with the sense of its kind, such as "person". That is no sense of the name, and is left out. */
  private withGoldSenses({ lemma, senses }: SensedWord, token: number): SensedWord {
    const keys = this.document.gold!.get(token)?.filter((key) => key.startsWith(`${lemma}%`)) ?? [];
    return {
      lemma,
      senses: [...new Set([...senses, ...keys.flatMap((key) => this.lexicon.wordnet.senseByKey(key) ?? [])])],
    };
  }
}

export type TopicWordReader = (document: Document, senses?: SenseChoice) => TopicWords;

export function topicWordReader(lexicon: Lexicon): TopicWordReader {
  const filter = lazy(() => createTopicFilter(lexicon));
  const filtered = memoize(30_000, (lemma: string): FilteredWord => {
    const word = lexicon.wordnet.word(lemma);
    const senses = word === null ? [] : lexicon.wordnet.senses(word);
    return { lemma, senses, topicNoun: filter()(lemma, "n"), topicVerb: filter()(lemma, "v") };
  });
  return (document, senses = "all") => new TopicWords(lexicon, filtered, document, senses);
}

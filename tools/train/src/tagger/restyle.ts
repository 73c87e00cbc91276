import type { Random } from "@ontopic/core";
import { Tag } from "@ontopic/corpus";
import type { Sentence } from "./sentences.js";

const STOP = { written: ".", tag: Tag.punctuation };
const COLON = { written: ":", tag: Tag.punctuation };
const isArticle = ({ written }: Sentence[number]) => /^(?:an?|the|his|their|its)$/i.test(written);
const inNounPhrase = ({ tag }: Sentence[number]) => tag === Tag.noun || tag === Tag.adjective;
const capitalised = (sentence: Sentence) =>
  sentence.map((word, i) =>
    i > 0 ? word : { ...word, written: word.written[0]!.toUpperCase() + word.written.slice(1) },
  );

function upToPunctuation(sentence: Sentence, start: number): Sentence {
  const length = sentence.slice(start).findIndex(({ tag }) => tag === Tag.punctuation);
  return sentence.slice(start, length < 0 ? undefined : start + length);
}

/** "They tried to open the door" gives "Open the door.", or as a recipe would have it, "Open door." */
function command(sentence: Sentence, random: Random): Sentence {
  const start = sentence.findIndex(
    ({ tag, written }, i) =>
      tag === Tag.verb &&
      !/^(?:be|have)$/.test(written) &&
      /^(?:to|will|would|should|must|can)$/.test(sentence[i - 1]?.written ?? ""),
  );
  const words = start < 0 ? [] : upToPunctuation(sentence, start);
  if (words.length < 2) return [];
  const [isTerse, end] = [random.next() < 0.6, random.next()];
  const kept = isTerse ? words.filter((word) => !isArticle(word)) : words;
  return capitalised(end < 0.1 ? kept : [...kept, end < 0.2 && !isTerse ? COLON : STOP]);
}

/** A noun phrase without its article, and perhaps the phrase after it. */
function heading(sentence: Sentence): Sentence {
  const start = sentence.findIndex((word, i) => i > 0 && inNounPhrase(word) && !inNounPhrase(sentence[i - 1]!));
  if (start < 0) return [];
  const rest = upToPunctuation(sentence, start);
  const end = rest.findIndex(
    (word) => !inNounPhrase(word) && !isArticle(word) && !/^(?:of|in|for|and)$/.test(word.written),
  );
  const words = end < 0 ? rest : rest.slice(0, end);
  return capitalised(words.slice(0, words.findLastIndex(({ tag }) => tag === Tag.noun) + 1));
}

function labelled(sentence: Sentence): Sentence {
  const label = heading(sentence);
  return label.length > 3 ? [] : [...label, COLON, ...sentence];
}

/** A statement that opens with a noun, and so looks like a command at first. */
function statement(sentence: Sentence): Sentence {
  const words = isArticle(sentence[0]!) ? sentence.slice(1) : sentence;
  return words[0]?.tag === Tag.noun ? capitalised(words) : [];
}

/** The first clause without its articles and auxiliaries, as a headline has it. */
const headline = (sentence: Sentence) =>
  capitalised(upToPunctuation(sentence, 0).filter((word) => !isArticle(word) && word.tag !== Tag.auxiliary));

/** As people type queries, and as speech is recognised. */
const careless = (sentence: Sentence) =>
  sentence
    .filter(({ tag }) => tag !== Tag.punctuation)
    .map((word) => ({ ...word, written: word.written.toLowerCase() }));

/** The styles that edited prose lacks, each with the share of sentences that is also shown in it. */
const STYLES = [
  [command, 0.5],
  [statement, 1],
  [heading, 0.3],
  [labelled, 0.06],
  [headline, 0.2],
  [careless, 0.12],
] as const;
/** The share of restyled sentences in which a noun or verb is swapped. */
const SWAPPED = 0.5;

/** Shows sentences in other styles. `twoWay` words are common nouns and verbs too, such as "season". */
export function restyler(twoWay: string[], random: Random): (sentence: Sentence) => Sentence[] {
  /** With such a word in it, only the context can tell the tag. */
  function swapped(sentence: Sentence): Sentence {
    const verb = sentence.findIndex(
      ({ tag, written }) => tag === Tag.verb && !/^(?:is|are|was|were|has|had)$/.test(written),
    );
    const at = verb > 0 && sentence.at(-1)!.tag !== Tag.punctuation && random.next() < 0.6 ? verb : 0;
    const { tag, written } = sentence[at] ?? STOP;
    if (tag !== Tag.noun && tag !== Tag.verb) return sentence;
    const isInflected = tag === Tag.verb ? at > 0 : written.endsWith("s");
    const word = twoWay[Math.floor(random.next() * twoWay.length)]!;
    return capitalised(sentence.with(at, { written: isInflected ? `${word}s` : word, tag }));
  }

  return (sentence) => {
    if (sentence.filter(({ tag }) => tag !== null).length < 2) return [];
    return STYLES.filter(([, share]) => random.next() < share).map(([style]) => {
      const restyled = style(sentence, random);
      return style !== careless && style !== labelled && random.next() < SWAPPED ? swapped(restyled) : restyled;
    });
  };
}

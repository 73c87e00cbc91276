import { logistic } from "@ontopic/statistics/models";
import type { FormReader } from "./form.js";
import { logOdds } from "./hashed-weights.js";
import { stopFeatures } from "./stop-model.js";
import { Gap, type Token } from "./token.js";

/** So many words without any punctuation may have lost their stops, and so many have, even if a stop follows. */
const [LONG_CLAUSE, LONGEST_CLAUSE] = [25, 70];
/** Between those lengths, it takes this many likely places to overrule a stop at the end. */
const LIKELY_PLACES = 3;
/** So many tokens are cut up, whatever punctuation they have. */
const LONGEST_SENTENCE = 150;
/** The bounds of a guessed sentence, in words. */
const [FEWEST_WORDS, MOST_WORDS] = [4, 40];
/** Added to the log odds of each cut. Chosen on Wikipedia and meetings, leaning to a cut too many, which costs less. */
const READINESS = 0.6;
/** A guessed sentence costs the square of its length over this. */
const EASY_LENGTH = 16;
/** Lines are sentences if a stop is this likely at their ends, on average. Wrapping gives about 0.07. */
const LINE_A_SENTENCE = 0.22;
/** A line under this share of the longest was ended on purpose. */
const SHORT_LINE = 0.7;

const BULLET = /^[-*•·–▪>]$/;
const UNFINISHED = /^(?:[,&(-]|an?|the|of|and|or|but|to|in|for|with|by|from|as|than|my|your|its|our|their)$/;

const cutAt = (tokens: Token[], cuts: number[]) => [0, ...cuts].map((start, i) => tokens.slice(start, cuts[i]));

function longestClause(tokens: Token[]): number {
  let clause = 0;
  let longest = 0;
  for (const { form } of tokens) {
    clause = form.isSpoken ? clause + 1 : /^[,;:]$/.test(form.key) ? 0 : clause;
    longest = Math.max(longest, clause);
  }
  return longest;
}

/** The cuts that give the highest total, with every piece within the bounds. `gains[i]` is for a cut before word `i`. */
function bestCuts(gains: number[]): number[] {
  const best = [0];
  const previous = [0];
  for (let end = 1; end <= gains.length; end++) {
    best[end] = -Infinity;
    for (let start = Math.max(0, end - MOST_WORDS); start <= end - FEWEST_WORDS; start++) {
      const total = best[start]! + (gains[end] ?? 0) - ((end - start) / EASY_LENGTH) ** 2;
      if (total <= best[end]!) continue;
      best[end] = total;
      previous[end] = start;
    }
  }
  const cuts: number[] = [];
  for (let at = previous[gains.length] ?? 0; at > 0; at = previous[at]!) cuts.push(at);
  return cuts.reverse();
}

/** Finds the sentences in text that has no stop inside: lists of lines, chats, captions and recognised speech. */
export class MissingStops {
  constructor(
    private readonly formOf: FormReader,
    private readonly weights: () => Int8Array,
  ) {}

  cut(tokens: Token[], endsWithStop: boolean): Token[][] {
    const isPunctuated = endsWithStop && !tokens.find(({ form }) => form.isSpoken)?.form.isLowerCase;
    const breaks: number[] = [];
    for (let at = 1; at < tokens.length; at++) if (tokens[at]!.gap === Gap.line) breaks.push(at);
    if (breaks.length === 0) return this.byLength(tokens, endsWithStop);
    return cutAt(tokens, this.lineCuts(tokens, breaks, isPunctuated)).flatMap((line) =>
      this.byLength(line, endsWithStop),
    );
  }

  /** The log odds that a sentence opens at each of the words. */
  private odds(words: Token[]): number[] {
    const forms = words.map(({ form }) => this.formOf(form.key));
    const weights = this.weights();
    return forms.map((_, at) => logOdds(weights, stopFeatures(forms, at)));
  }

  /** Those of the line breaks that end a sentence; the others are wrapping. */
  private lineCuts(tokens: Token[], breaks: number[], isPunctuated: boolean): number[] {
    const widths = cutAt(tokens, breaks).map((line) => line.at(-1)!.end - line[0]!.start);
    const widest = Math.max(...widths);
    const isShort = (line: number) => widths[line]! + tokens[breaks[line]!]!.form.key.length < SHORT_LINE * widest;
    const everyLine = !isPunctuated && this.isLineASentence(tokens, breaks);
    return breaks.filter((at, line) => {
      const [last, next] = [tokens[at - 1]!.form, tokens[at]!.form];
      if (BULLET.test(next.key) || (/^\d\d?$/.test(next.key) && /^[.)]$/.test(tokens[at + 1]?.form.key ?? "")))
        return !UNFINISHED.test(last.key) || last.key === ",";
      if (UNFINISHED.test(last.key)) return false;
      if (everyLine) return true;
      return next.capitalised && (isShort(line) || (next.isStopWord && next.key !== "i" && !last.isStopWord));
    });
  }

  private isLineASentence(tokens: Token[], breaks: number[]): boolean {
    const words = tokens.filter((token) => token.form.isSpoken || token.gap === Gap.line);
    const capitals = breaks.filter((at) => tokens[at]!.form.capitalised).length;
    if (2 * capitals > breaks.length && words.some(({ form }) => form.isLowerCase)) return true;
    const chances = this.odds(words)
      .filter((_, at) => at > 0 && words[at]!.gap === Gap.line)
      .map(logistic);
    return chances.reduce((sum, chance) => sum + chance, 0) > LINE_A_SENTENCE * chances.length;
  }

  private byLength(tokens: Token[], endsWithStop: boolean): Token[][] {
    if (tokens.length <= LONG_CLAUSE) return [tokens];
    const clause = longestClause(tokens);
    const isTooLong = clause > LONGEST_CLAUSE || tokens.length > LONGEST_SENTENCE;
    if (clause <= LONG_CLAUSE && !isTooLong) return [tokens];
    const words = [...tokens.keys()].filter((at) => tokens[at]!.form.isSpoken);
    // Rows of signs are cut as if they were words.
    const places = 3 * words.length < tokens.length ? [...tokens.keys()] : words;
    const allOdds = this.odds(places.map((at) => tokens[at]!));
    const likely = allOdds.filter((odds, i) => i > 0 && odds > 0).length;
    if (endsWithStop && !isTooLong && likely < LIKELY_PLACES) return [tokens];
    const gains = allOdds.map((odds, i) => {
      const { gap, form } = tokens[places[i]!]!;
      const isMarked =
        tokens[places[i]! - 1]?.form.key === ";" || (form.capitalised && form.isStopWord && form.key !== "i");
      return gap === Gap.none ? odds - 20 : odds + READINESS + (isMarked ? 3 : 0);
    });
    return cutAt(
      tokens,
      bestCuts(gains).map((word) => places[word]!),
    );
  }
}

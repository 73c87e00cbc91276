import { isAbbreviation } from "./abbreviations.js";
import type { Form, FormReader } from "./form.js";
import { Gap, type Token } from "./token.js";
import { NEGATED, partsOf, withoutFootnote } from "./word-parts.js";

const sticky = (...choices: string[]) => RegExp(choices.join("|"), "uy");
const { raw } = String;

// Every repetition is bounded, so that no input takes more than linear time.
const LONGEST_RUN = 80;
/** Readers pad a word with invisible characters where it had markup inside. */
const RUN = raw`[\p{L}\p{Nd}]\p{Cf}{0,400}(?:[\p{L}\p{Nd}\p{M}₀-₉]\p{Cf}{0,400}){0,${LONGEST_RUN}}`;
const NUMBERS = raw`\d{1,3}(?:[,–-] ?\d{1,3}){0,9}`;
const AFTER_YEAR = raw`(?<=\b(?:1[5-9]|20)\d\d\.)\d\d?\s{1,9}\p{Lu}`;
const JOINT = raw`[-‐‑'’ʼ&_@]\p{Cf}{0,9}|(?<=\d)[,:](?=\d)|(?<=\d|\b[A-Z])\.(?=\d)(?!${AFTER_YEAR})`;
const WORD = sticky(raw`${RUN}(?:(?:${JOINT})${RUN}){0,8}(?:(?:\+\+|(?<=\b[A-Za-z])#)(?![\p{L}+#]))?`);

/** What is no part of the wording: footnote marks, and the markup that is left in plain text. */
const MARK = sticky(
  raw`\[(?:\^[\w-]{1,30}|${NUMBERS}|[a-z]|[ivx]{2,4}|(?:note|nb|n) \d{1,3}|edit|sic|update|[a-z ]{1,30}(?: needed|\?))\]`,
  raw`(?<=[.,;!?\]])\[[a-z][a-z –-]{1,40}\](?!\()`,
  raw`(?<=\]):\s?${NUMBERS}(?=\s|$)`,
  raw`(?<=\p{L}[.!?]["”]?)\(${NUMBERS}\)`,
  raw`(?<![\p{L}\p{Nd})])\^\d{1,3}`,
  "[⁰¹²³⁴-⁹][⁰¹²³⁴-⁹⁻˒,]{0,20}(?<!,)|[†‡]",
  raw`(?<=[^\s*])\*{1,3}(?![\p{L}\p{Nd}*])|(?<![\p{L}\p{Nd}*])\*{1,3}(?=[^\s*])`,
  raw`~~|_{1,3}|(?<!\x60)\x60(?!\x60)`,
  raw`</?(?:a|b|i|u|p|br|em|strong|span|div|sup|sub|code)(?: [^<>]{0,300})?/?>|&(?:[a-z]{2,6}|#\d{2,5});`,
);
/** A footnote's bare number, as in "the trial.1 The jury". */
const NUMBER_MARK = sticky(
  raw`(?<=[\p{L}%)"”\d][.!?]["”’)]?)${NUMBERS}(?=\s{1,99}[^\s\p{Ll}]|\s{0,99}$|[\r\n\u2029])`,
  raw`(?<=\p{Ll}{3}[,;])${NUMBERS}(?= \p{Ll})`,
);
/** Tokens that are taken as they stand. */
const WHOLE = sticky(
  raw`(?:[a-z]{3,6}://|www\.)[^\s<>"\[\]]{0,2000}[\w/]`,
  raw`[\w.+-]{1,64}@[\w-]{1,63}(?:\.[a-z\d-]{2,63}){1,5}`,
  raw`(?:\p{L}\.){2,6}(?!\p{Ll})|(?:\p{L}\.){1,5}\p{L}(?![\p{L}\p{Nd}.])|Ph\.D\.?`,
  // A clitic that someone has already parted from its word.
  raw`(?<=\S )['’](?:s|re|m|ve|ll|d)(?![\p{L}\p{Nd}'’-])`,
);
const SIGN = sticky(raw`\.{2,80}|([=*#~+-])\1{1,200}|\x60\x60|''|(?<!\S)[:;]-?[()DP](?!\S)|[^]`);
/** The dot of ".NET" and ".htaccess". */
const LEADING_DOT = /(?<![^\s(/"“])\.(?=\p{L}{2})/uy;
/** A hyphen at the end of a line, or where a line ended before the text was copied. */
const BROKEN = /(?:[-‐]\p{Cf}{0,9}|(?<=\u00ad))(?:[^\S\n\u2029]{0,80}\n[^\S\n\u2029]{0,80}|[ \r])(?=\p{L})/uy;
const BEFORE_NUMBER = /\.\s{0,3}\d/y;
const IN_CODE = /\(|\.[a-z]{2}/y;
const BEFORE_NOT = / n['’]t/y;
const BLANK = /[\s\p{Cf}\p{Cc}]/u;

const isAsciiLetter = (code: number) => ((code | 0x20) - 0x61) >>> 0 < 26;

/** Most tokens are plain words before a space, or before a comma, a bracket or a quote, and need no pattern. */
function endsPlainly(text: string, end: number): boolean {
  const code = text.charCodeAt(end);
  return code === 0x20 || code === 0x2c || code === 0x29 || code === 0x22;
}

/** Reads a text's tokens, one at a time. */
export class Tokeniser {
  private at = 0;
  private gap: number = Gap.block;
  /** The later parts of a word that was divided, the next one last. */
  private readonly waiting: Token[] = [];
  private abbreviationEnd = -1;

  constructor(
    private readonly text: string,
    private readonly formOf: FormReader,
  ) {}

  next(): Token | undefined {
    if (this.waiting.length > 0) return this.waiting.pop();
    const { text } = this;
    while (this.at < text.length) {
      const start = this.at;
      const code = text.charCodeAt(start);
      if (code === 0x20) {
        this.gap ||= Gap.space;
        this.at++;
      } else if (isAsciiLetter(code)) {
        let end = start + 1;
        while (isAsciiLetter(text.charCodeAt(end)) && end - start < LONGEST_RUN) end++;
        if (endsPlainly(text, end)) return this.word(end);
        return text.startsWith(". ", end) ? this.wordInContext(start, end) : this.anyToken();
      } else if ((code === 0x2c || code === 0x2e) && text.charCodeAt(start + 1) === 0x20) {
        return this.take(start + 1);
      } else if (!this.skipBlank(code) && !this.skipMark()) {
        return this.anyToken();
      }
    }
    return undefined;
  }

  /** Where a match at `from` ends, or 0. */
  private match(pattern: RegExp, from = this.at): number {
    pattern.lastIndex = from;
    return pattern.test(this.text) ? pattern.lastIndex : 0;
  }

  private formAt(start: number, end: number): Form {
    if (end - start <= LONGEST_RUN) return this.formOf(this.text, start, end);
    return this.formOf(this.text.slice(start, end).replace(/\p{Cf}/gu, ""));
  }

  private take(end: number, form = this.formAt(this.at, end)): Token {
    const token = { start: this.at, end, gap: this.gap, form };
    this.at = end;
    this.gap = Gap.none;
    return token;
  }

  private skipBlank(code: number): boolean {
    const character = this.text[this.at]!;
    if (!BLANK.test(character)) return false;
    const endsLine = code === 0x0a || code === 0x2028 || (code === 0x0d && this.text[this.at + 1] !== "\n");
    if (code === 0x2029 || (endsLine && this.gap >= Gap.line)) this.gap = Gap.block;
    else if (endsLine) this.gap = Gap.line;
    else if (code !== 0x2060) this.gap ||= Gap.space;
    this.at++;
    return true;
  }

  private skipMark(): boolean {
    const end = this.match(MARK) || (this.at !== this.abbreviationEnd && this.match(NUMBER_MARK));
    if (end) this.at = end;
    return Boolean(end);
  }

  private anyToken(): Token {
    const whole = this.match(WHOLE);
    if (whole) return this.take(whole);
    const first = this.match(LEADING_DOT) || this.at;
    const end = this.match(WORD, first);
    if (!end || (first > this.at && this.formAt(first, end).isStopWord)) return this.take(this.match(SIGN));
    return this.wordInContext(first, end);
  }

  /** A word may go on after a stop or a hyphen. `first` is after any leading dot. */
  private wordInContext(first: number, end: number): Token {
    const form = this.formAt(first, end);
    if (this.text[end] === "." && this.text[end + 1] !== "." && this.keepsStop(form, end)) {
      this.abbreviationEnd = end + 1;
      return this.take(end + 1);
    }
    const joined = this.joinBrokenWord(form, end);
    if (joined) return joined;
    for (let parts = 0, next = end; next && parts < 8; parts++) {
      end = next;
      next = this.text[end] === "." ? this.restOfName(form, end) : 0;
    }
    const word = form.usualPos < 0 && /[.,;]/.test(this.text[end] ?? "") && withoutFootnote(form.key, this.formOf);
    return word && !form.capitalised ? this.take(end, this.formOf(word)) : this.word(end);
  }

  /** An initial keeps its stop too. */
  private keepsStop({ key, capitalised }: Form, end: number): boolean {
    if (key.length === 1 && capitalised) return key !== "i" && !/\p{Ll}/u.test(this.text[end + 1] ?? "");
    return isAbbreviation(key, capitalised, this.match(BEFORE_NUMBER, end) > 0);
  }

  /** Where a name such as "node.js" ends, if the dot at `dot` is not a stop whose space is missing; else 0. */
  private restOfName(left: Form, dot: number): number {
    const end = /\p{L}/u.test(this.text[dot + 1] ?? "") ? this.match(WORD, dot + 1) : 0;
    if (!end) return 0;
    const written = /^[^'’]*/.exec(this.text.slice(dot + 1, end))![0];
    const right = this.formOf(written);
    if (this.match(IN_CODE, end)) return end;
    if (right.isStopWord) return right.capitalised || left.isCommon || left.isStopWord || !left.isWord ? 0 : end;
    if (/^\p{Lu}\p{Ll}*$/u.test(written)) return left.capitalised && !left.isName && !left.isStopWord ? end : 0;
    return left.isCommon && right.isCommon && written.length > 3 ? 0 : end;
  }

  /** "pa-⏎tient" is one word, and "well-⏎known" keeps its hyphen. */
  private joinBrokenWord(left: Form, leftEnd: number): Token | null {
    const start = left.isWord && this.match(BROKEN, leftEnd);
    if (!start) return null;
    const end = this.match(WORD, start);
    const [first, second] = [this.text.slice(this.at, leftEnd), this.text.slice(start, end)];
    const [solid, right] = [this.formOf(first + second), this.formOf(second)];
    const isKnown = (form: Form) => form.usualPos >= 0 || form.isStopWord;
    const hyphenated = this.formOf(`${first}-${second}`);
    if (!/[\r\n]/.test(this.text.slice(leftEnd, start)))
      return isKnown(solid) && !right.isStopWord ? this.take(end, solid) : null;
    if (isKnown(solid) || isKnown(hyphenated)) return this.take(end, isKnown(solid) ? solid : hyphenated);
    if (right.isStopWord || right.capitalised !== /\p{Lu}$/u.test(first) || (isKnown(left) && isKnown(right)))
      return null;
    // A clitic or a further part of a compound is left for the next token.
    const own = /^[\p{L}\p{M}]*/u.exec(second)![0];
    return this.take(start + own.length, this.formOf(first + own));
  }

  private word(end: number): Token {
    const form = this.formAt(this.at, end);
    if (!form.mayDivide) {
      const verb = form.key.length < 4 && this.match(BEFORE_NOT, end) && NEGATED.get(form.key);
      return this.take(end, verb ? this.formOf(verb) : form);
    }
    const parts = partsOf(this.text.slice(this.at, end), form, this.formOf);
    if (!parts) return this.take(end, form);
    const tokens = parts.map((part) => this.take(this.at + part.length, part.form));
    this.waiting.push(...tokens.reverse());
    return this.waiting.pop()!;
  }
}

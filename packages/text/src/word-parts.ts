import type { Form, FormReader } from "./form.js";

/** A stretch of a written word, and the word that it stands for. */
export interface Part {
  length: number;
  form: Form;
}

const CLITIC = /(?<=.)(?:n['’ʼ]\p{Cf}*t|['’ʼ]\p{Cf}*(?:s|re|m|ve|ll|d))$/iu;
/** What is left of a verb before "n't". */
export const NEGATED: ReadonlyMap<string, string> = new Map(
  Object.entries({ ca: "can", wo: "will", sha: "shall", ai: "is" }),
);
/** Contractions as people type and say them, each as its two parts: as written, and as meant if that differs. */
const RUN_TOGETHER = new Map(
  [
    ..."do does did is are was were has have had could would should ca=can wo=will ai=is"
      .split(" ")
      .map((verb) => `${verb} nt=n't`),
    ...["can not", "gon=going na=to", "wan=want na=to", "got ta=to", "lem=let me", "gim=give me", "let 's=us"],
    ...["i m='m", "i ve='ve", "you re='re", "they re='re", "that s='s", "what s='s", "there s='s"],
  ].map((entry) => {
    const parts = entry.split(" ").map((part) => part.split("="));
    return [parts.map(([written]) => written).join(""), parts];
  }),
);

export const isRunTogether = (key: string): boolean => RUN_TOGETHER.has(key);

/** A name and its number ("COVID-19", "utf-8"), a letter and its word ("k-means"), a word, or a joining sign. */
const COMPOUND_PART =
  /(?:\p{Lu}[^-‐‑_]*|(?!mid|pre|top)\p{Ll}{1,3}|covid)[-‐‑]\d[^-‐‑_]*|^\p{L}[-‐‑]\p{L}{3,}|[^-‐‑_]+|./gu;
/** A footnote's number before the stop, as in "the trial12." The sizes of machine words make names: "base64". */
const NUMBERED = /^(\p{Ll}{4,})(?!8$|16$|32$|64$)\d{1,2}$/u;

/** The parts of a contraction, or of a compound that WordNet lacks. Null for a word that stays whole. */
export function partsOf(written: string, form: Form, formOf: FormReader): Part[] | null {
  const whole = (part: string, meant = part): Part => ({ length: part.length, form: formOf(meant) });
  const divided = (part: string) => partsOf(part, formOf(part), formOf) ?? [whole(part)];
  const together = RUN_TOGETHER.get(form.key);
  if (together && !/^\p{Lu}{2,3}$/u.test(written)) {
    const [[first, firstMeant], [second, secondMeant = second]] = together as [[string, string?], [string, string?]];
    return [whole(written.slice(0, first.length), firstMeant), whole(written.slice(first.length), secondMeant)];
  }
  if (/[/@]/.test(written)) return null;
  const clitic = CLITIC.exec(written);
  if (clitic) {
    const host = written.slice(0, clitic.index);
    // WordNet lists "Alzheimer's", but also "men's", for a toilet.
    if (form.isName) return null;
    const verb = /^n/i.test(clitic[0]) ? NEGATED.get(host.toLowerCase()) : undefined;
    return [...(verb ? [whole(host, verb)] : divided(host)), whole(clitic[0])];
  }
  if (form.usualPos >= 0) return null;
  const parts = written.match(COMPOUND_PART)!;
  return parts.length > 1 ? parts.flatMap(divided) : null;
}

/** The word before a footnote's number, if that is what `written` is. */
export function withoutFootnote(written: string, formOf: FormReader): string | null {
  const word = NUMBERED.exec(written)?.[1];
  return word && formOf(word).isCommon ? word : null;
}

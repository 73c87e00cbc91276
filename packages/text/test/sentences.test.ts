import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { contentOf, lemmasOf, sentences, tag } from "./tagging.js";

const PLAIN = [
  "The judge opened the trial",
  "The jury heard the witness",
  "The lawyer questioned the defendant",
  "The court gave its verdict",
  "The baker kneaded the dough",
  "Yeast made the bread rise",
  "The oven browned the crust",
  "The loaf needs flour and salt",
];
const ending = (end) => PLAIN.map((sentence, i) => sentence + end.replaceAll("1", String(i + 1))).join("");
const CONTROL = tag(ending(". "));
const wordsBySentence = (text) => sentences(text).map((sentence) => sentence.toLowerCase().replace(/\s+/g, " "));

test.each([
  ".[1] ",
  "[1]. ",
  " [1]. ",
  ". [1] ",
  ".[1][12] ",
  ".[1, 2] ",
  ".[1–9] ",
  ".[1]: 23 ",
  ".[^1] ",
  ".[a] ",
  ".[note 1] ",
  ".[citation needed] ",
  ".[according to whom?] ",
  ".[failed verification] ",
  ".1 ",
  ".1,12 ",
  ".1\n",
  ".(1) ",
  ".² ",
  "¹². ",
  ".† ",
  ".* ",
  ".<br /><br />",
  ".&nbsp;",
  ".[1]",
  ".",
])("sentences that end in %j give the same tokens", (end) => {
  const document = tag(ending(end));
  expect(lemmasOf(document)).toEqual(lemmasOf(CONTROL));
  expect(document.sentences).toEqual(CONTROL.sentences);
});

test.each([
  "See No. 5 for details.|Ask the Dept. of Health.|Go to the Dept. & Admin. wing.",
  "We chose plan B.|Costs rose.",
  "Take vitamin C.|Oranges have it.",
  "Mary B. Baker met J. R. Field on Main St.|They left at 5 p.m.|Nobody saw Prof. Lee of the U.S. Army.",
  "See Fig. 2 and pp. 3-4, e.g. The Times.|He said no.|We ate a fig.|Then we left.",
  "It grew by 2.5 in 1999.|Version 3.1 followed.",
  "1. Open the file.|2. Save it.",
  "i like it.|it works!|really?",
  "It was late...|We left... and slept.",
  "Shopping|- two loaves|- milk",
  "How do I sort a list|Merging branches in Subversion|Excel macro to copy rows",
])("%j is cut at the bars", (text) => {
  const expected = text.split("|");
  expect(sentences(expected.join(/[.!?]\|/.test(text) ? " " : "\n"))).toEqual(expected);
});

test("lines without stops are sentences", () => {
  const lines = PLAIN.map((sentence) => sentence.toLowerCase());
  expect(sentences(lines.join("\n"))).toEqual(lines);
  expect(sentences(PLAIN.join("\r\n"))).toEqual(PLAIN);
});

const NEWSLETTER = readFileSync(new URL("../../../samples/texts/newsletter.txt", import.meta.url), "utf8");
const oneLine = NEWSLETTER.replace(/\s+/g, " ").trim();
const wrap = (text, width) => text.replace(RegExp(`(.{1,${width}})(?: |$)`, "g"), "$1\n");

test("wrapping at any width changes no sentence, with stops or without", () => {
  const speech = oneLine.toLowerCase().replace(/[.,]/g, "");
  for (const width of [32, 42, 60, 72, 80, 120]) {
    expect(wordsBySentence(wrap(oneLine, width))).toEqual(wordsBySentence(oneLine));
    expect(wordsBySentence(wrap(speech, width))).toEqual(wordsBySentence(speech));
  }
});

test("speech without stops is cut, where its subject changes among other places", () => {
  for (const end of ["", "."])
    expect(sentences(PLAIN.join(" ").toLowerCase() + end)).toContainEqual(expect.stringMatching(/^the baker/));
  const openings = sentences(oneLine.toLowerCase().replace(/[.,]/g, "")).map((sentence) => sentence.slice(0, 10));
  expect(openings).toEqual(expect.arrayContaining(["the footba", "the clinic", "the bank h"]));
});

test("a long sentence with a capital and a stop stays whole", () => {
  const long =
    "The committee that the governor appointed in the spring of last year has now published a long report on the " +
    "state of the roads and bridges in the northern half of the county.";
  expect(sentences(long)).toEqual([long]);
});

test.each([
  ["The pa-\ntient had an injec-\r\ntion at the hos- pital.", "The patient had an injection at the hospital."],
  ["The pa\u00ad\ntient runs Kuber-\n  netes.", "The patient runs Kubernetes."],
  ["A well-\nknown oak-\nlined road.", "A well-known oak-lined road."],
  ["The **interest** *rate* on the _loan_ is `low`.", "The interest rate on the loan is low."],
  ["The trial12, and the verdict,3 were fair.", "The trial, and the verdict, were fair."],
  ["He can't go and won't stay; I cannot tell.", "He can not go and will not stay; I can not tell."],
  ["He ca n't go , and I 'm late .", "He can't go, and I'm late."],
  ["i dont know, he cant swim", "i don't know, he can't swim"],
])("%j reads as %j", (text, clean) => {
  expect(lemmasOf(tag(text))).toEqual(lemmasOf(tag(clean)));
});

test.each(["c++", "C#", "node.js", ".NET", "ASP.NET", "iOS", "ios", "COVID-19", "GPT-4", "utf-8", "H.264", "base64"])(
  "%s is one word, with its own lemma",
  (name) => {
    for (const after of [" daily.", ".", ", daily."])
      expect(contentOf(tag(`We study ${name}${after}`)).slice(0, 2)).toEqual(["study", name.toLowerCase()]);
  },
);

test("pieces of contractions and the sounds of speech are no content words", () => {
  expect(contentOf(tag("Um, er, the script can't run, and uh it won't load."))).toEqual([
    "script",
    "not",
    "run",
    "not",
    "load",
  ]);
});

test("no letter outside a mark is lost, and no sentence is endless", () => {
  const piece = fc.constantFrom(..." |\n|.|. |-|-\n|'s|n't|ca|the|The|Mr|B|node|js|7|,|#|++|é|cant".split("|"));
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 400, size: "max" }), (text) => {
      const { starts, ends, sentences } = tag(text);
      const letters = (written) => written.replace(/\P{L}/gu, "");
      expect(letters(Array.from(starts, (start, i) => text.slice(start, ends[i])).join(""))).toBe(letters(text));
      expect(sentences.every((first, i) => i === 0 || first - sentences[i - 1] <= 150)).toBe(true);
    }),
    { numRuns: 200, seed: 1 },
  );
});

import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { lemmaAnalyzer, openLexicon } from "../dist/index.js";

const lexicon = await openLexicon();
const analyzer = lemmaAnalyzer(lexicon);
const words = (text) => analyzer.analyze(text).join(" ");

test.each([
  ["C, C++, C# and F#.", "c c++ c# and f#"],
  ["C/C++; (c#) C++11 C#.NET", "c c++ c# c++ 11 c# .net"],
  ["Node.js, node, ASP.NET, .NET and the net.", "node.js node asp.net .net and the net"],
  ["AT&T's R&D; Disney+ and g++", "at&t s r&d disney+ and g++"],
  ["iOS Io AWS SMS TLS DOS HTTPS HTTP AIDS 80s", "ios io aws sms tls dos https http aids 80s"],
  ["CPUs URLs PCs ads went banks", "cpu url pc ad go bank"],
  [
    "It ended.Network down...net gain: a+b, issue#4, salt&pepper",
    "it end network down net gain a b issue 4 salt pepper",
  ],
  ["Ångström C++ Привет C#", "angstrom c++ привет c#"],
])("%s is read as %s", (text, expected) => expect(words(text)).toBe(expected));

test("a text's words are those of its pieces, so a query matches wherever it is written", () => {
  const piece = fc.array(fc.constantFrom(..."ac1+#.&-'éж—", "js", "net", "ios")).map((parts) => parts.join(""));
  fc.assert(
    fc.property(piece, piece, (a, b) => {
      expect(analyzer.analyze(`${a} ${b}`)).toEqual([...analyzer.analyze(a), ...analyzer.analyze(b)]);
    }),
    { numRuns: 2000 },
  );
});

// A change here, even through morphology or the stop words, changes the counts of users' stored indexes.
test.each([
  [1, analyzer.earlier, "d32dd842c494dde0"],
  [2, analyzer, "cb6ad24a52e67aa3"],
])("version %i gives the words that it was published with", (version, { analyze, ...rest }, digest) => {
  const hash = createHash("sha256");
  const { wordnet } = lexicon;
  for (let synset = 0; synset < wordnet.size.synsets; synset += 4)
    hash.update(analyze(wordnet.gloss(synset)).join(" "));
  expect([rest.version, hash.digest("hex").slice(0, 16)]).toEqual([version, digest]);
});

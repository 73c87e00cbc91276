import { describe, expect, it } from "vitest";
import { dot, openLexicon } from "../dist/index.js";

const { wordnet, vectors, wordVectors, domains } = await openLexicon();
const [RIVER_BANK, MONEY_BANK] = ["bank%1:17:01::", "bank%1:14:00::"].map((key) => wordnet.senseByKey(key));

describe("WordNet's own vectors", () => {
  const of = (lemma) => vectors.word(wordnet.word(lemma));

  it("have unit length, for a stored word, a composed one and a sense", () => {
    for (const vector of [of("dog"), of("zymurgy"), vectors.sense(RIVER_BANK)])
      expect(dot(vector, vector)).toBeCloseTo(1, 5);
  });

  it("tell a word's senses apart", () => {
    expect(dot(vectors.sense(RIVER_BANK), of("river"))).toBeGreaterThan(dot(vectors.sense(MONEY_BANK), of("river")));
    expect(dot(vectors.sense(MONEY_BANK), of("loan"))).toBeGreaterThan(dot(vectors.sense(RIVER_BANK), of("loan")));
  });
});

describe("the word table with WordNet", () => {
  const near = (a, word) => dot(a.vector, wordVectors.of(word).vector);

  it("reads an irregular form as its lemma, and a rare word through its gloss", () => {
    expect(wordVectors.of("geese")).toBe(wordVectors.of("goose"));
    expect(near(wordVectors.of("zymurgy"), "brewing")).toBeGreaterThan(0.5);
  });

  it("has a word's older senses and its newer use", () => {
    expect(near(wordVectors.sense(RIVER_BANK), "river")).toBeGreaterThan(
      near(wordVectors.sense(MONEY_BANK), "river") + 0.2,
    );
    expect(near(wordVectors.sense(wordnet.senseByKey("apple%1:13:00::")), "pear")).toBeGreaterThan(0.3);
    expect(near(wordVectors.newerUse("rust"), "compiler")).toBeGreaterThan(0.3);
    expect(wordVectors.newerUse("volcano")).toBeNull();
  });
});

describe("the built-in domains", () => {
  const labelsOf = (sense) => Array.from(domains.of(wordnet.synsetOf(sense)), (label) => domains.names[label]);

  it("label a sense by its field", () => {
    expect(labelsOf(MONEY_BANK)).toContain("banking");
    expect(labelsOf(wordnet.senseByKey("violin%1:06:00::"))).toContain("music");
    expect(domains.isFactotum(wordnet.synsetOf(wordnet.firstSense(wordnet.word("entity"))))).toBe(true);
  });

  it("form the hierarchy of WordNet Domains", () => {
    expect(domains.names[domains.parent(domains.names.indexOf("banking"))]).toBe("finance");
  });
});

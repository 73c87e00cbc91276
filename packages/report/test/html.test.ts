import fc from "fast-check";
import { parseHTML } from "linkedom";
import { describe, expect, it } from "vitest";
import { renderPage } from "../dist/html/index.js";
import { listOf, MARKUP, PAGES, SCORE, scored, sourceOf, TEXT } from "./results.js";

const texts = (source: string, selector: string): string[] =>
  Array.from(parseHTML(source).document.querySelectorAll(selector), (element) => element.textContent.trim());

describe("pages", () => {
  it("show all of a text once and in order, wherever blocks and marks fall", async () => {
    const text = fc.string({ unit: fc.constantFrom(..."ab <&\n"), minLength: 30, maxLength: 30 });
    const extents = fc
      .uniqueArray(fc.nat(30), { maxLength: 10 })
      .map((cuts) => cuts.sort((a, b) => a - b))
      .map((cuts) => cuts.flatMap((end, i) => (i % 2 === 1 ? [{ start: cuts[i - 1]!, end }] : [])));
    const property = fc.asyncProperty(text, extents, extents, extents, async (text, spans, sentences, words) => {
      const chains = [{ score: 1, words: words.map((word) => ({ ...word, lemma: "a" })) }];
      const blocks = spans.map((span) => ({ ...SCORE.blocks[0]!, ...span, chains }));
      const offTopic = sentences.map((sentence) => ({ ...sentence, sentence: 0, fit: 0 }));
      const page = await renderPage("score", [{ result: { ...SCORE, blocks, offTopic }, text }]);
      const letters = (parts: string[]) => parts.join("").replace(/\s/g, "");
      expect(letters(texts(page, ".prose"))).toBe(letters([text]));
      expect(letters(texts(page, ".prose mark"))).toBe(
        letters(sentences.map(({ start, end }) => text.slice(start, end))),
      );
    });
    await fc.assert(property);
  });

  it.each(["markdown", "html"] as const)(
    "show every letter of any %s, and leave black just what is scored",
    async (markup) => {
      const pieces = {
        markdown: ["# ", "word", " ", "\n", "\n\n", "`code`", "```\n", "- ", "[link](url)", "*", "| a | b |\n|-|-|\n"],
        html: [
          "<p>",
          "</p>",
          "word",
          " ",
          "<h2>",
          "<code>code</code>",
          "<b>",
          "</b>",
          "<br>",
          "<pre>",
          "<table><td>",
          "<td>",
        ],
      }[markup];
      const letters = (text: string) => text.replace(/\P{L}/gu, "");
      const property = fc.asyncProperty(fc.array(fc.constantFrom(...pieces), { maxLength: 25 }), async (parts) => {
        const source = await sourceOf(parts.join(""), markup);
        const page = await renderPage("score", [{ result: scored({}), ...source }]);
        const own = markup === "html" ? source.text.replace(/<.*?>/g, "") : source.text;
        expect(letters(texts(page, ".prose").join(""))).toBe(letters(own));
        const black = page.replace(/<span class="unscored">[^<]*<\/span>/g, "");
        expect(letters(texts(black, ".prose").join(""))).toBe(letters(source.prose));
      });
      await fc.assert(property, { seed: 1, numRuns: 150 });
    },
  );

  it("keep inline code, words split by markup, and headings", async () => {
    const text = "<h1>Bread</h1><script>let x</script><p>The <b>baker</b>'s <code>a&lt;b</code> loaf &amp; bun.</p>";
    const page = await renderPage("score", [{ result: scored({}), ...(await sourceOf(text, "html")) }]);
    expect(texts(page, ".prose p")).toEqual(["Bread", "The baker's a<b loaf & bun."]);
    expect(texts(page, ".prose :is([role=heading], .unscored)")).toEqual(["Bread", "a<b"]);
  });

  it("list the worst first, with ids, and mark the poor ones", async () => {
    const lists = [0.9, null, 0.2, 0.7].map((homogeneity, id) =>
      listOf({ cat: 0.8, dog: 0.8 }, { id: `${id}`, homogeneity }),
    );
    const page = await renderPage(
      "group",
      lists.map((result) => ({ result })),
    );
    expect(texts(page, "#overview .id")).toEqual(["2", "3", "0", "1"]);
    expect(texts(page, "#overview .poor .id")).toEqual(["2"]);
    expect(texts(page, "main .chip.alert")).toEqual([]);
  });

  it("cut a text at its segments' starts", async () => {
    expect(texts(await PAGES.segment(), ".passage .prose")).toEqual(TEXT.split("\n\n"));
  });

  it("put a group's best word first, in its list and its map", async () => {
    const page = await PAGES.group();
    expect(texts(page, "#r1 .data td:first-child")).toEqual(["judge", "jury", "banana stray", `${MARKUP} unknown`]);
    expect(texts(page, "#r1 .heat tbody tr")).toEqual(["judge0.800.15", "jury0.800.05", "banana0.150.05"]);
  });

  it("set our figure beside the published one, and draw every point", async () => {
    const page = await PAGES.evaluation();
    expect(texts(page, "figure:first-child :is(.figure > *, small)")).toEqual([
      "−0.51",
      "−0.60",
      "−0.55 to 0.00",
      "n = 1,040, p < 0.001",
    ]);
    expect(texts(page, "circle")).toHaveLength(6);
    expect(texts(page, "td code")).toEqual(expect.arrayContaining(["ontopic data fetch wsd", "1.2.3", "f".repeat(64)]));
    expect(await PAGES.evaluation()).toBe(page);
  });

  it("give the reason, and no number, where nothing could be computed", async () => {
    const result = { ...SCORE, homogeneity: null, percentile: null, blocks: [], offTopic: [], notes: ["It is empty."] };
    const page = await renderPage("score", [{ result: { ...result, measures: {} }, text: "" }]);
    expect(texts(page, ".dial b, .verdict")).toEqual(["–", "Not judged. It is empty."]);
    expect(page).not.toMatch(/NaN|null|undefined/);
  });
});

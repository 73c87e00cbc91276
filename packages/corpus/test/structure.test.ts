import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { faultsOf, outline, spoken, structured } from "./outline.ts";

const kinds = async (text) => (await structured(text)).layout.map(({ kind }) => kind).join(" ");

describe("plain text", () => {
  const WRAPPED = `The judge opened the trial on Monday and
the jury heard the first witness at noon.
The lawyer questioned the defendant until
- as all had feared - the court rose.`;

  test.each(["\n", "\r\n", "\r"])("wrapped lines are one paragraph, with %j", async (ending) => {
    expect(await kinds(`Law\n\n${WRAPPED}\n\n${WRAPPED}\n`.replaceAll("\n", ending))).toBe(
      "heading paragraph paragraph",
    );
  });

  test("without blank lines, a short line ends a wrapped paragraph", async () => {
    expect(await kinds(`${WRAPPED}\nIt was late.\nTHE NEXT DAY\n${WRAPPED}`)).toBe("paragraph heading paragraph");
  });

  test("unwrapped lines are a paragraph each, under headings with or without a stop", async () => {
    const long = WRAPPED.replaceAll("\n", " ");
    expect(await kinds(`The trial\n${long}\nEarly life.\n${long}\nHe nodded.\n${long}`)).toBe(
      "heading paragraph heading paragraph paragraph paragraph",
    );
  });

  test("lines that all lack stops are no headings", async () => {
    expect(await kinds("The judge sat\nThe jury rose\nA baker kneaded the dough")).toBe(
      "paragraph paragraph paragraph",
    );
  });

  test("an indented block is code only if it looks like it", async () => {
    expect(
      await kinds("Run this:\n\n    x = 1\n    bake(x)\n\nShe wrote:\n\n    We baked all night;\n    it was hot."),
    ).toBe("paragraph code paragraph paragraph");
  });

  test("a terminal's colour codes are not prose", async () => {
    expect(spoken(await structured("\x1b[1;31mThe judge\x1b[0m sat."))).toBe("The judge sat.");
  });

  test("a divider or a lone fence hides nothing", async () => {
    expect(spoken(await structured("One.\n\n~~~\n\nTwo.\n\n~~~\n\n```\n\nThree."))).toMatch(/One.*Two.*Three/);
  });

  test("headings, lists, tables and code", async () => {
    const found = await structured(
      "Bread\n=====\n\n2.1 Dough\n\nYou need:\n- flour,\n  sifted\n- salt\n\n| a | b |\n| c | d |\n\n```\nx = 1\n\ny = 2\n```\n## Oven\nBake it.",
    );
    expect(outline(found)).toEqual([
      "heading1 Bread\n=====",
      "heading2 2.1 Dough",
      "paragraph You need:",
      "item1 - flour,\n  sifted",
      "item1 - salt",
      "table | a | b |\n| c | d |",
      "code ```\nx = 1\n\ny = 2\n```",
      "heading2 ## Oven",
      "paragraph Bake it.",
    ]);
    expect(spoken(found)).not.toMatch(/[x#=]/);
  });
});

describe("Markdown", () => {
  test("blocks take in their markup", async () => {
    const text = "## Bread\n\n> Mix it.\n\n- flour\n  1. rye\n\n```js\nx\n```\n\na|b\n-|-\nc|d\n\n<p>Bake.</p>\n";
    expect(outline(await structured(text, "markdown"))).toEqual([
      "heading2 ## Bread",
      "paragraph > Mix it.",
      "item1 - flour",
      "item2 1. rye",
      "code ```js\nx\n```",
      "table a|b\n-|-\nc|d",
      "paragraph <p>Bake.</p>",
    ]);
  });

  test("formulas and a site generator's tags are not prose", async () => {
    const text =
      'import No from "no"\n\n# Bread {#no}\n\n> [!NOTE]\n> Mix {% no %} it.\n\n$$\nno\n$$\n\n{{#include no}}';
    expect(spoken(await structured(text, "markdown"))).toBe("Bread | Mix it.");
  });

  test("links, code and footnote marks are unbroken, and emphasis splits no word", async () => {
    const found = await structured("**J**udges [sat. All](http://a.b) rose.[^1] Run `a. B` now.[12]", "markdown");
    expect(found.unbroken.map(({ start, end }) => found.text.slice(start, end))).toEqual([
      "[sat. All](http://a.b)",
      "[^1]",
      "`a. B`",
      "[12]",
    ]);
    expect(spoken(found)).toBe("Judges sat. All rose. Run now.");
  });
});

describe("HTML", () => {
  test("blocks take in their tags", async () => {
    const text =
      "<div><h2>Bread</h2><b>Mix</b> it.<br><br>Wait.<ul><li>flour<ol><li>rye</ol></ul><pre>x</pre><table><tr><td>a<td>b</table></div>";
    const found = await structured(text, "html");
    expect(outline(found)).toEqual([
      "heading2 <h2>Bread</h2>",
      "paragraph <b>Mix</b> it.",
      "paragraph Wait.",
      "item1 <ul><li>flour",
      "item2 <ol><li>rye</ol></ul>",
      "code <pre>x</pre>",
      "table <table><tr><td>a<td>b</table>",
    ]);
    expect(spoken(found)).toBe("Bread | Mix it. | Wait. | flour | rye | a | b");
  });

  test("inline markup splits no word, and footnote marks are not prose", async () => {
    const text =
      '<p><span>J</span>udges sent the <b>ju</b>ry home.<sup><a href="#n">[1]</a></sup> <i>Ann</i>\'s left.</p>';
    expect(spoken(await structured(text, "html"))).toBe("Judges sent the jury home. Ann's left.");
  });
});

const BREAKS = ["a", "The judge sat.", " ", "\t", "\n", "\n\n", "\r\n", "\r", "😀"];
test.each([
  ["text", ["- ", "1. ", "1 ", "# ", "```", "===", "|a|", "Ann: ", "Bo: ", "0:01", "[0:02] ", "Q. ", "\u2029", "\f"]],
  ["text", ["1\n0:01.0 --> 0:02.0\n", "\n0:02.0,0:03.0\n", "WEBVTT\n", "NOTE", "<v Ann>", "<i>", "Ann: ", "- ", "2"]],
  [
    "markdown",
    [
      "- ",
      "> ",
      "# ",
      "```",
      "`",
      "*",
      "[",
      "](",
      ")",
      "[^1]",
      "|",
      "-|-",
      "<p>",
      "</p>",
      "<b>",
      "&amp;",
      "\\",
      "    ",
    ],
  ],
  [
    "html",
    [
      "<p>",
      "</p>",
      "<li>",
      "<a>",
      "</a>",
      "<br>",
      "</br>",
      "<pre>",
      "<table>",
      "<td>",
      "</table>",
      "<code>",
      "<div/>",
      "</",
      "<",
      "&amp;",
      "&",
      "<!--",
      "-->",
      "<h1>",
      "<script>",
    ],
  ],
])("any %s has blocks in order that hold all of its prose", async (format, pieces) => {
  const texts = fc.string({ unit: fc.constantFrom(...pieces, ...pieces, ...BREAKS), maxLength: 25, size: "max" });
  await fc.assert(
    fc.asyncProperty(texts, async (text) => {
      expect(faultsOf(await structured(text, format))).toEqual([]);
    }),
    { numRuns: 1500, seed: 1 },
  );
});

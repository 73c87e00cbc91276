import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { LIMITS, readDocuments } from "../dist/index.js";
import { faultsOf, outline, spoken } from "./outline.ts";
import { all, saved } from "./saved.ts";

const read = async (name, bytes) => (await all(readDocuments([saved(name, bytes)])))[0];
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const FIXTURES = ["pandoc.docx", "groff.pdf"];

// Both hold the newsletter under four headings. The PDF has four small pages, with a running head and page numbers.
test.each(FIXTURES)("%s has the text and the layout that it was made from", async (name) => {
  const paragraphs = readFileSync(new URL("../../../samples/texts/newsletter.txt", import.meta.url), "utf8")
    .trim()
    .split("\n\n");
  const blocks = outline(await read(name.toUpperCase(), fixture(name)));
  expect(
    blocks.map((block) =>
      block
        .replace(/^heading\d/, "heading")
        .replaceAll("-\n", "")
        .replaceAll("\n", " "),
    ),
  ).toEqual(
    ["Stars", "Football", "Flu", "Money"].flatMap((heading, i) => [`heading ${heading}`, `paragraph ${paragraphs[i]}`]),
  );
});

test.each(FIXTURES)("%s, damaged, gives a sound document or a coded error", async (name) => {
  const bytes = fixture(name);
  expect(await read(name, bytes.subarray(0, -100))).toMatch(/^MALFORMED_INPUT .* a damaged/);
  await fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 5, max: bytes.length - 8 }),
      fc.uint8Array({ maxLength: 8 }),
      async (at, noise) => {
        const damaged = Buffer.from(bytes);
        damaged.set(noise, at);
        const record = await read(name, damaged);
        if (typeof record === "string") expect(record).toMatch(/^(?:MALFORMED_INPUT|UNSUPPORTED_FILE|LIMIT_EXCEEDED)/);
        else expect(faultsOf(record)).toEqual([]);
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});

describe("Word", () => {
  const docx = (body, styles = "") =>
    zipSync({
      "word/document.xml": Buffer.from(`<w:document><w:body>${body}</w:body></w:document>`),
      "word/styles.xml": Buffer.from(`<w:styles>${styles}</w:styles>`),
    });
  const run = (text, format = "") => `<w:r><w:rPr>${format}</w:rPr><w:t>${text}</w:t></w:r>`;
  const paragraph = (runs, format = "") => `<w:p><w:pPr>${format}</w:pPr>${runs}</w:p>`;
  const cell = (text) => `<w:tc>${paragraph(run(text))}</w:tc>`;

  test("styles, lists and tables are known; deleted and hidden text is left out", async () => {
    const styles = `<w:style w:styleId="berschrift2"><w:name w:val="heading 2"/></w:style>
      <w:style w:styleId="Verzeichnis1"><w:name w:val="toc 1"/></w:style>`;
    const body = [
      paragraph(run("Brot 1"), '<w:pStyle w:val="Verzeichnis1"/>'),
      paragraph(run("Brot"), '<w:pStyle w:val="berschrift2"/>'),
      paragraph(
        `${run("Mi")}<w:del>${run("no")}</w:del><w:ins>${run("x &amp; bake.")}</w:ins>${run("no", "<w:vanish/>")}`,
      ),
      paragraph(run("rye"), '<w:numPr><w:ilvl w:val="1"/><w:numId w:val="3"/></w:numPr>'),
      `<w:tbl><w:tr>${cell("a")}${cell("b")}</w:tr><w:tr>${cell("c")}${cell("d")}</w:tr></w:tbl>`,
    ];
    expect(outline(await read("a.docx", docx(body.join(""), styles)))).toEqual([
      "heading2 Brot",
      "paragraph Mix & bake.",
      "item2 rye",
      "table a\tb\nc\td",
    ]);
  });

  test("inline code is neither scored nor cut", async () => {
    const styles = '<w:style w:styleId="V"><w:name w:val="Verbatim Char"/></w:style>';
    const record = await read(
      "a.docx",
      docx(paragraph(run(" Run ") + run("a. B", '<w:rStyle w:val="V"/>') + run(" now.")), styles),
    );
    expect([spoken(record), record.unbroken]).toEqual(["Run now.", [{ start: 4, end: 8 }]]);
  });

  test("a transcript from Teams is its speech", async () => {
    const turns = ["Ann Lee", "Bo Li", "Ann Lee"].map((who, i) =>
      paragraph(`${run(`${who}   0:0${i}`)}<w:r><w:br/></w:r>${run("Yes.")}`),
    );
    const record = await read("a.docx", docx(turns.join("")));
    expect([spoken(record), record.layout[1]]).toMatchObject([
      "Yes. | Yes. | Yes.",
      { speaker: "Bo Li", startTime: 1 },
    ]);
  });

  test("a part that is too large, or larger than it says, is refused, and so is another zip file", async () => {
    const declaring = (size) => {
      const zip = Buffer.from(docx(" ".repeat(100_000)));
      zip.writeUInt32LE(size, zip.indexOf("PK\x01\x02") + 24);
      return zip;
    };
    expect(await read("a.docx", declaring(LIMITS.documentCharacters + 1))).toMatch(/^LIMIT_EXCEEDED/);
    expect(await read("a.docx", declaring(100))).toMatch(/^MALFORMED_INPUT/);
    expect(await read("table", zipSync({ "xl/workbook.xml": Buffer.from("a") }))).toMatch(
      /^UNSUPPORTED_FILE .*spreadsheet/,
    );
  });
});

describe("PDF", () => {
  const pdf = (content) =>
    Buffer.from(
      `%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj
4 0 obj <</Filter/FlateDecode>> stream\n${deflateSync(content, { level: 1 }).toString("latin1")}\nendstream endobj\ntrailer <</Root 1 0 R>>\n%%EOF`,
      "latin1",
    );
  const text = (x, y, size, words) => `BT /F ${size} Tf ${x} ${y} Td (${words}) Tj ET\n`;

  test("a sentence runs from one column into the next, without footnotes, marks or stamps", async () => {
    const page = [
      text(50, 120, 10, "The judge opened the trial on Monday and"),
      text(50, 108, 10, "the jury heard the first of the witnesses in"),
      text(320, 700, 10, "the morning."),
      text(377, 704, 6, "1"),
      text(320, 100, 8, "1 See the record."),
      "BT /F 20 Tf 0 1 -1 0 30 300 Tm (DRAFT) Tj ET",
    ];
    expect(spoken(await read("a.pdf", pdf(page.join(""))))).toBe(
      "The judge opened the trial on Monday and the jury heard the first of the witnesses in the morning.",
    );
  });

  test("without text, or too large when unzipped, is refused", async () => {
    expect(await read("a.pdf", pdf("0 0 600 800 re f"))).toMatch(/^UNSUPPORTED_FILE .*a\.pdf is a scanned PDF/);
    expect(await read("a.pdf", pdf(Buffer.alloc(LIMITS.documentCharacters + 1)))).toMatch(/^LIMIT_EXCEEDED/);
  });
});

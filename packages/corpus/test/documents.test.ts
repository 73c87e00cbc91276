import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { dataPath, describeWithData, describeWithUnfetched, scratchFolder } from "../../../test/support.ts";
import { blocks, DocumentBuilder, LIMITS, rawText, readDocuments, Tag, withGoldKeys } from "../dist/index.js";
import { all, saved } from "./saved.ts";

const read = (name, content, options, pick = ({ text }) => text) =>
  all(readDocuments([saved(name, content)], options), pick);
const TEXT = "The café’s bread.";

describe("bytes", () => {
  test.each([
    ["with a UTF-8 mark", "a.txt", Buffer.from(`\ufeff${TEXT}`)],
    ["as UTF-16LE", "a.txt", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
    ["as UTF-16BE", "a.txt", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
    ["zipped, under an upper-case name with spaces", "MY TEXT.TXT.GZ", gzipSync(TEXT)],
  ])("%s read as the clean file", async (_, name, bytes) => {
    expect(await read(name, bytes)).toEqual([TEXT]);
  });

  test("unmarked and not UTF-8 are ambiguous, until the encoding is named", async () => {
    const bytes = Buffer.from("one\nThe caf\xe9\x92s bread.", "latin1");
    expect((await read("a.txt", bytes))[0]).toMatch(/^BAD_ENCODING .*a\.txt:2: .*--encoding windows-1252/);
    expect(await read("a.txt", bytes, { encoding: "windows-1252" })).toEqual([`one\n${TEXT}`]);
  });

  test.each([
    ["{\\rtf1", "RTF"],
    ["GIF89a", "picture"],
    ["\x7fELF\0\0", "binary"],
  ])("%j are refused by name", async (start, kind) => {
    expect((await read("a.txt", start))[0]).toMatch(RegExp(`^UNSUPPORTED_FILE .*a.txt is .*${kind}`));
  });

  test("of a truncated archive are refused", async () => {
    expect((await read("a.gz", gzipSync(TEXT).subarray(0, 20)))[0]).toMatch(/^MALFORMED_INPUT .*gzip/);
  });

  test("over the limit for a document are refused", async () => {
    expect((await read("a.gz", gzipSync(Buffer.alloc(LIMITS.documentCharacters + 1, "a"))))[0]).toMatch(
      /^LIMIT_EXCEEDED/,
    );
  });
});

test("a folder gives a document a file, in order, without clutter or loops; a missing path costs only itself", async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, "b"));
  for (const name of ["c.txt", "b/x.txt", "a.txt", ".DS_Store"]) writeFileSync(join(folder, name), name);
  symlinkSync(folder, join(folder, "b/loop"));
  const texts = await all(readDocuments([join(folder, "gone"), folder]), ({ text }) => text);
  expect(texts).toEqual([expect.stringMatching(/^FILE_NOT_FOUND/), "a.txt", "b/x.txt", "c.txt"]);
});

describe("records", () => {
  const pair = ({ id, text }) => `${id.replace(/.*\//, "")}=${text}`;

  test("JSON Lines: a bad line costs only itself", async () => {
    const lines = '{"id":7,"text":"a"}\r\n{oops\r\n\r\n{"body":"b"}\r\n{"text":"c"}';
    expect(await read("a.jsonl", lines, {}, pair)).toEqual([
      "7=a",
      expect.stringMatching(/a\.jsonl:2: not valid JSON/),
      expect.stringMatching(/a\.jsonl:4: .*its fields: body.*--column/),
      "a.jsonl:5=c",
    ]);
  });

  test("a JSON array, with --column", async () => {
    expect(await read("a.json", JSON.stringify([{ body: "a" }, { body: "b" }], null, 2), { column: "body" })).toEqual([
      "a",
      "b",
    ]);
  });

  test.each([",", ";", "\t"])("CSV split by %j, under a title", async (by) => {
    const rows = `Export\r\nID${by}Text\r\n1${by}"a, b;\n""c"""\r\n${by}\r\n2${by}x${by}y\r\n3${by}z\r\n4${by}"open`;
    expect(await read("a.csv", rows, {}, pair)).toEqual([
      '1=a, b;\n"c"',
      expect.stringMatching(/a\.csv:6: 3 cells under 2 headings/),
      "3=z",
      by === "\t" ? '4="open' : expect.stringMatching(/a\.csv:8: a quote is never closed/),
    ]);
  });

  test("WikiExtractor", async () => {
    const articles = '<doc id="1" title="A">\nA\n\nx < y\n</doc>\n<doc id="2">\nB';
    expect(await read("wiki_00", articles, {}, pair)).toEqual([
      "1=A\nx < y",
      expect.stringMatching(/wiki_00:6: .*no <\/doc>/),
    ]);
  });
});

describe("markup", () => {
  const words = async (text, format) =>
    (await rawText("", text, format)).prose.replaceAll("\u2060", "").match(/[\p{L}.]+/gu);

  test("Markdown keeps only its prose", async () => {
    const text =
      "---\ntitle: no\n---\n# Big cats\n\n**Lions** [hunt](http://no.no) `no` ![no](no.png)\n\n```no\nno\n```\n\n<p>zebras</p>";
    expect(await words(text, "markdown")).toEqual(["Big", "cats", "Lions", "hunt", "zebras"]);
    expect(await words(text.replaceAll("\n", "\r\n"), "markdown")).toEqual(await words(text, "markdown"));
  });

  test("HTML keeps only its prose", async () => {
    const text =
      '<html><title>no</title><style>no{}</style><p class="no">caf&eacute;s <b>sell</b><!-- no --><pre><code>no</code></pre>tea<script>no<no</script>';
    expect(await words(text, "html")).toEqual(["cafés", "sell", "tea"]);
  });

  test.each(["markdown", "html"])("%s prose is as long as its text, so offsets hold", async (format) => {
    const piece = fc.constantFrom(
      "a",
      " ",
      "\n",
      "\r\n",
      "<p>",
      "</",
      "&amp;",
      "&",
      "*",
      "`",
      "[",
      "](",
      "#",
      "😀",
      "|",
    );
    await fc.assert(
      fc.asyncProperty(
        fc.string({ unit: piece, maxLength: 30 }),
        async (text) => (await rawText("", text, format)).prose.length === text.length,
      ),
    );
  });
});

const SGML = `<context filename=t1>
<s snum=1>
<wf cmd=done pos=NNP lemma=person wnsn=1 lexsn=1:03:00:: pn=person>Ann_Lee</wf>
<wf cmd=done pos=VBZ ot=notag>has</wf>
<wf cmd=done pos=VB lemma=run wnsn=1;2 lexsn=2:38:00::;2:38:04::>run</wf>
<wf cmd=done pos=NN lemma=zib wnsn=0 lexsn=U>zibs</wf>
<punc>&amp;&nbsp;</punc>
</s>
</context>`;

describe("annotated corpora", () => {
  test("SGML keeps its tags, lemmas and gold senses", async () => {
    const [document] = await read("t1", SGML, {}, (whole) => whole);
    expect([document.id, document.text]).toEqual(["t1", "Ann Lee has run zibs &&nbsp;"]);
    expect([...document.tags]).toEqual([Tag.properNoun, Tag.auxiliary, Tag.verb, Tag.noun, Tag.punctuation]);
    expect(document.vocabulary.slice(0, 4)).toEqual(["ann_lee", "has", "run", "zib"]);
    expect([...document.gold]).toEqual([
      [0, ["person%1:03:00::"]],
      [2, ["run%2:38:00::", "run%2:38:04::"]],
    ]);
  });

  test("the unified format takes its gold senses from a key file", async () => {
    const xml =
      '<?xml version="1.0"?>\n<corpus source="s"><text id="d"><sentence><instance id="i" lemma="cat" pos="NOUN">cats</instance></sentence></text></corpus>';
    const [document] = await withGoldKeys(
      await read("a.xml", xml, {}, (whole) => whole),
      saved("key", "i cat%1:05:00::\r\n"),
    );
    expect([document.id, [...document.gold]]).toEqual(["s.d", [[0, ["cat%1:05:00::"]]]]);
  });

  test("a file that is cut short or nested too deep is refused", async () => {
    expect((await read("t", SGML.slice(0, -16)))[0]).toMatch(/t:2: <s> is never closed/);
    expect((await read("t", `<corpus>${"<p>".repeat(200)}`))[0]).toMatch(/^LIMIT_EXCEEDED/);
  });

  test("damage gives documents or a coded error", async () => {
    const insert = fc.constantFrom("", "<", ">", "</s>", "<wf>", '"', "<context>", "&#0;", "<!--");
    await fc.assert(
      fc.asyncProperty(fc.nat(SGML.length), fc.nat(30), insert, async (at, cut, text) => {
        const sound = (record) =>
          !record.tags || record.ends.every((end, i) => record.starts[i] <= end && end <= record.text.length);
        for (const outcome of await read("t", SGML.slice(0, at) + text + SGML.slice(at + cut), {}, sound)) {
          expect(String(outcome)).toMatch(/^(?:true|MALFORMED_INPUT)/);
        }
      }),
    );
  });
});

test("blocks cover the sentences once, and are cut at the sentence end nearest to 50 content words", () => {
  const blocksOf = (lengths) => {
    const builder = new DocumentBuilder();
    for (const length of lengths) {
      for (let i = 0; i < length; i++) builder.add(0, 0, Tag.noun, "x");
      builder.endSentence();
    }
    return blocks(builder.finish("", ""));
  };
  expect(blocksOf([20, 25, 20, 20, 15, 10])).toEqual([
    { first: 0, end: 2 },
    { first: 2, end: 6 },
  ]);
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 90 })), (lengths) => {
      const spans = blocksOf(lengths);
      expect([0, ...spans.map(({ end }) => end)]).toEqual([...spans.map(({ first }) => first), lengths.length]);
    }),
  );
});

async function expectEveryToken(folder, count) {
  const files = readdirSync(dataPath(folder), { recursive: true }).filter((name) =>
    /(?:br-\w\d\d|d0\d)[^/]*$/.test(name),
  );
  expect(files).toHaveLength(count);
  for (const path of files.map((name) => dataPath(folder, name))) {
    const tokens = readFileSync(path, "utf8").match(/<(?:wf|punc)\b/g).length;
    expect(await all(readDocuments([path]), ({ tags }) => tags.length), path).toEqual([tokens]);
  }
}

describeWithData("SemCor in XML", () => {
  test("reads without losing a token", () => expectEveryToken("nltk_data/corpora/semcor", 352));
});

describeWithUnfetched("sgml", "SemCor and Senseval in SGML", () => {
  test("read without losing a token", () => expectEveryToken("sgml", 6));
});

import { execFileSync } from "node:child_process";
import { createWriteStream, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { decodeText } from "@ontopic/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../../../test/support.ts";
import { readDocuments, readGroups } from "../dist/index.js";
import { all, saved } from "./saved.ts";

const pair = ({ id, text }) => `${basename(id)}=${text}`;
const read = (name, content, options?) => all(readDocuments([saved(name, content)], options), pair);
const hasPipes = process.platform !== "win32";

describe("bad bytes cost only their record", () => {
  test.each([
    ["a.jsonl", '{"id":1,"text":"a"}\n{"id":2,"text":"caf\xe9"}\n{"id":3,"text":"\xef\xbf\xbd"}', 2],
    ["a.csv", 'id,text\n1,a\n2,"x\ncaf\xe9"\n3,\xef\xbf\xbd', 4],
    ["wiki", '<doc id="1">\na\n</doc>\n<doc id="2">\ncaf\xe9\n</doc>\n<doc id="3">\n\xef\xbf\xbd\n</doc>', 5],
  ])("in %s", async (name, bytes, line) => {
    expect(await read(name, Buffer.from(bytes, "latin1"))).toEqual([
      "1=a",
      expect.stringMatching(RegExp(`^BAD_ENCODING .*${name}:${line}:`)),
      "3=\ufffd",
    ]);
  });

  test("wherever the chunks end", async () => {
    const line = fc.constantFrom("61", "c3a9", "f09f9880", "e9", "f09f", "61e961", "");
    await fc.assert(
      fc.asyncProperty(fc.array(line), fc.integer({ min: 1, max: 12 }), async (lines, size) => {
        const bytes = Buffer.from(lines.join("0a"), "hex");
        const chunks = Array.from({ length: bytes.length / size + 1 }, (_, i) =>
          bytes.subarray(i * size, (i + 1) * size),
        );
        const text = (await all(decodeText(chunks, "f", "utf-8", () => "!"))).join("");
        const expected = lines.map((hex) =>
          Buffer.from(hex, "hex")
            .toString()
            .replace(/.*\ufffd.*/, "!"),
        );
        expect(text.replace(/.*!.*/g, "!")).toBe(expected.join("\n"));
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

test("a numeric id stays as typed", async () => {
  const lines = '{"id":1234567890123456789,"text":"say \\"id\\": 5"}\n{"text":"b", "id" : 1.10}';
  expect(await read("a.jsonl", lines)).toEqual(['1234567890123456789=say "id": 5', "1.10=b"]);
});

describe("quotes", () => {
  test("in unquoted TSV are text", async () => {
    const rows = 'id\ttext\n1\t"Play it.\n2\tb\n3\tA "goal"\n4\t"So" he said\n5\t"Tall\n6\tHe is 6"\n';
    expect(await read("a.tsv", rows)).toEqual([
      '1="Play it.',
      "2=b",
      '3=A "goal"',
      '4="So" he said',
      '5="Tall',
      '6=He is 6"',
    ]);
  });

  test("left open in CSV cost only their row", async () => {
    expect(await read("a.csv", 'id,text\n1,"Play it.\n2,b\n3,"c"\n')).toEqual([
      expect.stringMatching(/a\.csv:2: a quote is never closed/),
      "2=b",
      "3=c",
    ]);
  });

  test.each([
    ["a.csv", ","],
    ["a.tsv", "\t"],
  ])("as a spreadsheet writes them in %s give back any text", async (name, by) => {
    const cell = fc.string({ unit: fc.constantFrom("a", '"', ",", ";", "\n", "\r\n", " ") });
    await fc.assert(
      fc.asyncProperty(fc.array(cell), async (cells) => {
        const rows = cells.map((text, i) => `${i}${by}"${text.replaceAll('"', '""')}"\r\n`);
        expect(await read(name, `id${by}text\r\n${rows.join("")}`)).toEqual(cells.map((text, i) => `${i}=${text}`));
      }),
      { seed: 1 },
    );
  });
});

test("any CSV gives records and coded errors, and a sound row after them is found", async () => {
  const junk = fc.string({
    unit: fc.constantFrom("a", '"', '"', ",", "\t", "\n", "\r", " "),
    maxLength: 20,
    size: "max",
  });
  await fc.assert(
    fc.asyncProperty(junk, async (rows) => {
      const records = await read("a.csv", `id,text\n${rows}\n9,"last"\n`);
      expect(records.at(-1)).toBe("9=last");
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.runIf(hasPipes).each([
  ["JSON Lines", "pipe", '{"text":"a"}\n', '{"text":"b"}\n'],
  ["CSV", "pipe.csv", 'Title\ntext\n"a"\n', "b\n"],
])("%s from a pipe is read as it arrives", async (_, name, first, second) => {
  const path = join(scratchFolder(), name);
  execFileSync("mkfifo", [path]);
  const [writer, records] = [createWriteStream(path), readDocuments([path])];
  writer.write(first);
  expect((await records.next()).value.text).toBe("a");
  writer.end(second);
  expect(await all(records, ({ text }) => text)).toEqual(["b"]);
});

describe("a folder", () => {
  function folderOf(files) {
    const folder = scratchFolder();
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
    return folder;
  }

  test.runIf(hasPipes)("has what is no document skipped, with one note", async () => {
    const files = {
      "a.txt": "a",
      "b.png": "\0",
      "c.css": "p{}",
      "d.csv": "id,score\n1,2",
      "e.jsonl": '{"id":1}',
      out: "x",
    };
    const folder = folderOf(files);
    execFileSync("mkfifo", [join(folder, "fifo")]);
    symlinkSync("loop", join(folder, "loop"));
    mkdirSync(join(folder, "empty"));
    const notes = [];
    const options = { onNote: (note) => notes.push(note), skip: (path) => basename(path) === "out" };
    expect(await all(readDocuments([folder], options), pair)).toEqual(["a.txt=a"]);
    expect(notes).toEqual([expect.stringMatching(/c\.css.*fifo.*loop.*b\.png.*d\.csv, and 1 more/)]);
  });

  test("still reports a bad record, an unreadable text, and that nothing could be read", async () => {
    const mixed = folderOf({ "a.jsonl": '{"id":1}\n{"id":2,"text":"b"}', "b.txt": "a\0b\0" });
    expect(await all(readDocuments([mixed]), pair)).toEqual([
      expect.stringMatching(/a\.jsonl:1: no text/),
      "2=b",
      expect.stringMatching(/b\.txt is .*UTF-16/),
    ]);
    expect(await all(readDocuments([folderOf({ "a.csv": "body\nx" })]))).toEqual([expect.stringMatching(/--column/)]);
  });

  test("takes `column` only if one of its files has columns", async () => {
    const options = { column: "body" };
    const mixed = folderOf({ "a.txt": "a", "b.csv": "id,body\n1,b" });
    expect(await all(readDocuments([mixed], options), pair)).toEqual(["a.txt=a", "1=b"]);
    await expect(read("a.txt", "a", options)).rejects.toMatchObject({ code: "BAD_OPTION" });
  });
});

test("a failure says whether it ends its file", async () => {
  const paths = [saved("a.jsonl", '{oops\n{"text":"a"}'), "missing", saved("b.csv", "body\nx")];
  const ends = [];
  for await (const record of readDocuments(paths)) if (record.error) ends.push(record.endsFile === true);
  expect(ends).toEqual([false, true, true]);
});

test.each([
  ["columns", '{"id":{"7":"x","2":1234567890123456789},"text":{"7":"a \\"1\\": b","2":"c"}}'],
  ["index", '{"7":{"id":"x","text":"a \\"1\\": b"},"2":{"id":1234567890123456789,"text":"c"}}'],
  ["split", '{"columns":["id","text"],"index":[7,2],"data":[["x","a \\"1\\": b"],[1234567890123456789,"c"]]}'],
  ["table", '{"schema":{},"data":[{"id":"x","text":"a \\"1\\": b"},{"id":1234567890123456789,"text":"c"}]}'],
])("pandas' JSON by %s gives its rows, in their order", async (_, json) => {
  for (const ending of ["", "\n"])
    expect(await read("a.json", json + ending)).toEqual(['x=a "1": b', "1234567890123456789=c"]);
});

test("any JSON gives documents or coded failures", async () => {
  const key = fc.constantFrom("text", "data", "columns", "schema", "index", "0", "__proto__");
  const part = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.dictionary(key, fc.jsonValue({ maxDepth: 1 })));
  await fc.assert(
    fc.asyncProperty(fc.dictionary(key, part), async (value) => {
      for (const record of await read("a.json", JSON.stringify(value))) expect(record).toMatch(/=|^MALFORMED_INPUT/);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test.each([
  ["a.tsv", "so, a\t1\nb\t0\n", "1", ["a.tsv:1=so, a", "a.tsv:2=b"]],
  ["a.csv", '2,"so, a"\n3,b\n', "2", ["a.csv:1=so, a", "a.csv:2=b"]],
  ["a.csv", "so, a;x\nb;y\n", "1", ["a.csv:1=so, a", "a.csv:2=b"]],
  ["a.csv", "sep=,\nGreat,1\n", "1", ["a.csv:2=Great"]],
  ["a.csv", "id,1,2\nx,a,b\n", "1", ["x=a"]],
  ["a.csv", "a,b\n", "3", [expect.stringMatching(/no column "3"/)]],
])("a column of %s %j is found by its number", async (name, rows, column, expected) => {
  expect(await read(name, rows, { column })).toEqual(expected);
});

test.each([
  ["b.odt", "PK\x03\x04", "OpenDocument"],
  ["b.rtf", "{\\rtf1", "RTF"],
  ["b.tex", "We show \\emph{this}.", "LaTeX"],
  ["b.txt", "% A paper\n\\documentclass{article}\n", "LaTeX"],
  ["b.org", "* Notes", "Org"],
  ["b.eml", "From: a@example.com\n\nHello.", "e-mail"],
  ["b.ass", "[Script Info]", "SubStation"],
])("%s, a document without a reader, fails by name even in a folder", async (name, content, kind) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "a.txt"), "a");
  writeFileSync(join(folder, name), content);
  expect(await all(readDocuments([folder]), pair)).toEqual([
    "a.txt=a",
    expect.stringMatching(RegExp(`^UNSUPPORTED_FILE .*${name} is .*${kind}.*cannot be read`)),
  ]);
});

test("an HTML table is refused as word lists, whatever its name", async () => {
  const path = saved("a.txt", '<table border="1">\n<tr><td>judge</td></tr>\n</table>');
  expect(await all(readGroups(path))).toEqual([expect.stringMatching(/^UNSUPPORTED_FILE .*HTML/)]);
});

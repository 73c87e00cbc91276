import { setImmediate } from "node:timers/promises";
import { constants, inflateSync } from "node:zlib";
import { malformed, OntopicError } from "@ontopic/core";
// Later versions than 1.7 need Node 22.
import { getDocumentProxy } from "unpdf";
import type { RawText } from "../document.js";
import { checkDocumentSize, LIMITS } from "../limits.js";
import type { ReadOptions } from "../read.js";
import { isNumbered } from "../structure/line-numbers.js";
import { extractedText } from "./extracted-text.js";
import { pdfBlocks } from "./pdf-blocks.js";
import { bodyLines, type PdfPage, printedLines } from "./pdf-lines.js";

/** A scanned page may bear a stamp or a number, but not this many characters. */
const LEAST_TEXT_A_PAGE = 20;

/** PDF.js unzips without a limit and reads past damage, so the streams that it will read are tried first. */
function checkStreams(bytes: Buffer, name: string): void {
  const file = bytes.toString("latin1");
  if (!file.slice(-4096).includes("%%EOF")) throw new Error("its end is missing");
  if (/\/Encrypt\s*(?:\d|<<)/.test(file)) return;
  let size = 0;
  for (const { 0: keyword, index } of file.matchAll(/>>\s{0,9}stream\r?\n/g)) {
    const before = file.slice(Math.max(0, index - 1000), index);
    const dictionary = before.slice(before.lastIndexOf("obj") + 1);
    if (/\/Subtype\s*\/Image|\/EmbeddedFile|\/Length\s+0\b(?!\s+\d)/.test(dictionary)) continue;
    let stream = bytes.subarray(index + keyword.length);
    for (const _ of /\/Filter[\s[]*((?:\/FlateDecode\s*)+)/.exec(dictionary)?.[1]?.match(/\//g) ?? []) {
      try {
        stream = inflateSync(stream, {
          maxOutputLength: LIMITS.documentCharacters,
          finishFlush: constants.Z_SYNC_FLUSH,
        });
        size += stream.length;
      } catch (error) {
        if (!(error instanceof RangeError)) throw error;
        size = Number.POSITIVE_INFINITY;
      }
      checkDocumentSize(size, name);
    }
  }
}

async function pagesOf(bytes: Buffer, name: string, { signal }: ReadOptions): Promise<PdfPage[]> {
  checkStreams(bytes, name);
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, stopAtErrors: true });
  try {
    const pages: PdfPage[] = [];
    let size = 0;
    for (let number = 1; number <= pdf.numPages && !signal?.aborted; number++) {
      const page = await pdf.getPage(number);
      const { transform, height } = page.getViewport({ scale: 1 });
      const lines = printedLines(await page.getTextContent(), transform, number);
      size += lines.reduce((sum, { text }) => sum + text.length, 0);
      checkDocumentSize(size, name);
      pages.push({ lines, height });
      page.cleanup();
      await setImmediate();
    }
    return pages;
  } finally {
    await pdf.loadingTask.destroy();
  }
}

export async function readPdf(bytes: Buffer, name: string, options: ReadOptions): Promise<RawText> {
  const refuse = (kind: string) => new OntopicError("UNSUPPORTED_FILE", `${name} is ${kind}`);
  const pages = await pagesOf(bytes, name, options).catch((error: Error) => {
    if (error.name === "PasswordException") throw refuse("a PDF file with a password. Save it without one.");
    throw error instanceof OntopicError ? error : malformed(name, `a damaged PDF file (${error.message})`);
  });
  options.signal?.throwIfAborted();
  const lines = bodyLines(pages);
  const texts = lines.map(({ text }) => text);
  if (texts.join("").length < Math.max(1, LEAST_TEXT_A_PAGE * (pages.length - 1)))
    throw refuse("a scanned PDF file, without a text layer. Run it through OCR first.");
  const blank = pages.filter((page) => page.lines.length === 0).length;
  if (blank > pages.length / 5) options.onNote?.(`${name}: ${blank} of its ${pages.length} pages have no text layer`);
  // In a court's record the numbers and labels of the lines say more than their places do.
  return isNumbered(texts) ? { id: name, text: texts.join("\n") } : extractedText(name, pdfBlocks(lines));
}

import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import { decodeText, malformed, OntopicError } from "@ontopic/core";
import { fromBufferPromise } from "yauzl";
import type { RawText } from "../document.js";
import { checkDocumentSize } from "../limits.js";
import { OtherKindOfFile } from "../read.js";
import { extractedText } from "./extracted-text.js";
import { wordBlocks } from "./word-xml.js";

/** Word's web app numbers the main part. */
const PARTS = /^word\/(document|styles)\d?\.xml$/;

/** Each part's size is checked before it is unzipped, and the library stops one that outgrows what it declared. */
async function partsOf(bytes: Buffer, name: string): Promise<Map<string, string>> {
  const parts = new Map<string, string>();
  const zip = await fromBufferPromise(bytes);
  for await (const entry of zip.eachEntry()) {
    const part = PARTS.exec(entry.fileName)?.[1];
    if (!part || parts.has(part)) continue;
    checkDocumentSize(entry.uncompressedSize, name);
    const unzipped = await buffer(await zip.openReadStreamPromise(entry));
    if (crc32(unzipped) !== entry.crc32) throw new Error(`${entry.fileName} fails its checksum`);
    let xml = "";
    for await (const text of decodeText([unzipped], name)) xml += text;
    parts.set(part, xml);
  }
  return parts;
}

export async function readDocx(bytes: Buffer, name: string): Promise<RawText> {
  if (bytes[0] === 0xd0)
    throw new OntopicError(
      "UNSUPPORTED_FILE",
      `${name} is an old or encrypted Word file. Save it as .docx, without a password.`,
    );
  const parts = await partsOf(bytes, name).catch((error: Error) => {
    throw error instanceof OntopicError ? error : malformed(name, `a damaged Word or zip file (${error.message})`);
  });
  const document = parts.get("document");
  if (document === undefined)
    throw new OtherKindOfFile(name, "a zip file other than a Word document, such as a spreadsheet");
  return extractedText(name, wordBlocks(document, parts.get("styles") ?? "", name));
}

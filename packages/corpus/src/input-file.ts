import { decodeText, OntopicError } from "@ontopic/core";
import { refuseUnread } from "./formats/unread.js";
import { InputBytes } from "./input-bytes.js";
import { checkDocumentSize } from "./limits.js";
import { OtherKindOfFile, type Read, type ReadOptions } from "./read.js";

const HEAD_CHARACTERS = 2000;
/** Stands in the text for bad bytes, before and after the number of their fault. Unicode reserves these for such use. */
const BAD_BYTES = "\ufdd0\uffff";

const REFUSED: [RegExp, string][] = [
  [/^%PDF-/, "a PDF file"],
  [/^PK[^ -~]{2}/, "an Office or zip file"],
  [/^\xd0\xcf.\xe0/, "an old or encrypted Word or Excel file"],
  [/^\{\\rtf/, "an RTF file"],
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a)/, "a picture"],
  [/^.\x8b/, "compressed, but its name does not end in .gz"],
  [/^(?!\xff\xfe|\xfe\xff)[^\0]*\0/, "a binary file, or UTF-16 without a byte-order mark (--encoding utf-16le)"],
];

/** A pipe's first line tells its format, unless that is markup or only opens a JSON value. */
const tellsFormat = (head: string) => /^\s*(?![\s<]).*[\r\n]/.test(head) && !/^[\s[{]*$/.test(head);

/** A file or standard input, unzipped and decoded. It can be read once: whole, in chunks or in lines. */
export class InputFile {
  readonly name: string;
  readonly extension: string;
  /** The start of the text, to tell its format by. */
  head = "";
  private readonly rest: AsyncGenerator<string>;
  private readonly faults = new Map<string, OntopicError>();

  private constructor(
    private readonly bytes: InputBytes,
    encoding: string | undefined,
  ) {
    [this.name, this.extension] = [bytes.name, bytes.extension];
    let count = 0;
    this.rest = decodeText(bytes.chunks(), bytes.name, encoding, (error) => {
      this.faults.set(String(++count), error);
      return BAD_BYTES + count + BAD_BYTES;
    });
  }

  static async open(source: string | InputBytes, options: ReadOptions): Promise<InputFile> {
    const bytes = typeof source === "string" ? await InputBytes.open(source, options) : source;
    const file = new InputFile(bytes, options.encoding);
    try {
      const { signature } = bytes;
      const refused = !/^utf-?16/i.test(options.encoding ?? "") && REFUSED.find(([start]) => start.test(signature));
      if (refused) {
        refuseUnread(file);
        const error = new OtherKindOfFile(file.name, refused[1]);
        // Its name promises text, so it is not to be passed over.
        throw /^(?:txt|md|html?|[ct]sv|jsonl?|srt|vtt)$/.test(file.extension)
          ? new OntopicError(error.code, error.message)
          : error;
      }
      while (file.head.length < HEAD_CHARACTERS && !tellsFormat(file.head)) {
        const { done, value } = await file.rest.next();
        if (done) break;
        file.head += value;
      }
      return file;
    } catch (error) {
      await file.close();
      throw error;
    }
  }

  /** The error for the first bad bytes in a part of the text, if it has any. */
  faultIn(text: string): OntopicError | undefined {
    if (this.faults.size === 0 || !text.includes(BAD_BYTES)) return undefined;
    const numbers = text.split(BAD_BYTES).filter((_, i) => i % 2 === 1);
    const fault = this.faults.get(numbers[0]!);
    for (const number of numbers) this.faults.delete(number);
    return fault;
  }

  private async *markedChunks(): AsyncGenerator<string> {
    try {
      yield this.head;
      yield* this.rest;
    } finally {
      await this.close();
    }
  }

  /** Bad bytes end it. */
  async *chunks(): AsyncGenerator<string> {
    for await (const chunk of this.markedChunks()) {
      const fault = this.faultIn(chunk);
      if (fault) throw fault;
      yield chunk;
    }
  }

  async text(): Promise<string> {
    let text = "";
    for await (const chunk of this.chunks()) {
      text += chunk;
      checkDocumentSize(text.length, this.name);
    }
    return text;
  }

  /** Many lines at a time, as they arrive, with their endings. The caller must ask `faultIn` about each. */
  async *markedLines(): AsyncGenerator<string[]> {
    let unfinished = "";
    for await (const chunk of this.markedChunks()) {
      // A final CR may be half of a CRLF.
      const end = Math.max(chunk.lastIndexOf("\n"), chunk.slice(0, -1).lastIndexOf("\r")) + 1;
      if (end > 0) {
        yield (unfinished + chunk.slice(0, end)).match(/[^\r\n]*(?:\r\n?|\n)/g)!;
        unfinished = "";
      }
      unfinished += chunk.slice(end);
      checkDocumentSize(unfinished.length, this.name);
    }
    if (unfinished !== "") yield unfinished.split(/(?<=\r)/);
  }

  /** Many lines at a time, as they arrive, without their endings. One with bad bytes is a failure. */
  async *lines(): AsyncGenerator<Read<string>[]> {
    for await (const lines of this.markedLines())
      yield lines.map((line) => {
        const error = this.faultIn(line);
        return error ? { error } : withoutEnding(line);
      });
  }

  async close(): Promise<void> {
    await this.bytes.close();
    await this.rest.return(undefined);
  }
}

export const withoutEnding = (line: string): string =>
  line.slice(0, line.length - (line.endsWith("\r\n") ? 2 : line.endsWith("\n") || line.endsWith("\r") ? 1 : 0));

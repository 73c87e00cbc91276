import { readFile } from "node:fs/promises";
import { OntopicError, readError } from "./errors.js";

const LINE_FEED = 0x0a;

/** Cuts bytes after each of the line feeds that `next` finds. */
function* cutAtLines(bytes: Uint8Array, next = (from: number) => bytes.indexOf(LINE_FEED, from)) {
  for (let from = 0; from < bytes.length; ) {
    const found = next(from);
    const to = found < from ? bytes.length : found + 1;
    yield bytes.subarray(from, to);
    from = to;
  }
}

/**
 * Turns bytes into text, strictly. A byte-order mark decides the encoding; without one it is `encoding`, or UTF-8.
 * `name` is the file's, for errors. Bad bytes end the text, unless `onBadLine` gives something to stand in for them.
 */
export async function* decodeText(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  name: string,
  encoding = "utf-8",
  onBadLine?: (error: OntopicError) => string,
): AsyncGenerator<string> {
  // The same library, which is quicker to load without the encodings of East Asia.
  const library = encoding === "utf-8" ? import("@exodus/bytes/encoding-lite.js") : import("@exodus/bytes/encoding.js");
  const { TextDecoder, getBOMEncoding, normalizeEncoding } = await library;
  if (!normalizeEncoding(encoding)) throw new OntopicError("BAD_OPTION", `unknown encoding "${encoding}"`);
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let line = 1;
  const advance = (text: string) => {
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) line++;
    return text;
  };
  const decode = (bytes?: Uint8Array): string => {
    decoder ??= new TextDecoder((bytes && getBOMEncoding(bytes)) ?? encoding, { fatal: true });
    try {
      return advance(decoder.decode(bytes, { stream: bytes !== undefined }));
    } catch (cause) {
      const used = decoder.encoding;
      // In UTF-16 a line feed's byte may be half of any character, so there is no place to go on from.
      const mendable = !used.startsWith("utf-16");
      decoder = new TextDecoder(used, { fatal: true });
      const lines = bytes && mendable ? [...cutAtLines(bytes)] : [];
      if (lines.length > 1) return lines.map(decode).join("");
      const problem = `not valid ${used.toUpperCase()}, so its characters are ambiguous`;
      const advice = "Name its encoding, such as --encoding windows-1252, or save it as UTF-8.";
      const error = new OntopicError("BAD_ENCODING", `${name}:${line}: ${problem}. ${advice}`, { cause });
      if (!onBadLine || !mendable) throw error;
      return advance(new TextDecoder(used).decode(bytes).replace(/\ufffd|(?=\r?\n$)|$/, () => onBadLine(error)));
    }
  };
  for await (const chunk of chunks) {
    // The lines at a chunk's ends may share a character with its neighbours. Those between can be decoded again.
    const next = (from: number) => (from === 0 ? chunk.indexOf(LINE_FEED) : chunk.lastIndexOf(LINE_FEED));
    yield [...cutAtLines(chunk, next)].map(decode).join("");
  }
  yield decode();
}

/** A whole file, through `decodeText`. */
export async function readTextFile(path: string): Promise<string> {
  const bytes = await readFile(path).catch((error) => Promise.reject(readError(path, error)));
  let text = "";
  for await (const part of decodeText([bytes], path)) text += part;
  return text;
}

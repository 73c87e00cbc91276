import { createWriteStream } from "node:fs";
import type { Writable } from "node:stream";
import { writeAtomically, writeError } from "@ontopic/core";
import type { Console } from "./console.js";
import { isStandardOutput, isStream } from "./file-guard.js";

type Pieces = Iterable<string> | AsyncIterable<string>;

/** Characters gathered for one write. */
const WRITE_SIZE = 2 ** 16;

async function* gathered(pieces: Pieces): AsyncGenerator<string> {
  let text = "";
  for await (const piece of pieces) {
    text += piece;
    if (text.length < WRITE_SIZE) continue;
    yield text;
    text = "";
  }
  yield text;
}

async function writeFile(pieces: Pieces, path: string, console: Console): Promise<void> {
  // Until there is something to write there is nothing to clean up, so Ctrl-C stops even a long document at once.
  const texts = gathered(pieces);
  const first = await texts.next();
  async function* all() {
    yield first.value ?? "";
    yield* texts;
  }
  return console.guarding(() => writeAtomically(path, all(), console.work));
}

/** Pieces that come together are written together, and none waits for one that has not come. */
async function writeStream(pieces: Pieces, stream: Writable, name: string, console: Console): Promise<void> {
  let text = "";
  let failure: NodeJS.ErrnoException | null | undefined;
  let written = Promise.resolve();
  function flush(): Promise<void> {
    if (text === "" || failure) return written;
    console.clear();
    written = new Promise((done) =>
      stream.write(text, (error) => {
        failure ??= error;
        done();
      }),
    );
    text = "";
    return written;
  }
  try {
    for await (const piece of pieces) {
      const first = text === "";
      if (first) await written;
      text += piece;
      // A tick's callback runs once no more pieces follow without waiting.
      if (first) process.nextTick(flush);
      if (text.length >= WRITE_SIZE) await flush();
      if (failure) break;
    }
  } finally {
    // What was finished before an error is still written.
    await flush();
  }
  // After EPIPE the reader, such as `head`, has all that it wants.
  if (failure && failure.code !== "EPIPE") throw writeError(name, failure);
}

/** Writes to the file `out`, whole or not at all. Standard output, a pipe or a file that is open already is added to. */
export async function write(pieces: Pieces, console: Console, out = "-"): Promise<void> {
  if (isStandardOutput(out)) return writeStream(pieces, process.stdout, "standard output", console);
  if (!isStream(out)) return writeFile(pieces, out, console);
  const stream = createWriteStream(out, { flags: "a" }).on("error", () => {});
  await writeStream(pieces, stream, out, console).finally(() => stream.end());
}

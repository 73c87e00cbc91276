import { statSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { malformed, OntopicError } from "@ontopic/core";
import { InputFile } from "../input-file.js";
import { failure, fileFailure, isFailure, type Read } from "../read.js";

import {
  type Found,
  isBlank,
  LAYOUTS,
  type Line,
  type ListFile,
  type ListOptions,
  SAMPLE_SIZE,
  type Sink,
  type WordList,
} from "./list.js";

/** After so long a silence, a pipe's layout is decided from the lines that have come. */
const PAUSE_MS = 250;

/** A line without what comes along when it is copied from a terminal, a web page or a fenced block. */
function plain(line: string): string {
  if (/^```\w*$/.test(line)) return "";
  return (line.includes("\x1b") ? stripVTControlCharacters(line) : line).replace(/[\u00a0\u2007\u202f\u3000]/g, " ");
}

/** Whether `work` is still unsettled after the pause. */
function pauses(work: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    // On a busy machine the timer may fire with input waiting, which is read before the immediate.
    const timer = setTimeout(() => setImmediate(resolve, true), PAUSE_MS);
    const settled = () => {
      clearTimeout(timer);
      resolve(false);
    };
    work.then(settled, settled);
  });
}

function listFile(
  { name, extension }: InputFile,
  options: ListOptions,
  pairs: boolean,
  found: Read<Found>[],
): ListFile {
  const said = new Set<string>();
  function skip(what: string, place = name): void {
    const note = `${place}: not read as words: ${what}`;
    if (!said.has(note)) options.onNote?.(note);
    if (place === name) said.add(note);
  }
  return { name, extension, options, pairs, emit: (list) => found.push(list), skip };
}

/** The lists in a file, as many at a time as have arrived. */
async function* foundLists(path: string, options: ListOptions, pairs: boolean): AsyncGenerator<Read<Found>[]> {
  if (options.layout !== undefined && !LAYOUTS.includes(options.layout))
    throw new OntopicError("BAD_OPTION", `unknown layout "${options.layout}". The layouts: ${LAYOUTS.join(", ")}`);
  const { needsMore, readerFor } = await import("./choose-layout.js");
  const found: Read<Found>[] = [];
  let input: InputFile | undefined;
  try {
    input = await InputFile.open(path, options);
    const file = listFile(input, options, pairs, found);
    const isPipe = path === "-" || !statSync(path).isFile();
    const batches = input.lines();
    const waiting: Read<Line>[] = [];
    const sample: Line[] = [];
    let reader: Sink<Line> | undefined;
    let number = 0;
    function read(): void {
      reader ??= readerFor(sample, file);
      for (const line of waiting.splice(0)) {
        if (isFailure(line)) file.emit(line);
        else reader.add(line);
      }
    }
    for (;;) {
      const next = batches.next();
      if (!reader && isPipe && sample.length > 0 && !needsMore(sample) && (await pauses(next))) {
        read();
        yield found.splice(0);
      }
      const { done, value } = await next;
      if (done) break;
      for (const text of value) {
        number++;
        const line = isFailure(text) ? text : { number, text: plain(text) };
        waiting.push(line);
        if (!reader && sample.length < SAMPLE_SIZE && !isFailure(line) && !isBlank(line)) sample.push(line);
      }
      if (reader || sample.length === SAMPLE_SIZE) read();
      yield found.splice(0);
    }
    read();
    reader?.end?.();
    if (sample.length === 0 && found.length === 0) options.onNote?.(`${file.name} is empty`);
    yield found;
  } catch (error) {
    yield [...found, fileFailure(error)];
  } finally {
    await input?.close();
  }
}

/** Streams the lists of words in a file, or in "-", in any of the `LAYOUTS`. */
export async function* readGroups(path: string, options: ListOptions = {}): AsyncGenerator<Read<WordList>> {
  let row = -1;
  for await (const lists of foundLists(path, options, false)) {
    for (const list of lists) {
      row++;
      if (isFailure(list)) yield list;
      else {
        const { id, name, words, place } = list;
        yield { id: id || String(row), ...(name ? { name } : {}), words: words.filter(Boolean), place };
      }
    }
  }
}

/** As `readGroups`, taking the first two words of each list. */
export async function* readPairs(
  path: string,
  options: ListOptions = {},
): AsyncGenerator<Read<{ a: string; b: string }>> {
  for await (const lists of foundLists(path, options, true)) {
    for (const list of lists) {
      const [a, b] = isFailure(list) ? [] : list.words;
      if (a && b) yield { a, b };
      else yield isFailure(list) ? list : failure(malformed(list.place, "expected two words"));
    }
  }
}

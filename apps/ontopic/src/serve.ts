import { setImmediate } from "node:timers/promises";
import { choose, OntopicError } from "@ontopic/core";
import { isFailure } from "@ontopic/corpus";
import { COMMANDS } from "./commands.js";
import { messageOf } from "./job.js";
import { type Ontopic, open } from "./open.js";
import type { OpenOptions } from "./options/table.js";

const NEWLINE = 10;
/** A little under the longest string that V8 can hold. */
const LINE_MEGABYTES = 500;
const FIELDS = ["id", "method", "input", "options"];

interface Request {
  id?: unknown;
  method?: unknown;
  input?: unknown;
  options?: unknown;
}

/** The bytes of each line, or null for one that is too long. */
async function* linesOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer | null> {
  let [parts, size]: [Buffer[], number] = [[], 0];
  const fits = () => size <= LINE_MEGABYTES * 2 ** 20;
  for await (const chunk of chunks) {
    for (let start = 0; start < chunk.length; ) {
      const end = chunk.indexOf(NEWLINE, start) + 1 || chunk.length;
      size += end - start;
      if (fits()) parts.push(chunk.subarray(start, end));
      start = end;
      if (chunk[end - 1] !== NEWLINE) continue;
      yield fits() ? Buffer.concat(parts) : null;
      [parts, size] = [[], 0];
    }
  }
  if (size > 0) yield fits() ? Buffer.concat(parts) : null;
}

/** Undefined for a blank line. */
function requestIn(line: Buffer | null): Request | undefined {
  if (!line) throw new OntopicError("LIMIT_EXCEEDED", `a request may hold at most ${LINE_MEGABYTES} MB`);
  let request: unknown;
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(line);
    if (text.trim() === "") return undefined;
    request = JSON.parse(text);
  } catch {
    // The parser's message quotes the line, which may hold a password.
  }
  if (typeof request === "object" && request !== null && !Array.isArray(request)) return request;
  throw new OntopicError("MALFORMED_INPUT", `a request is one line of JSON in UTF-8: { ${FIELDS.join(", ")} }`);
}

const plainError = (error: unknown) => ({
  code: error instanceof OntopicError ? error.code : "INTERNAL_ERROR",
  message: messageOf(error),
});

/** Calls a method of the API by its name. A batch gives the list of its outcomes. */
async function call(ontopic: Ontopic, { method, input, options }: Request): Promise<unknown> {
  const { resources, close, ...calls } = ontopic;
  const name = choose("method", String(method), Object.keys(calls)) as keyof typeof calls;
  const takesTwo = Object.values(COMMANDS).some((entry) => entry.method === name && entry.input === "pair");
  if (takesTwo && !(Array.isArray(input) && input.length === 2))
    throw new OntopicError("MALFORMED_INPUT", `the input of ${name} is a list of two words`);
  const result = (calls[name] as (...given: unknown[]) => object)(...(takesTwo ? (input as []) : [input]), options);
  if (!(Symbol.asyncIterator in result)) return result;
  const outcomes: unknown[] = [];
  for await (const outcome of result as AsyncIterable<unknown>)
    outcomes.push(isFailure(outcome) ? { error: plainError(outcome.error) } : outcome);
  return outcomes;
}

/** Answers each line of `requests` with a line of JSON, in order. A request that fails costs only itself. */
export async function* serve(requests: AsyncIterable<Buffer>, defaults: OpenOptions): AsyncGenerator<string> {
  let ontopic = await open(defaults);

  let documents: unknown;

  /** `corpus: true` stands for the documents that were last sent, which spares sending them with each model. */
  function withDocuments(request: Request): Request {
    const { corpus } = (request.options ?? {}) as { corpus?: unknown };
    if (Array.isArray(corpus)) documents = corpus;
    if (corpus !== true || !documents) return request;
    return { ...request, options: { ...(request.options as object), corpus: documents } };
  }

  async function resultOf(request: Request): Promise<unknown> {
    for (const field of Object.keys(request)) choose("field of a request", field, FIELDS);
    if (request.method !== "open") return call(ontopic, withDocuments(request));
    const { options = {} } = request;
    if (typeof options !== "object" || Array.isArray(options))
      throw new OntopicError("BAD_OPTION", "the options of open must be an object");
    const earlier = ontopic;
    ontopic = await open({ ...defaults, ...options });
    await earlier.close();
    return null;
  }

  async function answer(line: Buffer | null): Promise<string> {
    let id: unknown = null;
    try {
      const request = requestIn(line);
      if (!request) return "";
      const given = request.id ?? null;
      const exact = given === null || typeof given === "string" || Number.isSafeInteger(given);
      if (!exact) throw new OntopicError("MALFORMED_INPUT", "an id is a string, or a whole number under 2^53");
      id = given;
      return `${JSON.stringify({ id, result: await resultOf(request) })}\n`;
    } catch (error) {
      return `${JSON.stringify({ id, error: plainError(error) })}\n`;
    }
  }

  try {
    for await (const line of linesOf(requests)) {
      yield await answer(line);
      // Lets the answer out before the next request is worked on.
      await setImmediate();
    }
  } finally {
    await ontopic.close();
  }
}

import { lazy } from "@ontopic/core";
import type { Read } from "@ontopic/corpus";
import { limitRequests } from "@ontopic/search";
import type { Resources } from "@ontopic/similarity";
import { type Records, runBatch } from "./batch.js";
import { belongsTo, COMMAND_NAMES, COMMANDS, type InputKindOf } from "./commands.js";
import { withRoomFor } from "./heap.js";
import { CHECK_INPUT, type Given } from "./inputs.js";
import { errorOf, isFault, type Job } from "./job.js";
import { Operations } from "./operations.js";
import { callOptions, checkCorpus, checkNames, checkOpenOptions } from "./options/check.js";
import type { CallOptions, OpenOptions, OptionsOf } from "./options/table.js";
import { rehearse, sendsRequests } from "./rehearsal.js";
import { openResources } from "./resources.js";
import type { Command, Results } from "./results.js";
import { isLong, Threads } from "./threads.js";

type MethodOf<Name extends Command> = (typeof COMMANDS)[Name]["method"];

/** Returns the object that the command prints as one JSON line. */
type Call<Name extends Command> =
  InputKindOf<Name> extends "pair"
    ? (a: string, b: string, options?: OptionsOf<Name>) => Promise<Results[Name]>
    : (input: Given[InputKindOf<Name>], options?: OptionsOf<Name>) => Promise<Results[Name]>;

/** Streams one outcome an input, in order, on several threads. A bad input gives `{ error }` and costs only itself. */
type Batch<Name extends Command> = (
  inputs: Records<Given[InputKindOf<Name>]> & object,
  options?: OptionsOf<Name>,
) => AsyncGenerator<Read<Results[Name]>>;

type Calls = { [Name in Command as MethodOf<Name>]: Call<Name> } & {
  [Name in Command as `${MethodOf<Name>}All`]: Batch<Name>;
};

/** A call and a batch call for each command: `score` and `scoreAll`, and so on. `wsd` is `disambiguate`. */
export interface Ontopic extends Calls {
  /** The lexicon and the count source, for use with the `@ontopic` packages. */
  readonly resources: Resources;
  /** Closes the connections of a count service, and ends other threads now rather than after a minute's rest. */
  close(): Promise<void>;
}

/** Opens the resources. Keep the result for many calls: it loads each part once, when first needed. */
export async function open(options?: OpenOptions): Promise<Ontopic> {
  const defaults = await checkOpenOptions(options);
  const resources = await openResources(defaults);
  const shared = new Operations(resources);
  const threads = new Threads(resources, defaults);
  const corpora = lazy(
    async () => new (await import("./corpus/corpora.js")).Corpora(resources.lexicon, defaults.window),
  );

  function callsOf(command: Command) {
    const { method, input: kind } = COMMANDS[command];
    const ownSource =
      typeof defaults.counts === "object" && belongsTo(command, ["counts"]) ? defaults.counts.name : undefined;
    async function start(given?: CallOptions): Promise<[Operations, Job]> {
      const { corpus, ...options } = await callOptions(command, given, defaults);
      checkCorpus({ corpus, corpusColumn: given?.corpusColumn });
      if (corpus !== undefined) {
        const counts = await (await corpora()).countsOf(corpus, options);
        return [shared.countingWith(counts), { command, options, onCorpus: true }];
      }
      // The allowance given to `open` is for all calls together, and one given here is this call's own.
      const counts = limitRequests(resources.counts, given?.maxRequests);
      return [shared.countingWith(counts), { command, options, ownSource }];
    }
    async function one(input: unknown, given?: CallOptions) {
      const [operations, job] = await start(given);
      await checkNames([command], job.options);
      job.options.signal?.throwIfAborted();
      const record = CHECK_INPUT[kind](input, 0);
      if (isLong([record]) && threads.canTake(job)) {
        const [outcome] = await withRoomFor([record], () => threads.run(job, [record]));
        if (isFault(outcome)) throw errorOf(outcome);
        return outcome;
      }
      if (sendsRequests(operations, job)) await rehearse(operations, job, [record]);
      return (await operations.prepare(command, job.options))(record);
    }
    async function* all(inputs: Records, given?: CallOptions) {
      const [operations, job] = await start(given);
      yield* runBatch(operations, threads, job, inputs, { live: !Array.isArray(inputs) });
    }
    const two = (a: unknown, b: unknown, given?: CallOptions) => one([a, b], given);
    return { [method]: kind === "pair" ? two : one, [`${method}All`]: all };
  }

  const calls: Calls = Object.assign({}, ...COMMAND_NAMES.map(callsOf));
  async function close(): Promise<void> {
    await Promise.all([threads.stop(), resources.counts.close?.()]);
  }
  return { ...calls, resources, close };
}

import { lazy } from "@ontopic/core";
import { type Document, isDocument, rawText } from "@ontopic/corpus";
import type { ScoreOptions } from "@ontopic/measures";
import { type CountSource, countWords } from "@ontopic/search";
import type { Resources } from "@ontopic/similarity";
import type { EncodedDisambiguator, PagedDisambiguator, WsdToken } from "@ontopic/wsd";
import type { InputKindOf } from "./commands.js";
import { Encoders } from "./encoders.js";
import type { Checked } from "./inputs.js";
import type { CallOptions } from "./options/table.js";
import type { Command, Results } from "./results.js";

export type Operation<Name extends Command> = (input: Checked[InputKindOf<Name>]) => Promise<Results[Name]>;

interface Preparation extends CallOptions, Pick<ScoreOptions, "delegate"> {
  /** The result is only to be written in a format that streams, so a long list in it may be `Paged`. */
  paged?: boolean | undefined;
}

/** Connects each command to the package that does its work. A package loads when its command is first prepared. */
export class Operations {
  constructor(
    readonly resources: Resources,
    private readonly tagger = lazy(async () => (await import("@ontopic/text")).createTagger(resources.lexicon)),
    private readonly encoders = new Encoders(),
  ) {}

  readonly scorer = lazy(async () => (await import("@ontopic/measures")).createScorer(this.resources));
  private readonly disambiguators = new Map<string, PagedDisambiguator>();
  private readonly encoded = new WeakMap<object, EncodedDisambiguator>();

  /** The same operations on another count source. */
  countingWith(counts: CountSource): Operations {
    return counts === this.resources.counts
      ? this
      : new Operations({ ...this.resources, counts }, this.tagger, this.encoders);
  }

  /** Returns what does the command to one input. */
  prepare<Name extends Command>(command: Name, options: Preparation): Promise<Operation<Name>> {
    return this.commands[command](options);
  }

  private readonly commands: { [Name in Command]: (options: Preparation) => Promise<Operation<Name>> } = {
    score: async (given) => {
      const [scorer, read, options] = await Promise.all([this.scorer(), this.reader(given), this.withEncoder(given)]);
      return async (text) => {
        const own = "topic" in text ? text.topic : undefined;
        const topic = own?.trim() ? own : (options.topic ?? own);
        return scorer.score(await read(text), topic === undefined ? options : { ...options, topic });
      };
    },
    group: async (given) => {
      const [scorer, options] = await Promise.all([this.scorer(), this.withEncoder(given)]);
      return async ({ words, place, ...named }) => ({ ...named, ...(await scorer.group(words, options)) });
    },
    topics: async (given) => {
      const [scorer, options] = await Promise.all([this.scorer(), this.withEncoder(given)]);
      return async ({ id, topics }) => ({ id, ...(await scorer.topics(topics, options)) });
    },
    similarity: async (options) => {
      const { comparePair } = await import("@ontopic/similarity");
      return ({ a, b }) => comparePair(this.resources, a, b, options.measures, options);
    },
    wsd: async (options) => {
      const { method = "default", encoder: given, ...plain } = options;
      const [wsd, read] = await Promise.all([import("@ontopic/wsd"), this.reader(plain)]);
      const { lexicon } = this.resources;
      const encoder = method === "default" && (await this.encoders.open(options));
      if (encoder) {
        const disambiguate = this.encoded.get(encoder) ?? (await wsd.createEncodedDisambiguator(lexicon, encoder));
        this.encoded.set(encoder, disambiguate);
        return async (text) => disambiguate(await read(text), options);
      }
      const disambiguate = this.disambiguators.get(method) ?? wsd.createPagedDisambiguator(lexicon, method);
      this.disambiguators.set(method, disambiguate);
      const unused = given && { notes: ["Only the default method uses the encoder."] };
      return async (text) => {
        const { id, tokens } = disambiguate(await read(text));
        return { id, tokens: options.paged ? (tokens as unknown as WsdToken[]) : tokens.slice(), ...unused };
      };
    },
    segment: async (options) => {
      const [{ segment }, read] = await Promise.all([
        import("@ontopic/measures"),
        this.reader(options, { toSegment: true }),
      ]);
      return async (text) => segment(this.resources.lexicon, await read(text), options);
    },
    count: async (options) => (list) => countWords(this.resources.counts, list.words, options),
  };

  private async withEncoder(options: CallOptions) {
    return { ...options, encoder: await this.encoders.open(options) };
  }

  async reader(
    options: CallOptions,
    purpose: { toSegment?: boolean } = {},
  ): Promise<(input: Checked["text"]) => Promise<Document>> {
    const [tag, encoder] = await Promise.all([this.tagger(), this.encoders.open(options)]);
    const read = async (input: Checked["text"]) => {
      if (isDocument(input)) return input;
      return tag("prose" in input ? input : await rawText(input.id, input.text, options.markup), options);
    };
    if (!encoder) return read;
    const { encodeDocument } = await import("@ontopic/measures");
    return async (input) =>
      encodeDocument(this.resources.lexicon, await read(input), encoder, { ...options, ...purpose });
  }
}

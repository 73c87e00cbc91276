import { PackedFiles, Random, type SharedFiles, type WorkOptions } from "@ontopic/core";
import { type Lexicon, type LexiconOptions, openLexicon } from "@ontopic/lexicon";
import { openEncoder } from "@ontopic/neural";
import type { CountSource } from "@ontopic/search";
import { builtinCounts, type Resources } from "@ontopic/similarity";
import { StandardEncoder } from "@ontopic/vectors";
import { type CountSpec, openCounts } from "./count-sources.js";
import { DataFolder } from "./data/data-folder.js";

/** All that a thread needs to run experiments, in a form that can be posted to it. */
export interface Settings {
  data: string;
  seed: number;
  /** The resources that the papers' experiments run on. */
  lexicon: Omit<LexiconOptions, "files">;
  counts: readonly CountSpec[];
  /** As `--encoder` takes it. */
  encoder?: string;
  files?: SharedFiles;
}

/** What an experiment works with. One serves all the experiments of a thread. */
export class Context {
  readonly data: DataFolder;
  private readonly files: PackedFiles;
  private readonly loaded = new Map<unknown, unknown>();

  constructor(
    readonly settings: Settings,
    readonly options: WorkOptions = {},
  ) {
    this.data = new DataFolder(settings.data);
    this.files = new PackedFiles(settings.files);
  }

  /** A fresh generator, so that what one experiment draws never depends on another. `stream` picks among several. */
  random(stream = 0): Random {
    return new Random(this.settings.seed * 1000 + stream);
  }

  /** The result of `load`, computed once a thread. Callers must not change it. */
  shared<Value>(load: (context: Context) => Value): Value {
    if (!this.loaded.has(load)) this.loaded.set(load, load(this));
    return this.loaded.get(load) as Value;
  }

  /** The papers' resources (WordNet 3.0, BNC counts, FBK's domains), unless the run is on the built-in ones. */
  lexicon(): Promise<Lexicon> {
    return Object.keys(this.settings.lexicon).length === 0 ? this.builtinLexicon() : this.shared(Context.openChosen);
  }

  /** What users get by default: for experiments that measure the product. */
  builtinLexicon(): Promise<Lexicon> {
    return this.shared(Context.openBuiltin);
  }

  /** `lexicon()` with the built-in counts. */
  async resources(): Promise<Resources> {
    return { ...(await this.builtinResources()), lexicon: await this.lexicon() };
  }

  builtinResources(): Promise<Resources> {
    return this.shared(Context.openBuiltinResources);
  }

  /** To compare side by side: built-in, Wikipedia's paragraphs and articles where present, then the user's. */
  countSources(): Promise<{ label: string; counts: CountSource }[]> {
    return this.shared(Context.openSources);
  }

  /** Only for an experiment that `encodes`. */
  async encoder(): Promise<StandardEncoder> {
    return new StandardEncoder(await openEncoder(this.settings.encoder!, { ...this.options, threads: 1 }));
  }

  /** Does `work` on each item in turn, reporting progress. */
  async map<Item, Result>(
    task: string,
    unit: string,
    items: readonly Item[],
    work: (item: Item, index: number) => Result | Promise<Result>,
  ): Promise<Result[]> {
    const results: Result[] = [];
    for (const item of items) {
      results.push(await work(item, results.length));
      this.options.onProgress?.({ task, done: results.length, total: items.length, unit });
    }
    return results;
  }

  private static readonly openChosen = ({ settings, files }: Context) => openLexicon({ ...settings.lexicon, files });
  private static readonly openBuiltin = ({ files }: Context) => openLexicon({ files });

  private static async openBuiltinResources(context: Context) {
    const lexicon = await context.builtinLexicon();
    return { lexicon, counts: builtinCounts(lexicon) };
  }

  private static async openSources(context: Context) {
    const lexicon = await context.builtinLexicon();
    const open = async ({ label, spec, maxRequests }: CountSpec) => ({
      label,
      counts: await openCounts(lexicon, spec, { ...context.options, maxRequests }),
    });
    return Promise.all(context.settings.counts.map(open));
  }
}

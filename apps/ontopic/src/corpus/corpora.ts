import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { OntopicError, type WorkOptions } from "@ontopic/core";
import { isFailure, listFiles, type ReadOptions, readDocuments, strictly } from "@ontopic/corpus";
import { type Lexicon, lemmaAnalyzer } from "@ontopic/lexicon";
import {
  type Analyzer,
  buildIndex,
  type CorpusText,
  type CountSource,
  openIndex,
  plainAnalyzer,
} from "@ontopic/search";
import type { Corpus, CorpusDocument } from "./given.js";
import { cachedIndex } from "./index-cache.js";
import { CUTTING_VERSION, unitsOf } from "./units.js";

export interface CorpusOptions extends WorkOptions, Pick<ReadOptions, "encoding" | "skip"> {
  corpusColumn?: string;
  threads?: number;
}

interface Content {
  /** Differs between any two corpora. */
  identity: Iterable<string>;
  analyzer: Analyzer;
  units(): Iterable<CorpusText> | AsyncIterable<CorpusText>;
}

async function* documentsAt(path: string, { corpusColumn: column, ...options }: CorpusOptions) {
  try {
    yield* strictly(readDocuments([path], { ...options, column, onNote: options.onWarning }));
  } catch (error) {
    if (!(error instanceof OntopicError)) throw error;
    throw new OntopicError(error.code, error.message.replaceAll("--column", "--corpus-column"));
  }
}

async function contentAt(path: string, analyzer: Analyzer, options: CorpusOptions): Promise<Content> {
  const files = listFiles([path], options).map((file) => {
    if (isFailure(file)) throw file.error;
    return { path: resolve(file.path), stats: statSync(file.path, { bigint: true }) };
  });
  const units = () => unitsOf(documentsAt(path, options));
  if (files.every(({ stats }) => stats.isFile())) {
    const stamps = files.map(({ path, stats }) => [path, stats.ino, stats.size, stats.mtimeNs, stats.ctimeNs].join());
    return { identity: [JSON.stringify([options.corpusColumn, options.encoding]), ...stamps], analyzer, units };
  }
  // A pipe is known only by what comes through it, and that comes once.
  const read: CorpusText[] = [];
  for await (const unit of units()) read.push(unit);
  return { identity: ["units", ...read.map(({ text }) => text)], analyzer, units: () => read };
}

const isTokens = (document: unknown): document is string[] =>
  Array.isArray(document) && document.every((token) => typeof token === "string");

/** Tokens are a model's own vocabulary, stems and phrases such as `new_york` included, so they are counted as they are. */
function contentOf(documents: readonly CorpusDocument[], analyzer: Analyzer): Content {
  const tokenised = documents.some(Array.isArray);
  const texts = documents.flatMap((document, row) => {
    if (document === null || document === undefined) return [];
    if (tokenised ? isTokens(document) : typeof document === "string")
      return typeof document === "string" ? document : document.join(" ");
    const expected = "a corpus holds only texts, or only lists of tokens as strings (not bags of word ids)";
    throw new OntopicError("MALFORMED_INPUT", `document ${row}: ${expected}`);
  });
  const records = () => texts.map((text) => ({ id: "", text }));
  return tokenised
    ? { identity: texts, analyzer: plainAnalyzer, units: records }
    : { identity: ["documents", ...texts], analyzer, units: () => unitsOf(records()) };
}

function sameDocument(a: CorpusDocument | undefined, b: CorpusDocument | undefined): boolean {
  if (!Array.isArray(a) || !Array.isArray(b)) return a === b;
  return a.length === b.length && a.every((token, i) => token === b[i]);
}

/** Indexes users' corpora, through the cache. It keeps the last one open, since calls come in runs on one corpus. */
export class Corpora {
  private last?: { key: string; counts: CountSource; documents?: CorpusDocument[] };
  private turn: Promise<unknown> = Promise.resolve();
  private readonly lemmas: Analyzer;

  constructor(
    private readonly lexicon: Lexicon,
    private readonly window?: number,
  ) {
    this.lemmas = lemmaAnalyzer(lexicon);
  }

  /** Calls take turns, so that those made together index their corpus once. */
  countsOf(corpus: Corpus, options: CorpusOptions): Promise<CountSource> {
    const counts = this.turn.then(() => this.open(corpus, options));
    this.turn = counts.catch(() => {});
    return counts;
  }

  private async open(corpus: Corpus, options: CorpusOptions): Promise<CountSource> {
    const { last, lemmas, window } = this;
    const isPath = typeof corpus === "string";
    // Comparing is much quicker than hashing, and sees a list that has been changed in place.
    if (!isPath && last?.documents?.length === corpus.length)
      if (corpus.every((document, i) => sameDocument(document, last.documents![i]))) return last.counts;
    const documents = isPath ? undefined : corpus.map((given) => (Array.isArray(given) ? [...given] : given));
    const content = isPath ? await contentAt(corpus, lemmas, options) : contentOf(corpus, lemmas);
    const [key, { analyzer }] = [this.keyOf(content), content];
    if (key === last?.key) return last.counts;
    const { threads, signal, onProgress, onWarning } = options;
    const building = { analyzer, unit: "document", threads, signal, onProgress, onWarning } as const;
    const counts = await cachedIndex({
      key,
      build: (folder) => buildIndex(content.units(), folder, building),
      open: (folder) => openIndex(folder, { analyzers: [analyzer], window, name: "the corpus" }),
    });
    this.last = { key, counts, documents };
    return counts;
  }

  private keyOf({ identity, analyzer }: Content): string {
    const { version } = createRequire(import.meta.url)("../../package.json");
    const reading = [version, CUTTING_VERSION, analyzer.name, analyzer.version, this.lexicon.wordnet.checksum];
    const hash = createHash("sha256").update(reading.join());
    for (const part of identity) hash.update(`\n${part.length} ${part}`);
    return hash.digest("hex").slice(0, 32);
  }
}

import { lazy, type PackedFile, PackedFiles, readTextFile } from "@ontopic/core";
import { WordTable } from "@ontopic/vectors";
import { Domains } from "./domains/domains.js";
import { builtFile, LEXICON_FORMAT } from "./format.js";
import { InformationContent, parseConceptCounts } from "./information-content.js";
import { Morphology } from "./morphology.js";
import { Taxonomy } from "./taxonomy.js";
import { GlossedVectors } from "./vectors/glossed-vectors.js";
import { WordNetVectors } from "./vectors/vectors.js";
import { WordNet } from "./wordnet.js";

export interface LexiconOptions {
  /** A WordNet `dict` folder, compiled into the cache on first use. Default: WordNet 3.1. */
  wordnet?: string;
  /** An information-content file for that WordNet. Default: its own tag counts, plus one a synset. */
  ic?: string;
  /** `builtin`, or FBK's WordNet Domains file. */
  domains?: string;
  /** Pass one made from another thread's `files.share()` to use that thread's copy of the data. */
  files?: PackedFiles;
}

/** One WordNet and what is known about its words. Each part loads when first used. */
export interface Lexicon {
  readonly files: PackedFiles;
  /** The `dict` folder that it was opened from, unless it is the built-in WordNet. */
  readonly folder: string | undefined;
  readonly wordnet: WordNet;
  readonly morphology: Morphology;
  readonly taxonomy: Taxonomy;
  readonly ic: InformationContent;
  readonly domains: Domains;
  /** For any word, name or term, in the way that it is used today. */
  readonly wordVectors: GlossedVectors;
  /** For WordNet's words and senses, learned from WordNet alone. Not comparable with `wordVectors`. */
  readonly vectors: WordNetVectors;
}

export async function openLexicon(options: LexiconOptions = {}): Promise<Lexicon> {
  const files = options.files ?? new PackedFiles();
  const cache = () => import("./compile/cache.js");
  const path = options.wordnet ? await (await cache()).compiledWordNet(options.wordnet) : builtFile("wordnet.bin");
  const file: PackedFile<{ version: string }> = files.open(path, LEXICON_FORMAT);
  const wordnet = new WordNet(file, file.meta.version, file.checksum);
  const conceptCounts = options.ic ? parseConceptCounts(wordnet, await readTextFile(options.ic), options.ic) : null;
  const labels =
    options.domains && options.domains !== "builtin"
      ? await (await cache()).compiledDomains(wordnet, options.domains)
      : path;
  const domains = lazy(() => new Domains(files.open(labels, LEXICON_FORMAT)));
  const taxonomy = lazy(() => new Taxonomy(file));
  const ic = lazy(
    () => new InformationContent(wordnet, taxonomy, conceptCounts ?? file.section("conceptCounts", "u32")),
  );
  const vectors = lazy(() => new WordNetVectors(wordnet, files));
  const morphology = new Morphology(wordnet, file);
  const wordVectors = lazy(() => new GlossedVectors(new WordTable(files), wordnet, morphology));
  return {
    files,
    folder: options.wordnet,
    wordnet,
    morphology,
    get taxonomy() {
      return taxonomy();
    },
    get wordVectors() {
      return wordVectors();
    },
    get vectors() {
      return vectors();
    },
    get domains() {
      return domains();
    },
    get ic() {
      return ic();
    },
  };
}

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { delimiter, join, resolve, sep } from "node:path";
import { lazy, OntopicError, readTextFile, userFolder } from "@ontopic/core";
import { collect, type Document, type RawText, readDocuments, strictly, withGoldKeys } from "@ontopic/corpus";
import { openLexicon } from "@ontopic/lexicon";
import { DATA_SETS, type DataName } from "./data-sets.js";
import { parseTreebank } from "./treebank.js";

export const WSD_SETS = ["senseval2", "senseval3", "semeval2007"] as const;
export const PAIR_SETS = { "RG-65": "EN-RG-65.txt", "MC-30": "EN-MC-30.txt", "WS-353": "EN-WS-353-ALL.txt" };

export interface RatedTopic {
  domain: string;
  words: string[];
  /** Mean human ratings, from 1 to 3, of the first 5, 10, 15 and 20 words. */
  ratings: number[];
}

const annotated = async (paths: string[]) => (await collect(readDocuments(paths))) as Document[];
const rows = async (path: string) =>
  (await readTextFile(path))
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split("\t"));

export const fetchCommand = (names: readonly DataName[]): string => `ontopic data fetch ${names.join(" ")}`;

/** The data sets on this machine, and readers for them. */
export class DataFolder {
  readonly root: string;

  constructor(root = userFolder("data")) {
    this.root = resolve(root);
  }

  /** Where a set is, or would be: in this folder, then for NLTK's sets in NLTK's own folders. */
  places(name: DataName): string[] {
    const { path } = DATA_SETS[name];
    const nltk = [...(process.env.NLTK_DATA?.split(delimiter) ?? []), join(homedir(), "nltk_data")].filter(Boolean);
    const [, inside] = path.split("nltk_data/");
    return [join(this.root, path), ...(inside ? nltk.map((folder) => join(folder, inside)) : [])];
  }

  find(name: DataName): string | null {
    return this.places(name).find((place) => existsSync(place)) ?? null;
  }

  path(name: DataName, ...inside: string[]): string {
    const found = this.find(name);
    if (found) return join(found, ...inside);
    throw new OntopicError("MISSING_DATA", `${this.root} lacks ${name}. Bring it with: ${fetchCommand([name])}`);
  }

  has(name: DataName): boolean {
    return this.find(name) !== null;
  }

  lacking(names: readonly DataName[]): DataName[] {
    return names.filter((name) => !this.has(name));
  }

  /** The SHA-256 of the names and contents of a set's files, in order of name. */
  async checksum(name: DataName): Promise<string> {
    const hash = createHash("sha256");
    const folder = this.path(name);
    const entries = await readdir(folder, { recursive: true });
    for (const entry of entries.map((path) => path.replaceAll(sep, "/")).sort()) {
      const path = join(folder, entry);
      if ((await stat(path)).isFile()) hash.update(`${entry}\0`).update(await readFile(path));
    }
    return hash.digest("hex");
  }

  /** The 186 texts whose every content word has a gold sense. */
  readonly semcor = lazy(() => annotated([this.path("semcor", "brown1"), this.path("semcor", "brown2")]));

  /** The 166 texts in which only verbs have. */
  readonly semcorVerbs = lazy(() => annotated([this.path("semcor", "brownv")]));

  /** WordNet 3.0, which every gold key refers to, with the built-in information content and domains. */
  readonly goldLexicon = lazy(() => openLexicon({ wordnet: this.path("wordnet") }));

  async wsdSet(name: (typeof WSD_SETS)[number]): Promise<Document[]> {
    return withGoldKeys(
      await annotated([this.path("wsd", `${name}.data.xml`)]),
      this.path("wsd", `${name}.gold.key.txt`),
    );
  }

  /** The English Web Treebank. `dev` is for fitting. */
  async webText(part: "dev" | "test"): Promise<Document[]> {
    return parseTreebank(await readTextFile(this.path("ewt", `${part}.conllu`)));
  }

  async wordPairs(name: keyof typeof PAIR_SETS): Promise<{ a: string; b: string; rating: number }[]> {
    return (await rows(this.path("word-pairs", PAIR_SETS[name]))).map(([a, b, rating]) => ({
      a: a!,
      b: b!,
      rating: Number(rating),
    }));
  }

  async ratedTopics(): Promise<RatedTopic[]> {
    const [, ...topics] = await rows(this.path("coherence", "annotations.csv"));
    return topics.map(([domain, words, ...ratings]) => ({
      domain: domain!,
      words: words!.split(" "),
      ratings: ratings.map(Number),
    }));
  }

  /** Articles with an even id are for fitting, and those with an odd one for testing. */
  async articles(part: "fitting" | "testing", count: number): Promise<RawText[]> {
    const articles: RawText[] = [];
    for await (const article of strictly(readDocuments([this.path("wikipedia")]))) {
      if (Number(article.id) % 2 === (part === "fitting" ? 0 : 1) && articles.push(article) === count) break;
    }
    return articles;
  }
}

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { fold } from "@ontopic/lexicon";
import { importOutside, outsideFolder, type Teacher } from "../teacher.js";

const NAME_LISTS =
  "companies cryptocurrencies data-science filetypes fullstack gaming-terms k8s npm shell software-terms sql";

const isWord = (word: string) => /^[a-z][a-z\d]{1,19}$/.test(word);
const unzipped = (path: string) =>
  (path.endsWith(".gz") ? gunzipSync(readFileSync(path)) : readFileSync(path)).toString();

/** The words among a tokenizer's tokens, each with its first rank. The commoner a word, the sooner it became a token. */
export async function tokenRanks(name: "o200k_base" | "cl100k_base"): Promise<Map<string, number>> {
  const { bpe_ranks: lines } = await importOutside<{ bpe_ranks: string }>(`js-tiktoken/ranks/${name}`);
  const ranks = new Map<string, number>();
  const tokens = lines.split("\n").flatMap((line) => line.split(" ").slice(2));
  tokens.forEach((token, rank) => {
    const text = Buffer.from(token, "base64").toString().toLowerCase();
    if (text[0] === " " && isWord(text.slice(1)) && !ranks.has(text.slice(1))) ranks.set(text.slice(1), rank);
  });
  return ranks;
}

/** cspell's software terms, products and companies. */
export function listedNames(): Set<string> {
  const words = NAME_LISTS.split(" ").flatMap((list) => {
    const folder = outsideFolder(`@cspell/dict-${list}`);
    const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) =>
      /\.txt(\.gz)?$/.test(file),
    );
    return files.sort().flatMap((file) => fold(unzipped(join(folder, file))).split("\n"));
  });
  return new Set(words.filter(isWord));
}

/** cspell's dictionary of American English, with inflections and common names. */
export async function dictionaryWords(): Promise<Set<string>> {
  const trie = await import(join(outsideFolder("cspell-trie-lib"), "dist/index.js"));
  const root = trie.importTrie(unzipped(join(outsideFolder("@cspell/dict-en_us"), "en_US.trie.gz")).split("\n"));
  return new Set([...(trie.iteratorTrieWords(root) as Iterable<string>)].map(fold).filter(isWord));
}

/** The words that the teacher reads as one token. */
export async function teacherWords(teacher: Teacher): Promise<Set<string>> {
  return new Set(Object.keys(JSON.parse((await teacher.file("tokenizer.json")).toString()).model.vocab).filter(isWord));
}

/** The description of each term in the glossary. */
export function glossary(): Map<string, string> {
  const lines = readFileSync(new URL("../../data/glossary.txt", import.meta.url), "utf8")
    .trim()
    .split("\n");
  return new Map(
    lines
      .filter((line) => !line.startsWith("#"))
      .flatMap((line) => {
        const [terms, description] = line.split(": ") as [string, string];
        return terms.split(", ").map((term) => [term.replaceAll(" ", "_"), description] as const);
      }),
  );
}

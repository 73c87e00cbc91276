import { crc32 } from "node:zlib";
import { OntopicError } from "@ontopic/core";
import { type Pos, posIndex, type SynsetId } from "./ids.js";
import type { Taxonomy } from "./taxonomy.js";
import type { WordNet } from "./wordnet.js";

/** Resnik (1995): −ln of the share of a corpus that a synset and its descendants cover. 0 where there is no count. */
export class InformationContent {
  /** 0 until it is asked for. */
  private readonly values: Float64Array;
  private isFilled = false;

  /** `counts` has one count a synset, then the totals of the noun and of the verb hierarchy. */
  constructor(
    private readonly wordnet: WordNet,
    private readonly taxonomy: () => Taxonomy,
    private readonly counts: Uint32Array | Float64Array,
  ) {
    this.values = new Float64Array(counts.length - 2);
  }

  /** Differs between any two sets of counts: a key for caches. */
  get checksum(): string {
    return crc32(this.counts).toString(16);
  }

  of(synset: SynsetId): number {
    if (this.values[synset] === 0 && this.counts[synset]! > 0)
      this.values[synset] = Math.log(this.total(synset) / this.counts[synset]!);
    return this.values[synset]!;
  }

  /** That of the most informative common ancestor. */
  shared(a: SynsetId, b: SynsetId): number {
    if (!this.isFilled) this.fill();
    return this.taxonomy().greatestShared(a, b, this.values);
  }

  private fill(): void {
    for (let synset = 0; synset < this.values.length; synset++) this.of(synset);
    this.isFilled = true;
  }

  /** The count of the whole hierarchy that holds a noun or verb synset. */
  total(synset: SynsetId): number {
    return this.counts[this.values.length + posIndex(this.wordnet.posOf(synset))]!;
  }
}

/** Reads a file in WordNet::Similarity's format: a `wnver::` line, then lines such as `1740n 188887015 ROOT`. */
export function parseConceptCounts(wordnet: WordNet, text: string, path: string): Float64Array {
  const { synsets } = wordnet.size;
  const counts = new Float64Array(synsets + 2);
  text.split("\n").forEach((line, index) => {
    if (line.startsWith("wnver::") || line.trim() === "") return;
    const [, offset, pos, count, root] = /^(\d+)([nv])\s+(\d+(?:\.\d*)?(?:e[-+]?\d+)?)(\s+ROOT)?\s*$/.exec(line) ?? [];
    const place = `${path}:${index + 1}`;
    if (!offset)
      throw new OntopicError("MALFORMED_INPUT", `${place}: expected a synset and its count, as in "1740n 1915"`);
    const synset = wordnet.synsetAt(Number(offset), pos as Pos);
    if (synset === null) {
      const cause = `WordNet ${wordnet.version} has no synset ${offset}${pos}, so these counts are for another version`;
      throw new OntopicError("VERSION_MISMATCH", `${place}: ${cause}. Name that version's dict folder with --wordnet.`);
    }
    counts[synset] = Number(count);
    if (root) counts[synsets + posIndex(pos as Pos)]! += Number(count);
  });
  if (counts[synsets] === 0 || counts[synsets + 1] === 0) {
    throw new OntopicError(
      "MALFORMED_INPUT",
      `${path}: no ROOT counts for nouns or for verbs; the file may be cut short`,
    );
  }
  return counts;
}

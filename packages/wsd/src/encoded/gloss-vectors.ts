import { createHash } from "node:crypto";
import { join } from "node:path";
import { PackedFiles, type PackedFormat, userFolder, type WorkOptions, writePackedFile } from "@ontopic/core";
import type { SynsetId, WordNet } from "@ontopic/lexicon";
import { dot, normalise, type StandardEncoder } from "@ontopic/vectors";

const FORMAT: PackedFormat = { kind: "gloss vector", version: 1, remedy: "Delete it." };
/** Two models can have one name. So a cached vector comes with the start of its model's vector for this text. */
const PROBE = { text: "She opened a savings account at the bank.", length: 64, leastCosine: 0.97 };
/** So many glosses are encoded between two writes to the cache. */
const BATCH = 256;

export const glossText = (wordnet: WordNet, synset: SynsetId): string =>
  `${wordnet.synonyms(synset).slice(0, 4).join(", ").replaceAll("_", " ")}: ${wordnet.definition(synset).slice(0, 200)}`;

const digest = (text: string) => createHash("sha256").update(text).digest("hex").slice(0, 24);

/** An encoder's vectors of glosses. Each is made when first needed, and then kept in the cache, in a file of its own. */
export class GlossVectors {
  private readonly known = new Map<SynsetId, Float32Array>();
  private readonly folder: string;

  constructor(
    private readonly wordnet: WordNet,
    private readonly encoder: StandardEncoder,
  ) {
    this.folder = join(userFolder("cache"), "glosses", digest(encoder.name));
  }

  /** Of a synset that has been loaded. */
  of(synset: SynsetId): Float32Array {
    return this.known.get(synset)!;
  }

  async load(synsets: ReadonlySet<SynsetId>, { signal, onProgress }: WorkOptions = {}): Promise<void> {
    const [whole] = await this.encoder.encode([PROBE.text], { signal });
    const probe = normalise(whole!.slice(0, PROBE.length));
    const wanted = [...synsets].filter((synset) => !this.known.has(synset));
    for (let done = 0; done < wanted.length; done += BATCH) {
      const batch = wanted.slice(done, done + BATCH);
      const fresh = batch.filter((synset) => !this.recall(synset, probe, whole!.length));
      const texts = fresh.map((synset) => glossText(this.wordnet, synset));
      const vectors = await this.encoder.encode(texts, { signal });
      await Promise.all(fresh.map((synset, i) => this.keep(synset, probe, vectors[i]!)));
      onProgress?.({ task: "Encoding glosses", done: done + batch.length, total: wanted.length, unit: "glosses" });
    }
  }

  private pathOf(synset: SynsetId): string {
    const name = digest(glossText(this.wordnet, synset));
    return join(this.folder, name.slice(0, 2), `${name.slice(2)}.bin`);
  }

  /** Whether the cache has it, whole and from this model. */
  private recall(synset: SynsetId, probe: Float32Array, dimensions: number): boolean {
    try {
      const file = new PackedFiles().open(this.pathOf(synset), FORMAT);
      const vector = file.section("vector", "f32");
      if (vector.length === dimensions && dot(file.section("probe", "f32"), probe) > PROBE.leastCosine)
        this.known.set(synset, vector);
    } catch {}
    return this.known.has(synset);
  }

  private async keep(synset: SynsetId, probe: Float32Array, vector: Float32Array): Promise<void> {
    this.known.set(synset, vector);
    // A cache that cannot be written costs only time.
    await writePackedFile(this.pathOf(synset), FORMAT, null, { probe, vector }).catch(() => {});
  }
}

import { lazy, OntopicError, type WorkOptions } from "@ontopic/core";
import { addScaled, dot, normalise } from "./algebra.js";
import { TRANSLATIONS, UNRELATED_TEXTS } from "./reference-texts.js";
import type { SentenceEncoder } from "./sentence-encoder.js";

/** The most texts in one call of the encoder, and the most vectors remembered. */
const [TEXTS_A_CALL, TEXTS_KEPT] = [64, 50_000];
/** A text goes to the encoder in parts of at most 1,000 characters, which end at a space where there is one. */
const PART = /\S.{0,999}(?=\s|$)|\S.{0,999}/gsu;

/** Any encoder, made fit for the models: checked, asked once for each text, and with unrelated texts near a cosine of 0. */
export class StandardEncoder {
  readonly name: string;
  private readonly answers = new Map<string, Promise<Float32Array>>();
  private dimensions: number | undefined;

  constructor(readonly encoder: SentenceEncoder) {
    this.name = encoder.name;
  }

  /** A new unit vector for each text. */
  async encode(texts: readonly string[], options: WorkOptions = {}): Promise<Float32Array[]> {
    const references = await this.answersFor(UNRELATED_TEXTS, options);
    const centre = new Float32Array(this.dimensions!);
    for (const vector of references) addScaled(centre, vector, 1 / references.length);
    const parts = texts.map((text) => text.match(PART) ?? []);
    const answers = await this.answersFor(parts.flat(), options);
    let next = 0;
    return parts.map((own) => {
      const sum = new Float32Array(centre.length);
      for (const { length } of own) {
        addScaled(sum, answers[next++]!, length);
        addScaled(sum, centre, -length);
      }
      return normalise(sum);
    });
  }

  /** Whether it finds the English for nearly all of a few foreign sentences. One that does not takes a language for a topic. */
  async isMultilingual(options?: WorkOptions): Promise<boolean> {
    const english = await this.encode(UNRELATED_TEXTS, options);
    const found = (await this.encode(TRANSLATIONS, options)).filter((vector, place) =>
      english.every((other) => dot(vector, other) <= dot(vector, english[place]!)),
    );
    return found.length >= TRANSLATIONS.length - 1;
  }

  private async answersFor(texts: readonly string[], { signal, onProgress }: WorkOptions): Promise<Float32Array[]> {
    const { answers } = this;
    const distinct = [...new Set(texts)].sort((a, b) => a.length - b.length);
    const known = new Map(distinct.map((text) => [text, answers.get(text)]));
    const fresh = distinct.filter((text) => !known.get(text));
    for (let done = 0; done < fresh.length; done += TEXTS_A_CALL) {
      signal?.throwIfAborted();
      const batch = fresh.slice(done, done + TEXTS_A_CALL);
      // Another call may have asked for some of them meanwhile.
      const asked = batch.filter((text) => !answers.has(text));
      const vectors = lazy(() => this.ask(asked));
      for (const [place, text] of asked.entries())
        answers.set(
          text,
          vectors().then((all) => all[place]!),
        );
      for (const text of batch) known.set(text, answers.get(text));
      await Promise.all(batch.map((text) => known.get(text))).catch((error) => {
        for (const text of asked) answers.delete(text);
        throw error;
      });
      onProgress?.({ task: "Encoding", done: done + batch.length, total: fresh.length, unit: "sentences" });
    }
    for (const text of answers.keys()) {
      if (answers.size <= TEXTS_KEPT + UNRELATED_TEXTS.length) break;
      if (!UNRELATED_TEXTS.includes(text)) answers.delete(text);
    }
    return Promise.all(texts.map((text) => known.get(text)!));
  }

  private async ask(texts: readonly string[]): Promise<Float32Array[]> {
    const failure = (what: string, cause?: unknown) =>
      new OntopicError("ENCODER_FAILED", `the encoder ${this.name} ${what}`, { cause });
    let given: Awaited<ReturnType<SentenceEncoder["encode"]>>;
    try {
      given = await this.encoder.encode([...texts]);
    } catch (error) {
      throw failure(`failed: ${error instanceof Error ? error.message : error}`, error);
    }
    if (!Array.isArray(given)) throw failure("gave no array of vectors");
    if (given.length !== texts.length) throw failure(`gave ${given.length} vectors for ${texts.length} texts`);
    const vectors = Array.from(given, (values) => Float32Array.from(values ?? []));
    const dimensions = this.dimensions ?? vectors[0]!.length;
    for (const vector of vectors) {
      if (vector.length === 0) throw failure("gave something that is no array of numbers");
      if (vector.length !== dimensions) throw failure(`gave vectors of ${dimensions} and of ${vector.length} numbers`);
      if (!vector.every(Number.isFinite)) throw failure("gave a vector that holds NaN or an infinite number");
    }
    this.dimensions = dimensions;
    return vectors.map(normalise);
  }
}

/** A model that gives words their vectors in context. */
export interface WordEncoder {
  readonly name: string;
  /** Reads the parts as one text. A part's vector is the sum of its tokens'. */
  encodeParts(parts: readonly string[]): Promise<Float32Array[]>;
  /** The file with the vectors of WordNet's senses that were learned for this model. Null if there is none. */
  senseTable(): Promise<string | null>;
}

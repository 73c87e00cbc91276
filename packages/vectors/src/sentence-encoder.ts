/** Anything that gives texts vectors which are close for texts of like meaning. */
export interface SentenceEncoder {
  readonly name: string;
  /** One vector a text, in order. */
  encode(texts: readonly string[]): Promise<readonly ArrayLike<number>[]>;
}

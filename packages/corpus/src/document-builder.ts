import type { Document, Structure, Tokens } from "./document.js";

function enlarged<Items extends Uint8Array | Uint32Array>(items: Items, larger: Items): Items {
  larger.set(items);
  return larger;
}

const [NO_BYTES, NO_NUMBERS] = [new Uint8Array(0), new Uint32Array(0)];

/** Collects the tokens of one document. */
export class DocumentBuilder {
  private count = 0;
  private starts: Uint32Array = NO_NUMBERS;
  private ends: Uint32Array = NO_NUMBERS;
  private lemmas: Uint32Array = NO_NUMBERS;
  private tags: Uint8Array = NO_BYTES;
  private readonly sentences = [0];
  private readonly vocabulary = new Map<string, number>();

  /**
   * Room that is never used costs no memory, so `expectedTokens` may be generous. Tokens in a `SharedArrayBuffer` are
   * sent to another thread without a copy.
   */
  constructor(
    expectedTokens = 0,
    private readonly Memory: new (bytes: number) => ArrayBufferLike = ArrayBuffer,
  ) {
    this.makeRoom(Math.ceil(expectedTokens) + 16);
  }

  private makeRoom(tokens: number): void {
    const memory = new this.Memory(13 * tokens);
    this.starts = enlarged(this.starts, new Uint32Array(memory, 0, tokens));
    this.ends = enlarged(this.ends, new Uint32Array(memory, 4 * tokens, tokens));
    this.lemmas = enlarged(this.lemmas, new Uint32Array(memory, 8 * tokens, tokens));
    this.tags = enlarged(this.tags, new Uint8Array(memory, 12 * tokens, tokens));
  }

  private entryOf(lemma: string): number {
    const { vocabulary } = this;
    return vocabulary.get(lemma) ?? vocabulary.set(lemma, vocabulary.size).size - 1;
  }

  private push(start: number, end: number, tag: number, entry: number): number {
    const token = this.count++;
    if (token === this.tags.length) this.makeRoom(2 * token);
    this.starts[token] = start;
    this.ends[token] = end;
    this.tags[token] = tag;
    this.lemmas[token] = entry;
    return token;
  }

  /** Returns the token's number. */
  add(start: number, end: number, tag: number, lemma: string): number {
    return this.push(start, end, tag, this.entryOf(lemma));
  }

  /** Adds the sentences of a text that begins at `offset` of this one. */
  append({ starts, ends, tags, lemmas, vocabulary, sentences }: Tokens, offset: number): void {
    const entries = vocabulary.map((lemma) => this.entryOf(lemma));
    for (let sentence = 1, token = 0; sentence < sentences.length; sentence++) {
      for (; token < sentences[sentence]!; token++)
        this.push(offset + starts[token]!, offset + ends[token]!, tags[token]!, entries[lemmas[token]!]!);
      this.endSentence();
    }
  }

  /** Does nothing if the sentence has no tokens. */
  endSentence(): void {
    if (this.sentences[this.sentences.length - 1] !== this.count) this.sentences.push(this.count);
  }

  /** Without a structure, the text is one paragraph. */
  finish(id: string, text: string, structure: Partial<Structure> = {}): Document {
    const { prose = text, unbroken = [] } = structure;
    const { layout = text === "" ? [] : [{ kind: "paragraph", start: 0, end: text.length }] } = structure;
    this.endSentence();
    return {
      id,
      text,
      prose,
      layout,
      unbroken,
      starts: this.starts.subarray(0, this.count),
      ends: this.ends.subarray(0, this.count),
      tags: this.tags.subarray(0, this.count),
      lemmas: this.lemmas.subarray(0, this.count),
      vocabulary: [...this.vocabulary.keys()],
      sentences: new Uint32Array(this.sentences),
    };
  }
}

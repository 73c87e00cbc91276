import { Growing } from "@ontopic/core";
import type { Document, Structure } from "./document.js";

/** Collects the tokens of one document. */
export class DocumentBuilder {
  private readonly starts: Growing;
  private readonly ends: Growing;
  private readonly tags: Growing;
  private readonly lemmas: Growing;
  private readonly sentences = [0];
  private readonly vocabulary = new Map<string, number>();

  constructor(expectedTokens = 0) {
    this.starts = new Growing(expectedTokens);
    this.ends = new Growing(expectedTokens);
    this.tags = new Growing(expectedTokens);
    this.lemmas = new Growing(expectedTokens);
  }

  /** Returns the token's number. */
  add(start: number, end: number, tag: number, lemma: string): number {
    const { vocabulary } = this;
    this.starts.push(start);
    this.ends.push(end);
    this.tags.push(tag);
    this.lemmas.push(vocabulary.get(lemma) ?? vocabulary.set(lemma, vocabulary.size).size - 1);
    return this.tags.length - 1;
  }

  /** Does nothing if the sentence has no tokens. */
  endSentence(): void {
    if (this.sentences.at(-1) !== this.tags.length) this.sentences.push(this.tags.length);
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
      starts: this.starts.view(),
      ends: this.ends.view(),
      tags: new Uint8Array(this.tags.view()),
      lemmas: this.lemmas.view(),
      vocabulary: [...this.vocabulary.keys()],
      sentences: new Uint32Array(this.sentences),
    };
  }
}

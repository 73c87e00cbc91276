import {
  checkDocumentSize,
  type Document,
  DocumentBuilder,
  type RawText,
  type Structure,
  structureOf,
  type Tokens,
} from "@ontopic/corpus";

/** In characters: some tens of milliseconds of tagging. */
const PORTION = 250_000;
/** Where a block plainly ends and the next plainly opens, no token or tag depends on what lies beyond. */
const SEAM = /[a-z]\. {0,200}\u2029(?=\s{0,200}[A-Z])/g;

/** A text in portions that can be tagged apart, and so on several threads. A short text is one portion. */
export class Portions {
  readonly structure: Structure;
  /** Where each begins, and then where the last ends. */
  private readonly edges = [0];

  constructor(private readonly raw: RawText) {
    checkDocumentSize(raw.text.length, raw.id);
    this.structure = structureOf(raw);
    const { prose } = this.structure;
    do {
      SEAM.lastIndex = this.edges.at(-1)! + PORTION;
      this.edges.push(SEAM.test(prose) ? SEAM.lastIndex : prose.length);
    } while (this.edges.at(-1)! < prose.length);
  }

  get count(): number {
    return this.edges.length - 1;
  }

  /** Each is a text of its own, and one portion. Its structure is given, so that none is looked for. */
  *texts(): Generator<RawText> {
    const { edges, raw, structure } = this;
    for (let i = 1; i < edges.length; i++) {
      const prose = structure.prose.slice(edges[i - 1], edges[i]);
      yield { id: raw.id, text: prose, prose, layout: [], unbroken: [] };
    }
  }

  /** Returns what is given the tokens of each of `texts` in turn, and what then makes the document. */
  joiner(): { add(tokens: Tokens): void; finish(): Document } {
    const { id, text } = this.raw;
    const builder = new DocumentBuilder(text.length / 4, SharedArrayBuffer);
    let portion = 0;
    return {
      add: (tokens) => builder.append(tokens, this.edges[portion++]!),
      finish: () => builder.finish(id, text, this.structure),
    };
  }
}

import { memoize } from "@ontopic/core";
import { addScaled, normalise, type SentenceEncoder, type WordEncoder } from "@ontopic/vectors";
import { senseTableOf } from "./sense-table.js";

/** The little of transformers.js that is used, so that building this package does not need it. */
export interface Transformers {
  AutoTokenizer: { from_pretrained(name: string, options: object): Promise<Tokenizer> };
  AutoModel: { from_pretrained(name: string, options: object): Promise<Model> };
  env: { fetch(address: string | URL, init?: RequestInit): Promise<Response> };
  Tensor: new (type: "int64", data: BigInt64Array, dims: number[]) => object;
}
interface Tokenizer {
  encode(text: string): number[];
  model_max_length?: number;
}
type Model = (inputs: object) => Promise<{ last_hidden_state: { data: Float32Array; dims: number[] } }>;

export type OnnxEncoder = SentenceEncoder & WordEncoder;

export interface OnnxOptions {
  /** Where a hub model is kept. Without it, `name` is a folder and nothing is downloaded. */
  cache?: string;
  /** Which of the model's files to run. */
  precision: "fp32" | "q8";
  threads?: number;
  /** Runs each text by itself. A quantised model rounds a batch as a whole, so that texts sway each other's vectors. */
  alone?: boolean;
  /** Is told how many bytes of a file have arrived. */
  onDownload?: (done: number, total: number) => void;
}

const TOKENS_A_BATCH = 1024;
const PARTS_KEPT = 20_000;
/** In tokens, for a model that states no smaller limit. */
const WINDOW = 512;

/** A text's tokens in even parts that fit the window, each between the marks that open and close the text. */
function windowsOf(tokens: number[], window: number): number[][] {
  if (tokens.length <= window) return [tokens];
  const inner = tokens.slice(1, -1);
  const count = Math.ceil(inner.length / (window - 2));
  const edge = (part: number) => Math.floor((part * inner.length) / count);
  return Array.from({ length: count }, (_, part) => [
    tokens[0]!,
    ...inner.slice(edge(part), edge(part + 1)),
    tokens.at(-1)!,
  ]);
}

/** The places of the texts, in batches of one length, so that nothing is padded. */
function* batches(tokens: readonly number[][], size: number): Generator<number[]> {
  const order = [...tokens.keys()].sort((a, b) => tokens[a]!.length - tokens[b]!.length);
  for (let first = 0, end = 0; first < order.length; first = end) {
    const { length } = tokens[order[first]!]!;
    while (tokens[order[end] ?? -1]?.length === length && (end - first) * length < size) end++;
    yield order.slice(first, end);
  }
}

/** A text's vector is the mean of its tokens', at unit length. */
export async function onnxEncoder(
  { AutoTokenizer, AutoModel, Tensor }: Transformers,
  name: string,
  { cache, precision, threads, alone, onDownload }: OnnxOptions,
): Promise<OnnxEncoder> {
  const report = ({ status, loaded, total }: { status: string; loaded: number; total: number }) =>
    status === "progress" && onDownload?.(loaded, total);
  const source = { cache_dir: cache, local_files_only: !cache, ...(onDownload && { progress_callback: report }) };
  const tokenizer = await AutoTokenizer.from_pretrained(name, source);
  const window = Math.min(WINDOW, tokenizer.model_max_length ?? WINDOW);
  const settings = { ...source, dtype: precision, session_options: threads ? { intraOpNumThreads: threads } : {} };
  const model = await AutoModel.from_pretrained(name, settings);

  /** Of texts of one length: the vectors of the tokens of each. */
  async function run(texts: number[][]): Promise<Float32Array[][]> {
    const ids = BigInt64Array.from(texts.flat().map(BigInt));
    const tensor = (values: BigInt64Array) => new Tensor("int64", values, [texts.length, ids.length / texts.length]);
    const { last_hidden_state: states } = await model({
      input_ids: tensor(ids),
      attention_mask: tensor(ids.map(() => 1n)),
    });
    const dimensions = states.dims[2]!;
    const vectorAt = (place: number) => states.data.subarray(place * dimensions, (place + 1) * dimensions);
    return texts.map((tokens, text) => tokens.map((_, token) => vectorAt(text * tokens.length + token)));
  }

  async function encode(texts: readonly string[]): Promise<Float32Array[]> {
    const parts = texts.map((text) => windowsOf(tokenizer.encode(text), window));
    const [tokens, owners] = [parts.flat(), parts.flatMap((own, text) => own.map(() => text))];
    const sums: Float32Array[] = [];
    for (const batch of batches(tokens, alone ? 1 : TOKENS_A_BATCH)) {
      for (const [row, vectors] of (await run(batch.map((place) => tokens[place]!))).entries()) {
        const owner = owners[batch[row]!]!;
        sums[owner] ??= new Float32Array(vectors[0]!.length);
        for (const vector of vectors) addScaled(sums[owner], vector, 1);
      }
    }
    return sums.map(normalise);
  }

  const tokensOf = memoize(PARTS_KEPT, (part: string) => tokenizer.encode(part));

  async function encodeParts(parts: readonly string[]): Promise<Float32Array[]> {
    const [marks, inner] = [tokensOf(""), parts.map((part) => tokensOf(part).slice(1, -1))];
    const owners = inner.flatMap((own, part) => own.map(() => part));
    let sums: Float32Array[] | undefined;
    let next = 0;
    for (const tokens of windowsOf([marks[0]!, ...inner.flat(), marks.at(-1)!], window)) {
      const vectors = (await run([tokens]))[0]!;
      sums ??= parts.map(() => new Float32Array(vectors[0]!.length));
      for (const vector of vectors.slice(1, -1)) addScaled(sums[owners[next++]!]!, vector, 1);
    }
    return sums!;
  }

  return { name, encode, encodeParts, senseTable: () => senseTableOf(encode) };
}

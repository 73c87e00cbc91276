import { addScaled, normalise, type SentenceEncoder } from "@ontopic/vectors";

/** The little of transformers.js that is used, so that building this package does not need it. */
export interface Transformers {
  AutoTokenizer: { from_pretrained(name: string, options: object): Promise<Tokenizer> };
  AutoModel: { from_pretrained(name: string, options: object): Promise<Model> };
  Tensor: new (type: "int64", data: BigInt64Array, dims: number[]) => object;
}
interface Tokenizer {
  encode(text: string): number[];
  model_max_length?: number;
}
type Model = (inputs: object) => Promise<{ last_hidden_state: { data: Float32Array; dims: number[] } }>;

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
): Promise<SentenceEncoder> {
  const report = ({ status, loaded, total }: { status: string; loaded: number; total: number }) =>
    status === "progress" && onDownload?.(loaded, total);
  const source = { cache_dir: cache, local_files_only: !cache, ...(onDownload && { progress_callback: report }) };
  const tokenizer = await AutoTokenizer.from_pretrained(name, source);
  const window = Math.min(WINDOW, tokenizer.model_max_length ?? WINDOW);
  const settings = { ...source, dtype: precision, session_options: threads ? { intraOpNumThreads: threads } : {} };
  const model = await AutoModel.from_pretrained(name, settings);
  return {
    name,
    async encode(texts) {
      const parts = texts.map((text) => windowsOf(tokenizer.encode(text), window));
      const [tokens, owners] = [parts.flat(), parts.flatMap((own, text) => own.map(() => text))];
      const sums: Float32Array[] = [];
      for (const batch of batches(tokens, alone ? 1 : TOKENS_A_BATCH)) {
        const ids = BigInt64Array.from(batch.flatMap((place) => tokens[place]!.map(BigInt)));
        const tensor = (values: BigInt64Array) =>
          new Tensor("int64", values, [batch.length, ids.length / batch.length]);
        const { last_hidden_state: states } = await model({
          input_ids: tensor(ids),
          attention_mask: tensor(ids.map(() => 1n)),
        });
        const [, length, dimensions] = states.dims as [number, number, number];
        batch.forEach((place, row) => {
          sums[owners[place]!] ??= new Float32Array(dimensions);
          const sum = sums[owners[place]!]!;
          for (let token = row * length; token < (row + 1) * length; token++)
            addScaled(sum, states.data.subarray(token * dimensions, (token + 1) * dimensions), 1);
        });
      }
      return sums.map(normalise);
    },
  };
}

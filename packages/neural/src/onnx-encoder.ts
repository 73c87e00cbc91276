import { addScaled, normalise, type SentenceEncoder } from "@ontopic/vectors";

/** The little of transformers.js that is used, so that building this package does not need it. */
export interface Transformers {
  AutoTokenizer: { from_pretrained(name: string, options: object): Promise<{ encode(text: string): number[] }> };
  AutoModel: { from_pretrained(name: string, options: object): Promise<Model> };
  Tensor: new (type: "int64", data: BigInt64Array, dims: number[]) => object;
}
type Model = (inputs: object) => Promise<{ last_hidden_state: { data: Float32Array; dims: number[] } }>;

export interface OnnxOptions {
  /** Where a hub model is kept. */
  cache: string;
  /** Which of the model's files to run. */
  precision: "fp32" | "q8";
  threads?: number;
}

const TOKENS_A_BATCH = 1024;

/** The places of the texts, in batches of one length, so that nothing is padded. */
function* batches(tokens: readonly number[][]): Generator<number[]> {
  const order = [...tokens.keys()].sort((a, b) => tokens[a]!.length - tokens[b]!.length);
  for (let first = 0, end = 0; first < order.length; first = end) {
    const { length } = tokens[order[first]!]!;
    while (tokens[order[end] ?? -1]?.length === length && (end - first) * length < TOKENS_A_BATCH) end++;
    yield order.slice(first, end);
  }
}

/** A text's vector is the mean of its tokens', at unit length. */
export async function onnxEncoder(
  { AutoTokenizer, AutoModel, Tensor }: Transformers,
  name: string,
  { cache, precision, threads }: OnnxOptions,
): Promise<SentenceEncoder> {
  const tokenizer = await AutoTokenizer.from_pretrained(name, { cache_dir: cache });
  const settings = { cache_dir: cache, dtype: precision, session_options: { intraOpNumThreads: threads } };
  const model = await AutoModel.from_pretrained(name, settings);
  return {
    name,
    async encode(texts) {
      const tokens = texts.map((text) => tokenizer.encode(text));
      const vectors: Float32Array[] = [];
      for (const batch of batches(tokens)) {
        const ids = BigInt64Array.from(batch.flatMap((place) => tokens[place]!.map(BigInt)));
        const tensor = (values: BigInt64Array) =>
          new Tensor("int64", values, [batch.length, ids.length / batch.length]);
        const { last_hidden_state: states } = await model({
          input_ids: tensor(ids),
          attention_mask: tensor(ids.map(() => 1n)),
        });
        const [, length, dimensions] = states.dims as [number, number, number];
        batch.forEach((place, row) => {
          const sum = new Float32Array(dimensions);
          for (let token = row * length; token < (row + 1) * length; token++)
            addScaled(sum, states.data.subarray(token * dimensions, (token + 1) * dimensions), 1);
          vectors[place] = normalise(sum);
        });
      }
      return vectors;
    },
  };
}

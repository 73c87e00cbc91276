import { openEncoder, type Transformers } from "@ontopic/neural";
import { StandardEncoder } from "@ontopic/vectors";
import { importOutside, TEACHER } from "./teacher.js";

export async function fittingEncoder(): Promise<StandardEncoder> {
  const runtime = await importOutside<Transformers>("@huggingface/transformers");
  return new StandardEncoder(await openEncoder(TEACHER, { runtime, threads: 1 }));
}

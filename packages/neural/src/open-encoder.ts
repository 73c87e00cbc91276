import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, rename, rm, stat } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { OntopicError, userFolder, type WorkOptions, writeError } from "@ontopic/core";
import { type OnnxEncoder, type OnnxOptions, onnxEncoder, type Transformers } from "./onnx-encoder.js";
import { loadRuntime } from "./runtime.js";

export interface EncoderOptions extends WorkOptions {
  /** Default: the machine's cores. */
  threads?: number;
  /** Default: the transformers.js that is installed. */
  runtime?: Transformers;
}

const HUB_NAME = /^\w[\w.-]*\/\w[\w.-]*$/;
/** A model's weights, the quickest first. */
const WEIGHTS = { q8: "onnx/model_quantized.onnx", fp32: "onnx/model.onnx" } as const;
const PRECISIONS = Object.keys(WEIGHTS) as (keyof typeof WEIGHTS)[];
const PARTIAL = ".partial-";
const DAY_MS = 86_400_000;

const causeOf = (error: unknown) => (error instanceof Error ? error.message : String(error)).replace(/\.?\s*$/, ".");

/** transformers.js takes no signal, but one `fetch` for all its work. Ties a model's requests to `signal`, until told to stop. */
function tieRequests({ env }: Transformers, name: string, signal: AbortSignal): () => void {
  const { fetch } = env;
  let isTied = true;
  const tied: typeof fetch = (address, init) =>
    fetch(address, isTied && String(address).includes(`/${name}/`) ? { ...init, signal } : init);
  env.fetch = tied;
  return () => {
    isTied = false;
    if (env.fetch === tied) env.fetch = fetch;
  };
}

/** Fills a folder of its own, and moves the model to `folder` only once it has run. So `folder` is whole or absent. */
async function download(runtime: Transformers, name: string, folder: string, options: EncoderOptions): Promise<void> {
  const parent = dirname(folder);
  await mkdir(parent, { recursive: true });
  for (const entry of (await readdir(parent)).filter((other) => other.startsWith(PARTIAL))) {
    const left = await stat(join(parent, entry)).catch(() => null);
    if (left && Date.now() - left.mtimeMs > DAY_MS) await rm(join(parent, entry), { recursive: true, force: true });
  }
  const cache = await mkdtemp(join(parent, PARTIAL));
  const onDownload: OnnxOptions["onDownload"] = (done, total) =>
    options.onProgress?.({ task: `Downloading ${name}`, done, total, unit: "bytes" });
  const run = async (precision: OnnxOptions["precision"]) =>
    (await onnxEncoder(runtime, name, { cache, precision, threads: 1, onDownload })).encode([name]);
  const untie = options.signal && tieRequests(runtime, name, options.signal);
  try {
    await run("q8")
      .catch((error) => (/Could not locate file/.test(causeOf(error)) ? run("fp32") : Promise.reject(error)))
      .catch((cause) => {
        const remedy = "Check the name and the connection, and that the model has ONNX weights.";
        const message = `${name} is no folder, and did not come from the Hugging Face hub: ${causeOf(cause)} ${remedy}`;
        throw new OntopicError("ENCODER_FAILED", message, { cause });
      });
    // Another process may have been quicker.
    await rename(join(cache, name), folder).catch((error) => existsSync(folder) || Promise.reject(error));
  } finally {
    untie?.();
    await rm(cache, { recursive: true, force: true });
  }
}

/** The ONNX sentence model in a folder, or of that name on the Hugging Face hub, which is downloaded once. */
export async function openEncoder(name: string, options: EncoderOptions = {}): Promise<OnnxEncoder> {
  const isOnHub = HUB_NAME.test(name) && !existsSync(name);
  const folder = isOnHub ? join(userFolder("cache"), "encoders", name) : name;
  if (!isOnHub && !existsSync(folder))
    throw new OntopicError("FILE_NOT_FOUND", `${name}: no such folder. A model on the hub is named OWNER/MODEL.`);
  const runtime = () => options.runtime ?? loadRuntime();
  if (!existsSync(folder)) {
    options.signal?.throwIfAborted();
    await download(runtime(), name, folder, options).catch((error) => {
      options.signal?.throwIfAborted();
      throw writeError(folder, error);
    });
  }
  const precision = PRECISIONS.find((kind) => existsSync(join(folder, WEIGHTS[kind])));
  if (!precision || !existsSync(join(folder, "tokenizer.json"))) {
    const needed = `tokenizer.json, config.json and ${Object.values(WEIGHTS).join(" or ")}`;
    throw new OntopicError("UNSUPPORTED_FILE", `${folder}: a model's folder holds ${needed}`);
  }
  const settings = { precision, threads: options.threads, alone: true };
  const encoder = await onnxEncoder(runtime(), resolve(folder), settings).catch((cause) => {
    const remedy = isOnHub ? " Delete the folder, and it is downloaded again." : "";
    throw new OntopicError("ENCODER_FAILED", `${folder} does not load: ${causeOf(cause)}${remedy}`, { cause });
  });
  return { ...encoder, name };
}

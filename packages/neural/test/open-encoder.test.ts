import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openEncoder } from "@ontopic/neural";
import { afterEach, expect, test, vi } from "vitest";
import { scratchFolder } from "../../../test/support.ts";

afterEach(() => vi.unstubAllEnvs());

/** Stands in for transformers.js and the hub. A token is a number, and its state is that number and 1. */
function fakeHub() {
  const cache = scratchFolder();
  vi.stubEnv("ONTOPIC_CACHE", cache);
  const hub = { cache, downloads: 0, fails: false, seen: [] };
  function save(name, { cache_dir, local_files_only, progress_callback }, file) {
    if (local_files_only) return;
    hub.downloads++;
    mkdirSync(join(cache_dir, name, "onnx"), { recursive: true });
    writeFileSync(join(cache_dir, name, file), "");
    progress_callback({ status: "progress", loaded: 1, total: 2 });
  }
  const tokenizer = {
    model_max_length: 6,
    encode: (text) => [
      0,
      ...text
        .split(" ")
        .filter(Boolean)
        .map((word) => Number(word) || 0),
      0,
    ],
  };
  async function model({ input_ids: { ids, dims } }) {
    hub.seen.push(Array.from(ids, Number));
    return {
      last_hidden_state: { data: new Float32Array(hub.seen.at(-1).flatMap((id) => [id, 1])), dims: [...dims, 2] },
    };
  }
  const runtime = {
    env: { fetch: async (_address, _init) => {} },
    AutoTokenizer: {
      async from_pretrained(name, options) {
        save(name, options, "tokenizer.json");
        return tokenizer;
      },
    },
    AutoModel: {
      async from_pretrained(name, options) {
        save(name, options, "onnx/model_quantized.onnx");
        await runtime.env.fetch(`hub/${name}/model`, {});
        if (hub.fails) throw new Error("terminated");
        return model;
      },
    },
    Tensor: class {
      constructor(_, ids, dims) {
        Object.assign(this, { ids, dims });
      }
    },
  };
  return { hub, runtime };
}

test("a download that fails leaves nothing, and one that works is made once", async () => {
  const { hub, runtime } = fakeHub();
  hub.fails = true;
  await expect(openEncoder("owner/model", { runtime })).rejects.toMatchObject({ code: "ENCODER_FAILED" });
  expect(readdirSync(join(hub.cache, "encoders/owner"))).toEqual([]);

  hub.fails = false;
  const onProgress = vi.fn();
  await openEncoder("owner/model", { runtime, onProgress });
  expect(onProgress).toHaveBeenCalledWith({ task: "Downloading owner/model", done: 1, total: 2, unit: "bytes" });
  expect(readdirSync(join(hub.cache, "encoders/owner"))).toEqual(["model"]);
  hub.downloads = 0;
  await openEncoder("owner/model", { runtime });
  expect(hub.downloads).toBe(0);
});

test("a folder that is missing, or holds no model, is named and nothing is downloaded", async () => {
  const { hub, runtime } = fakeHub();
  for (const name of ["./missing", "../missing", "missing"])
    await expect(openEncoder(name, { runtime })).rejects.toMatchObject({ code: "FILE_NOT_FOUND" });
  await expect(openEncoder(hub.cache, { runtime })).rejects.toMatchObject({ code: "UNSUPPORTED_FILE" });
  expect(hub.downloads).toBe(0);
});

test("a text longer than the window is read in even parts", async () => {
  const { hub, runtime } = fakeHub();
  const encoder = await openEncoder("owner/model", { runtime });
  hub.seen.length = 0;
  const [vector] = await encoder.encode(["1 2 3 4 5 6"]);
  expect(hub.seen).toEqual([
    [0, 1, 2, 3, 0],
    [0, 4, 5, 6, 0],
  ]);
  expect(vector[0] / vector[1]).toBeCloseTo(21 / 10);
});

test("each part of a text gets the sum of its own tokens, across windows", async () => {
  const encoder = await openEncoder("owner/model", { runtime: fakeHub().runtime });
  const vectors = await encoder.encodeParts(["", "1", "2 3 4", "5 6"]);
  expect(vectors.map((vector) => [...vector])).toEqual([
    [0, 0],
    [1, 1],
    [9, 3],
    [11, 2],
  ]);
  expect(await encoder.senseTable()).toBeNull();
});

test("an abort stops a download, and leaves nothing", async () => {
  const [{ hub, runtime }, stop] = [fakeHub(), new AbortController()];
  const stalled = (_, { signal }) =>
    new Promise((_, reject) => {
      signal.addEventListener("abort", () => reject(new Error("cut off")));
      stop.abort();
    });
  runtime.env.fetch = stalled;
  await expect(openEncoder("owner/model", { runtime, signal: stop.signal })).rejects.toMatchObject({
    name: "AbortError",
  });
  expect(readdirSync(join(hub.cache, "encoders/owner"))).toEqual([]);
  expect(runtime.env.fetch).toBe(stalled);
});

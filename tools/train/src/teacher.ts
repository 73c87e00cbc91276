import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { lazy, PackedFiles, StringTable, userFolder, writePackedFile } from "@ontopic/core";
import { onnxEncoder, type Transformers } from "@ontopic/neural";
import { normalise } from "@ontopic/vectors";

export const TEACHER = "Xenova/all-MiniLM-L6-v2";
const DIMENSIONS = 384;
/** Answers are kept as 16-bit numbers, so many texts a file. */
const [UNIT, TEXTS_A_FILE] = [32_000, 10_000];
const ANSWERS_FORMAT = { kind: "teacher's answers", version: 1, remedy: "Delete it." };

const folder = fileURLToPath(new URL("../teacher/", import.meta.url));

/** The folder of a package in teacher/package.json. They are installed on first use. */
export function outsideFolder(name: string): string {
  if (!existsSync(join(folder, "node_modules"))) execSync("npm install --ignore-scripts", { cwd: folder });
  return join(folder, "node_modules", name);
}

export async function importOutside<Module>(name: string): Promise<Module> {
  const module = await import(pathToFileURL(createRequire(outsideFolder("index.js")).resolve(name)).href);
  return module.default ?? module;
}

/** The encoder that recipes learn from. It is slow, so its answers are kept in the cache. */
export class Teacher {
  private readonly cache = join(userFolder("cache"), "teacher");
  private readonly answers = new Map<string, Int16Array>();
  readonly encoder = lazy(async () =>
    onnxEncoder(await importOutside<Transformers>("@huggingface/transformers"), TEACHER, {
      cache: this.cache,
      precision: "q8",
      threads: 1,
    }),
  );

  constructor(private readonly log: (line: string) => void) {
    mkdirSync(this.cache, { recursive: true });
    for (const name of readdirSync(this.cache)) if (name.endsWith(".bin")) this.recall(join(this.cache, name));
  }

  /** A file of the model's own. */
  async file(name: string): Promise<Buffer> {
    await this.encoder();
    return readFileSync(join(this.cache, TEACHER, name));
  }

  async sha256(): Promise<string> {
    return createHash("sha256")
      .update(await this.file("onnx/model_quantized.onnx"))
      .digest("hex");
  }

  /** A new unit vector for each text. */
  async encode(texts: readonly string[]): Promise<Float32Array[]> {
    const fresh = [...new Set(texts)].filter((text) => !this.answers.has(text));
    for (let done = 0; done < fresh.length; done += TEXTS_A_FILE) {
      this.log(`The teacher has read ${done} of ${fresh.length} new texts`);
      const some = fresh.slice(done, done + TEXTS_A_FILE);
      const values = new Int16Array(some.length * DIMENSIONS);
      for (const [row, vector] of (await (await this.encoder()).encode(some)).entries())
        values.set(
          Float32Array.from(vector).map((value) => Math.round(UNIT * value)),
          row * DIMENSIONS,
        );
      const path = join(this.cache, `${createHash("sha256").update(some.join("\n")).digest("hex").slice(0, 16)}.bin`);
      await writePackedFile(path, ANSWERS_FORMAT, null, { ...StringTable.of(some).sections("texts"), values });
      this.recall(path);
    }
    return texts.map((text) => normalise(new Float32Array(this.answers.get(text)!)));
  }

  private recall(path: string): void {
    const file = new PackedFiles().open(path, ANSWERS_FORMAT);
    const [texts, values] = [StringTable.read(file, "texts"), file.section("values", "i16")];
    for (let row = 0; row < texts.size; row++)
      this.answers.set(texts.get(row), values.subarray(row * DIMENSIONS, (row + 1) * DIMENSIONS));
  }
}

import { writeAtomically } from "./files/atomic-file.js";
import { crc32 } from "./files/stored-bytes.js";
import type { ArrayType, Header, PackedFormat, Sections } from "./packed-format.js";
import { ARRAY_TYPES, MAGIC, PREAMBLE_BYTES, padded } from "./packed-format.js";

/** Atomically writes `sections`, and `meta` as JSON, in the form that `PackedFiles` opens. */
export async function writePackedFile(
  path: string,
  { kind, version }: PackedFormat,
  meta: unknown,
  sections: Sections,
  options?: { signal?: AbortSignal },
): Promise<void> {
  const header: Header = { kind, version, meta, sections: [] };
  const bodies: Uint8Array[] = [];
  let offset = 0;
  for (const [name, array] of Object.entries(sections)) {
    const type = (Object.keys(ARRAY_TYPES) as ArrayType[]).find((key) => array instanceof ARRAY_TYPES[key])!;
    const body = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    header.sections.push({ name, type, offset, bytes: body.length, crc: crc32(body) });
    bodies.push(body);
    offset += padded(body.length);
  }
  const json = Buffer.from(JSON.stringify(header));
  const preamble = Buffer.alloc(PREAMBLE_BYTES);
  preamble.write(MAGIC);
  preamble.writeUInt32LE(json.length, 8);
  preamble.writeUInt32LE(crc32(json), 12);
  const chunks = [preamble, json, ...bodies].flatMap((part) => [part, Buffer.alloc(padded(part.length) - part.length)]);
  await writeAtomically(path, chunks, options);
}

import { OntopicError } from "./errors.js";
import { absolutePath, crc32, readInto, sizeOf } from "./files/stored-bytes.js";
import type { ArrayOf, ArrayType, Header, PackedFormat } from "./packed-format.js";
import { ARRAY_TYPES, MAGIC, PREAMBLE_BYTES, padded } from "./packed-format.js";

/** An open file, in a form that can be posted to another thread without copying its content. */
interface SharedFile {
  header: Header;
  bodyStart: number;
  /** One buffer a section. Pages that are never read into cost no memory. */
  buffers: SharedArrayBuffer[];
  /** 1 for each section that some thread has read and verified. */
  loaded: Int32Array;
}
export type SharedFiles = Map<string, SharedFile>;

const damaged = (path: string, { kind, remedy }: PackedFormat) =>
  new OntopicError("DAMAGED_FILE", `${path} is truncated, damaged or not an ontopic ${kind}. ${remedy}`);

function readHeader(path: string, format: PackedFormat): SharedFile {
  const preamble = readInto(Buffer.alloc(PREAMBLE_BYTES), path, 0);
  const size = sizeOf(path);
  const length = preamble.readUInt32LE(8);
  if (preamble.toString("latin1", 0, 8) !== MAGIC || length === 0 || length > size) throw damaged(path, format);
  const json = readInto(Buffer.alloc(length), path, PREAMBLE_BYTES);
  if (crc32(json) !== preamble.readUInt32LE(12)) throw damaged(path, format);
  const header: Header = JSON.parse(json.toString());
  if (header.kind !== format.kind) throw damaged(path, format);
  if (header.version !== format.version) {
    const versions = `has ${format.kind} format ${header.version}, and this release reads format ${format.version}`;
    const upgrade = header.version > format.version ? "A later release of ontopic reads it. " : "";
    throw new OntopicError("UNSUPPORTED_VERSION", `${path} ${versions}. ${upgrade}${format.remedy}`);
  }
  const bodyStart = PREAMBLE_BYTES + padded(length);
  if (header.sections.reduce((end, { bytes }) => end + padded(bytes), bodyStart) !== size) throw damaged(path, format);
  const buffers = header.sections.map(({ bytes }) => new SharedArrayBuffer(bytes));
  return { header, bodyStart, buffers, loaded: new Int32Array(new SharedArrayBuffer(4 * buffers.length)) };
}

/** Named typed arrays, each read and verified when first asked for. */
export class PackedFile<Meta = unknown> {
  constructor(
    readonly path: string,
    private readonly format: PackedFormat,
    private readonly shared: SharedFile,
  ) {}

  get meta(): Meta {
    return this.shared.header.meta as Meta;
  }

  /** Changes whenever the content does: a key for caches of what is derived from the file. */
  get checksum(): string {
    return crc32(JSON.stringify(this.shared.header)).toString(16).padStart(8, "0");
  }

  has(name: string): boolean {
    return this.shared.header.sections.some((section) => section.name === name);
  }

  /** Keep the result: finding a section by name is too slow for a hot loop. Never write to it. */
  section<Type extends ArrayType>(name: string, type: Type): ArrayOf<Type> {
    const { header, bodyStart, buffers, loaded } = this.shared;
    const index = header.sections.findIndex((section) => section.name === name && section.type === type);
    const [entry, buffer] = [header.sections[index], buffers[index]];
    if (!entry || !buffer) throw damaged(this.path, this.format);
    if (Atomics.load(loaded, index) === 0) {
      // Two threads may both get here; they write the same bytes.
      const bytes = readInto(new Uint8Array(buffer), this.path, bodyStart + entry.offset);
      if (crc32(bytes) !== entry.crc) throw damaged(this.path, this.format);
      Atomics.store(loaded, index, 1);
    }
    return new (ARRAY_TYPES[type] as new (buffer: ArrayBufferLike) => ArrayOf<Type>)(buffer);
  }
}

/** Opens packed files. One made from another's `share()` uses the same memory, on any thread. */
export class PackedFiles {
  constructor(private readonly files: SharedFiles = new Map()) {}

  open<Meta>(location: string | URL, format: PackedFormat): PackedFile<Meta> {
    const path = absolutePath(location);
    const key = `${format.kind}:${path}`;
    const shared = this.files.get(key) ?? readHeader(location instanceof URL ? path : location, format);
    this.files.set(key, shared);
    return new PackedFile(path, format, shared);
  }

  share(): SharedFiles {
    return this.files;
  }
}

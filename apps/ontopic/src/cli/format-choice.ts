import { extname } from "node:path";
import { OntopicError } from "@ontopic/core";
import { type FormatName, formatsOf } from "@ontopic/report";
import type { Command } from "../results.js";

const OTHER_EXTENSIONS: Readonly<Record<string, FormatName>> = { htm: "html", ndjson: "jsonl" };
/** A file named so would not open in the program that its name promises. */
const UNWRITTEN = ["tsv", "xlsx", "xls", "ods", "docx", "pdf", "xml", "parquet", "gz", "zip", "key"];

/** The format that the name of the file `out` asks for. */
export function formatFor(command: Command, out = ""): FormatName {
  const extension = extname(out).slice(1).toLowerCase();
  const formats = formatsOf(command);
  const format = formats.find((name) => name === extension || name === OTHER_EXTENSIONS[extension]);
  if (format || !UNWRITTEN.includes(extension)) return format ?? "table";
  const remedy = `Use another extension, or give --format: ${formats.join(", ")}`;
  throw new OntopicError("BAD_OPTION", `${command} writes no .${extension} files. ${remedy}`);
}

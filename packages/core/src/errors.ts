/** Stable across releases. `docs/errors.md` explains each. */
export type ErrorCode =
  | "BAD_OPTION"
  | "FILE_NOT_FOUND"
  | "FILE_UNREADABLE"
  | "WRITE_FAILED"
  | "ALREADY_EXISTS"
  | "BAD_ENCODING"
  | "UNSUPPORTED_FILE"
  | "MALFORMED_INPUT"
  | "LIMIT_EXCEEDED"
  | "DAMAGED_FILE"
  | "UNSUPPORTED_VERSION"
  | "VERSION_MISMATCH"
  | "MISSING_DATA"
  | "MISSING_CREDENTIALS"
  | "UNSUPPORTED_QUERY"
  | "SERVICE_FAILED"
  | "ENCODER_FAILED";

/** A failure that the user can act on. The message names the cause and, where there is one, the remedy. */
export class OntopicError extends Error {
  override readonly name = "OntopicError";

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** The system's own words for a failure, without Node's code and call around them. */
function reason(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return /^E[A-Z]+: ([^,]+)/.exec(message)?.[1] ?? message;
}

export function readError(path: string, cause: unknown): OntopicError {
  if (cause instanceof OntopicError) return cause;
  const missing = (cause as NodeJS.ErrnoException).code === "ENOENT";
  return new OntopicError(missing ? "FILE_NOT_FOUND" : "FILE_UNREADABLE", `${path}: ${reason(cause)}`, { cause });
}

/** Wraps a failed system call; any other error, such as an abort, passes through. */
export function writeError(path: string, cause: unknown): unknown {
  if (!(cause instanceof Error && "syscall" in cause)) return cause;
  return new OntopicError("WRITE_FAILED", `cannot write ${path}: ${reason(cause)}`, { cause });
}

/** `place` is a file, with the line where there is one: "notes.csv:12". */
export const malformed = (place: string, cause: string): OntopicError =>
  new OntopicError("MALFORMED_INPUT", `${place}: ${cause}`);

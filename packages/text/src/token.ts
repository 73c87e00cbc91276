import type { Form } from "./form.js";

/** What parts a token from the one before it. */
export const Gap = { none: 0, space: 1, line: 2, block: 3 } as const;

export interface Token {
  start: number;
  end: number;
  gap: number;
  /** What it stands for, which need not be what is written: "can" in "can't", "patient" in "pa-⏎tient". */
  form: Form;
}

import { choose, OntopicError } from "@ontopic/core";

/** What values an option takes. */
export interface Kind<Value> {
  /** Returns `value`, or throws BAD_OPTION about the option called `name`. */
  check(name: string, value: unknown): Value;
  /** From what was typed after a flag. Default: the text itself. */
  parse?(typed: string): unknown;
  /** Present if the flag may be repeated. */
  join?(earlier: Value, later: Value): Value;
  choices?: readonly string[];
}

/** Values for which `holds` is true. A wrong one is never shown: it may be an address with a password. */
export const kindOf = <Value>(expected: string, holds: (value: unknown) => boolean): Kind<Value> => ({
  check(name, value) {
    if (holds(value)) return value as Value;
    throw new OntopicError("BAD_OPTION", `${name} must be ${expected}`);
  },
});

export const isText = (value: unknown): value is string => typeof value === "string" && value !== "";

export const text = <Name extends string = string>() => kindOf<Name>("a string that is not empty", isText);

export const yesOrNo = kindOf<boolean>("true or false", (value) => typeof value === "boolean");

export const callback = <Callback>() => kindOf<Callback>("a function", (value) => typeof value === "function");

export const wholeNumber = (least: number): Kind<number> => ({
  ...kindOf(`a whole number of at least ${least}`, (value) => Number.isSafeInteger(value) && Number(value) >= least),
  parse: (typed) => (/^\d+$/.test(typed) ? Number(typed) : typed),
});

export const share: Kind<number> = {
  ...kindOf("a number from 0 to 1", (value) => typeof value === "number" && value >= 0 && value <= 1),
  parse: (typed) => (/^\d*\.?\d+$/.test(typed) ? Number(typed) : typed),
};

export const oneOf = <const Name extends string>(choices: readonly Name[]): Kind<Name> => ({
  check: (name, value) => choose(name.replace(/^--/, ""), text().check(name, value), choices),
  choices,
});

/** A flag that may be repeated, with one value each time. */
export const several: Kind<string[]> = {
  ...kindOf("a list of strings that are not empty", (value) => Array.isArray(value) && value.every(isText)),
  parse: (typed) => [typed],
  join: (earlier, later) => [...earlier, ...later],
};

/** A list of names, or one string with commas between them. */
export const names = <Choice>(): Kind<Choice> => ({
  ...kindOf("a name or a list of names", (value) => (Array.isArray(value) ? value : [value]).every(isText)),
  join: (earlier, later) => `${earlier},${later}` as Choice,
});

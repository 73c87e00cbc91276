import { failure, type Read, type ReadOptions } from "../read.js";

/** docs/word-lists.md shows each. */
export const LAYOUTS = ["rows", "cell", "columns", "long", "matrix", "labelled", "blocks", "json"] as const;
export type LayoutName = (typeof LAYOUTS)[number];

/** How many lines or rows decide a file's layout. */
export const SAMPLE_SIZE = 50;

export interface ListOptions extends ReadOptions {
  /** Default: the one that the first lines show. */
  layout?: LayoutName;
  /** The words are wanted for counting, so a row may be a single phrase. */
  terms?: boolean;
}

export interface WordList {
  /** The input's, else the list's number from 0. */
  id: string;
  /** A label that the input gives beside the id. */
  name?: string;
  words: string[];
  /** The file and line that it came from. */
  place: string;
}

/** A list as a layout finds it: it may lack an id, and its blank cells keep their places. */
export type Found = Omit<WordList, "id" | "name"> & { id?: string | undefined; name?: string | undefined };

export interface Line {
  number: number;
  text: string;
}

/** What a layout knows of the file in hand, and where it puts what it finds. */
export interface ListFile {
  name: string;
  extension: string;
  options: ListOptions;
  /** Only the first two words of each list are wanted. */
  pairs: boolean;
  emit(list: Read<Found>): void;
  /** Says that something was not read as words. Each `what` is said once for a place, by default the whole file. */
  skip(what: string, place?: string): void;
}

/** Takes lines or rows as they arrive, so that a list is emitted as soon as it is whole. */
export interface Sink<Item> {
  add(item: Item): void;
  end?(): void;
}

export const placeOf = (file: ListFile, { number }: Line): string => `${file.name}:${number}`;

export const excerpt = (text: string): string => JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);

export const skipLine = (file: ListFile, line: Line): void => file.skip(excerpt(line.text.trim()), placeOf(file, line));

/** Whether a line holds nothing but padding or a rule. */
export const isBlank = ({ text }: Line): boolean => /^[\s,;|:=_*+"-]*$|^sep=.$/.test(text);

/** Does `work`; a fault of the input in it costs only that work. */
export function alone(file: ListFile, work: () => void): void {
  try {
    work();
  } catch (error) {
    file.emit(failure(error));
  }
}

/** Takes everything before it does anything, for layouts whose lists are whole only at the end. */
export function gathered<Item>(read: (items: Item[]) => void): Sink<Item> {
  const items: Item[] = [];
  return { add: (item) => items.push(item), end: () => read(items) };
}

export const most = <Item>(items: readonly Item[], test: (item: Item) => boolean): boolean =>
  items.filter(test).length > items.length / 2;

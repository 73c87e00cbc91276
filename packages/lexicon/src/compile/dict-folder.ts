import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { malformed, readTextFile } from "@ontopic/core";
import { builtFile } from "../format.js";
import { POINTER_SYMBOLS, RELATIONS } from "../relations.js";
import { unescapeKeys } from "./escaped-keys.js";

/** Parts of speech are indexes here: noun, verb, adjective, adverb. */
export interface SynsetLine {
  /** The file and line, for errors. */
  place: string;
  pos: number;
  offset: number;
  lexFile: number;
  instance: boolean;
  words: string[];
  /** `from` and `to` count words from 1; 0 is the whole synset. */
  pointers: { relation: number; pos: number; offset: number; from: number; to: number }[];
  frames: { frame: number; word: number }[];
  gloss: string;
}

export interface SenseLine {
  place: string;
  lemma: string;
  /** What follows the % of the sense key. */
  ending: string;
  pos: number;
  offset: number;
  number: number;
  tagCount: number;
}

export interface Dict {
  version: string;
  synsets: SynsetLine[];
  senses: SenseLine[];
  irregulars: { form: string; pos: number; bases: string[] }[];
}

const NAMES = ["noun", "verb", "adj", "adv"];
export const REQUIRED_FILES = [...NAMES.map((name) => `data.${name}`), "index.sense"];
export const OPTIONAL_FILES = NAMES.map((name) => `${name}.exc`);

const POS = new Map(Object.entries({ n: 0, v: 1, a: 2, s: 2, r: 3, 1: 0, 2: 1, 3: 2, 4: 3, 5: 2 }));
const RELATION = new Map<string, number>(
  RELATIONS.flatMap((relation, index) => POINTER_SYMBOLS[relation].map((symbol) => [symbol, index] as const)),
);

/** A line of a data file, as the wndb(5) manual page describes it. */
function parseSynset(line: string, pos: number, place: string): SynsetLine {
  const bar = line.indexOf("|");
  const fields = line.slice(0, Math.max(bar, 0)).split(" ");
  let next = 0;
  const need = <Value>(value: Value | undefined): Value => {
    if (value === undefined || Number.isNaN(value)) throw malformed(place, "not a WordNet synset line");
    return value;
  };
  const text = () => need(fields[next++]);
  const number = (radix = 10) => Math.abs(need(Number.parseInt(text(), radix)));
  const repeat = <Item>(count: number, item: () => Item) => {
    const items: Item[] = [];
    while (items.length < count) items.push(item());
    return items;
  };
  const [offset, lexFile] = [number(), number(), text()];
  // An adjective may carry its position, as in "galore(ip)".
  const words = repeat(number(16), () => [text().replace(/\((?:a|p|ip)\)$/, ""), text()][0]!);
  const pointers = repeat(number(), () => {
    const [relation, offset, pos, ends] = [need(RELATION.get(text())), number(), need(POS.get(text())), number(16)];
    return { relation, offset, pos, from: ends >> 8, to: ends & 0xff };
  });
  // Open English WordNet leaves the count out for a verb without frames.
  const frames = repeat(pos === 1 && fields[next] ? number() : 0, () => {
    text();
    return { frame: number(), word: number(16) };
  });
  const instance = fields.includes("@i");
  return { place, pos, offset, lexFile, instance, words, pointers, frames, gloss: line.slice(bar + 1).trim() };
}

function parseSense(line: string, place: string): SenseLine {
  const match = /^(\S+)%(([1-5]):\S+) (\d+) (\d+) (\d+)\s*$/.exec(line);
  if (!match) throw malformed(place, "not a line of a WordNet sense index");
  const [offset, number, tagCount] = [Number(match[4]), Number(match[5]), Number(match[6])];
  return { place, lemma: match[1]!, ending: match[2]!, pos: POS.get(match[3]!)!, offset, number, tagCount };
}

/** Open English WordNet's header also holds the notice of Princeton's 3.1, from which it grew. */
function versionIn(header: string): string | undefined {
  const year = /^ .*English Wordnet (\d{4}\+?)/im.exec(header)?.[1];
  if (year || /^ .*English Wordnet/im.test(header)) return `(Open English${year ? ` ${year}` : ""})`;
  return /^ .*WordNet (\d[\w.+]*) Copyright/m.exec(header)?.[1];
}

/** Lines that start with a space hold the licence. */
function parseLines<Item>(path: string, text: string, parse: (line: string, place: string) => Item): Item[] {
  const items: Item[] = [];
  text.split("\n").forEach((line, index) => {
    if (/^\S/.test(line)) items.push(parse(line, `${path}:${index + 1}`));
  });
  return items;
}

/** Reads a WordNet `dict` folder. One without lists of irregular forms gets the built-in ones. */
export async function readDictFolder(folder: string): Promise<Dict> {
  const senseIndex = join(folder, "index.sense");
  const senses = parseLines(senseIndex, await readTextFile(senseIndex), parseSense);
  const dict: Dict = { version: "of unknown version", synsets: [], senses, irregulars: [] };
  for (const [pos, name] of NAMES.entries()) {
    const data = join(folder, `data.${name}`);
    const text = await readTextFile(data);
    dict.version = versionIn(text.slice(0, 5000)) ?? dict.version;
    dict.synsets = dict.synsets.concat(parseLines(data, text, (line, place) => parseSynset(line, pos, place)));
    const own = join(folder, `${name}.exc`);
    const list = existsSync(own) ? own : fileURLToPath(builtFile(`${name}.exc`));
    for (const [form, ...bases] of parseLines(list, await readTextFile(list), (line) => line.trim().split(/\s+/))) {
      dict.irregulars.push({ form: form!, pos, bases });
    }
  }
  unescapeKeys(dict.synsets, senses);
  return dict;
}

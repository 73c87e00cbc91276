// What was meant as a file or as a list must not be scored as one word.
import { existsSync } from "node:fs";
import { OntopicError } from "@ontopic/core";

const EXTENSION = /[^./\\]\.[a-z][a-z\d]{0,5}$/i;

/** Not "docs" where there is such a folder, nor "node.js" or "tcp/ip" where there is no such file. */
function isPath(typed: string): boolean {
  if (/^\.\.?[/\\]\S+$|^[\w./\\-]*[/\\][\w.-]+\.(?:txt|md|[ct]sv|jsonl?)$/i.test(typed)) return true;
  return (EXTENSION.test(typed) || /\w[/\\]|[/\\]\w/.test(typed)) && existsSync(typed);
}

const misuse = (message: string) => new OntopicError("BAD_OPTION", message);

export function checkWords(words: readonly string[]): void {
  const path = words.find((word) => word === "-" || isPath(word));
  if (path) throw misuse(`"${path}" names a file, not a word. To read it, give --file ${path}`);
}

/** For a list that needs two words. */
export function checkList([only = "", ...others]: readonly string[]): void {
  if (others.length === 0 && /\S\s*[,;\t\n]\s*\S|\S +\S+ +\S/.test(only))
    throw misuse("the list is one argument, so it would be one phrase. Give each word apart, as in: judge jury trial");
}

export function checkTopic(topic: string | undefined): void {
  if (topic !== undefined && isPath(topic))
    throw misuse(`--topic takes the topic itself, not a file. To use the file's text, give --topic "$(cat ${topic})"`);
}

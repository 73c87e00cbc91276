import type { Command } from "./commands.js";

/** Enough of a file's beginning to know it by. */
export const HEAD_BYTES = 4096;

/** Whether a file that begins with `head` is one of our pages. */
export const isPage = (head: string): boolean =>
  head.startsWith('<!doctype html>\n<html lang="en">\n') && /^<title>[\w ]+ · ontopic<\/title>$/m.test(head);

const FIRST_ID = /^(?:\[\n)?\{"id":(?:"(?:[^"\\]|\\.)*"|\d+),/;

/** Of the commands that read folders: their header in CSV, and what follows the first `id` in JSON. */
const BEGINNINGS: Partial<Record<Command, { csv: RegExp; json: RegExp }>> = {
  score: {
    csv: /^id,homogeneity,percentile,.*,topic_words,notes\n/,
    json: /^"homogeneity":[^,]+,"percentile":/,
  },
  segment: {
    csv: /^id,start,end,firstSentence,homogeneity,.*,endTime,text\n/,
    json: /^"segments":\[\{"start":\d+,"end":\d+,"firstSentence":/,
  },
  wsd: {
    csv: /^id,start,end,text,lemma,pos,sense,gloss,confidence,procedure\n/,
    json: /^"tokens":\[\{"start":\d+,"end":\d+,"text":.*?"sense":.*?"gloss":/,
  },
};

/** Whether `command` wrote a file that begins with `head`. A table cannot be told from a user's text. */
export function isResultOf(command: Command, head: string): boolean {
  const beginning = BEGINNINGS[command];
  const afterId = head.replace(FIRST_ID, "");
  return isPage(head) || Boolean(afterId === head ? beginning?.csv.test(head) : beginning?.json.test(afterId));
}

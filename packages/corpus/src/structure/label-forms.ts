import { lazy } from "@ontopic/core";
import type { LayoutBlock } from "../document.js";

/** What opens a turn in a transcript: a speaker, a time or both. */
export interface Label extends Pick<LayoutBlock, "speaker" | "startTime" | "endTime"> {
  /** How many characters of its line it takes. */
  length: number;
}

export const TIME = String.raw`\d{1,3}:\d{1,2}(?::\d{1,2})?(?:[.,]\d{1,3})?`;

/** Of "1:02", "01:02:03" or "01:02:03,500". */
export function seconds(time: string): number {
  const sum = time.split(":").reduce((sum, part) => 60 * sum + Number(part.replace(",", ".")), 0);
  return Math.round(1000 * sum) / 1000;
}

const WORD = String.raw`[\p{L}\p{M}\d.'’_#-]{0,30}`;
const PARTICLE = "(?:of|for|the|and|de|del|der|den|da|di|van|von|la|le|al|bin|ap)";
/** "Alice Moore", "Moore, Alice", "SPEAKER_01", "Speaker 2", "The Minister for Health", "alice". */
const NAME = String.raw`(?:\p{Lu}${WORD}(?:,? (?:${PARTICLE} ){0,2}[\p{Lu}\d]${WORD}){0,7}|\p{Ll}${WORD})`;
const SPEAKER = `(?<speaker>${NAME})`;
/** A seat, a party or an employer. */
const REMARKS = String.raw`(?: ?[(\[](?!${TIME})(?:[^()[\]]|\([^()]{1,80}\)){1,120}[)\]]){0,3}`;
const DATE = String.raw`\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4},? `;
const STAMP = String.raw`\u200e?[(\[]?(?:${DATE})?(?<from>${TIME})(?:\s?(?:[AaPp][Mm]|[ap]\.\s?m\.))?(?: ?(?:-->|-|–) ?(?<to>${TIME}))?[)\]]?`;
const SPELT_TIME = String.raw`\d\d? (?:hour|minute|second)s?(?:, \d\d? (?:minute|second)s?){0,2}`;
const GAP = String.raw`\s{1,12}(?:[-–—|] )?`;
const END = String.raw`(?=\s|$)`;

const TIMED = /\d:\d/;
/** A form takes milliseconds to compile, so it waits for a line with its `sign`, which every line that it fits has. */
const form = (sign: RegExp, source: string) => ({ sign, pattern: lazy(() => RegExp(`^${source}`, "u")) });

/** The first that fits a line is its label. */
const FORMS = [
  // Zoom's chat
  form(TIMED, `${STAMP}${GAP}From {1,2}${SPEAKER}${REMARKS}(?: {1,2}[Tt]o [^:]{1,60})? ?:`),
  // Recorders and messengers
  form(TIMED, `${STAMP}${GAP}${SPEAKER}${REMARKS} ?:${END}`),
  form(TIMED, `${STAMP}${GAP}[<[]${SPEAKER}[>\\]]:?`),
  // YouTube, whose page also spells each time out, and Whisper
  form(TIMED, String.raw`(?<from>(?:\d:)?\d\d?:\d\d)${SPELT_TIME}`),
  form(/^\d/, `${SPELT_TIME}$`),
  form(TIMED, `${STAMP}:?${END}(?: [-–—|] )?`),
  // Zoom's saved captions, Otter and Teams: the speech follows on the next line
  form(TIMED, String.raw`\[?${SPEAKER}${REMARKS}\]?:?${GAP}${STAMP}:?$`),
  // Rev, Descript and the like
  form(TIMED, String.raw`${SPEAKER}${GAP}${STAMP}(?::${END}|(?=\s+\p{Lu}|\t|  ))`),
  form(TIMED, `${SPEAKER}${REMARKS}(?::${GAP}| ?)(?=[([])${STAMP}:?${END}`),
  // Interviews, plays, courts and Hansard
  form(/:/, `(?:>> ?|- )?${SPEAKER}${REMARKS} ?:${END}`),
  form(/^[<[]/, String.raw`[<[]${SPEAKER}[>\]]:?(?=\s)`),
  // Depositions, old editions of plays, and the Congressional Record
  form(/^[QA]/, String.raw`(?<speaker>[QA])(?:\.\s|\s\s|\t)`),
  form(
    /^(?:M|Dr|The|Sen|Chair)\S* (?:Mc|De)?[^a-z]{3}/,
    String.raw`(?<speaker>(?:Mrs?\.|Ms\.|Miss|Dr\.|The|Senator|Chairman|Chairwoman) (?:Mc|De)?\p{Lu}[\p{Lu}' -]{2,40}(?: of \p{Lu}[\p{L} ]{2,20}| pro tempore)?)${REMARKS}\.${END}`,
  ),
  form(/^[^a-z]{3}/, String.raw`(?<speaker>\p{Lu}{3}[\p{Lu} '-]{0,40})\.(?=\s+\p{Lu}|$)`),
];

/** Spares most lines of prose the forms, and most texts the compiling of them. */
const MAY_BE_LABELLED =
  /^(?:(?:(?! [a-z]{4})[^:(]){1,100}(?::|\([^:]{1,200}:)|[<[(]|[QA](?:[.\t]| {2})|\d\d? [hms]|(?:\S{1,12} \w?\w?)?[A-Z]{3}[^.]{0,60}\.(?:\s|$))/;
export const mayBeLabelled = (line: string): boolean => MAY_BE_LABELLED.test(line);
/** These open paragraphs of manuals, letters and forms. */
const NO_SPEAKER =
  /^(?:notes?|warning|caution|important|tip|hint|examples?|usage|syntax|see(?: also)?|returns?|default|type|parameters?|arguments?|options?|description|input|output|error|file ?name|source|from|to|cc|subject|date|sent|title|author|name|version|ingredients|method|pros|cons|at|by|around|about|after|before|until|theorem|lemma|proof|definition|https?|(?:step|figure|fig\.|table|listing|chapter|part|section|day|example) [\d.-]+)$/i;

function firstLabel(forms: typeof FORMS, line: string): Label | undefined {
  for (const { sign, pattern } of forms) {
    const match = sign.test(line) && pattern().exec(line);
    if (!match) continue;
    const { speaker, from, to } = match.groups ?? {};
    if (speaker && NO_SPEAKER.test(speaker)) continue;
    return {
      length: match[0].length,
      ...(speaker && { speaker }),
      ...(from && { startTime: seconds(from) }),
      ...(to && { endTime: seconds(to) }),
    };
  }
  return undefined;
}

export const labelOf = (line: string): Label | undefined => firstLabel(FORMS, line);

/** Whatever people call themselves in a call or a chat: "Tom | Acme", "tom's phone", an address, a number. */
const DISPLAY_NAME = String.raw`(?<speaker>[^\s:[\]<>"“*#>-][^:[\]<>"“]{0,79}?)(?: ?\[[^:[\]]{1,40}\])?`;
const DISPLAY_FORMS = [
  form(TIMED, `${STAMP}${GAP}From {1,2}${DISPLAY_NAME}(?: {1,2}[Tt]o [^:]{1,60})? ?:${END}`),
  form(TIMED, `${STAMP}${GAP}${DISPLAY_NAME} ?:${END}`),
  form(TIMED, String.raw`\[${DISPLAY_NAME}\]${GAP}${STAMP}$`),
  form(TIMED, `${DISPLAY_NAME}(?: {2,12}|\\t| (?=[([]))${STAMP}:?$`),
  form(/:/, String.raw`(?:>> ?|- )?${DISPLAY_NAME} ?:(?=\s+\S)`),
];

/** As `labelOf`, with any name. Much prose fits, so it takes the other lines to tell whether this is a label. */
export const displayLabelOf = (line: string): Label | undefined => firstLabel(DISPLAY_FORMS, line);

/** Two words or more, or capitals, with or without remarks; or remarks alone, which go with the name above. */
const NAME_ALONE = String.raw`^(?:(?=\S+ \S|\p{Lu}{3})(?!\p{Ll})${SPEAKER})?(?<remarks>${REMARKS})(?<![.:])$`;
const nameAlone = lazy(() => RegExp(NAME_ALONE, "u"));

/** The speaker, if any, and the remarks of a line that holds nothing else. */
export function nameAloneIn(line: string): { speaker: string | undefined; remarks: string } | undefined {
  const { speaker, remarks } = nameAlone().exec(line)?.groups ?? {};
  return remarks === undefined || NO_SPEAKER.test(speaker ?? "") ? undefined : { speaker, remarks };
}

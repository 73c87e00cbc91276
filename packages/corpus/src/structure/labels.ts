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
const REMARKS = String.raw`(?: ?[(\[](?!${TIME})[^()[\]]{1,60}[)\]]){0,3}`;
const DATE = String.raw`\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4},? `;
const STAMP = String.raw`[(\[]?(?:${DATE})?(?<from>${TIME})(?:\s?[AaPp][Mm])?(?: ?(?:-->|-|–) ?(?<to>${TIME}))?[)\]]?`;
const GAP = String.raw`\s{1,12}(?:[-–—|] )?`;
const END = String.raw`(?=\s|$)`;

/** The first that fits a line is its label. */
const FORMS = [
  // Zoom's chat
  `${STAMP}${GAP}From {1,2}${SPEAKER}${REMARKS}(?: {1,2}[Tt]o [^:]{1,60})? ?:`,
  // Recorders and messengers
  `${STAMP}${GAP}${SPEAKER}${REMARKS} ?:${END}`,
  `${STAMP}${GAP}[<[]${SPEAKER}[>\\]]:?`,
  // YouTube and Whisper
  `${STAMP}:?${END}(?: [-–—|] )?`,
  // Zoom's saved captions, Otter and Teams: the speech follows on the next line
  String.raw`\[?${SPEAKER}${REMARKS}\]?:?${GAP}${STAMP}:?$`,
  // Rev and Descript
  `${SPEAKER}${REMARKS}(?::${GAP}| ?)(?=[([])${STAMP}:?${END}`,
  // Interviews, plays, courts and Hansard
  `(?:>> ?|- )?${SPEAKER}${REMARKS} ?:${END}`,
  String.raw`[<[]${SPEAKER}[>\]]:?(?=\s)`,
  // Depositions, and the Congressional Record
  String.raw`(?<speaker>[QA])(?:\.\s|\s\s|\t)`,
  String.raw`(?<speaker>(?:Mrs?\.|Ms\.|Miss|Dr\.|The|Senator|Chairman|Chairwoman) (?:Mc|De)?\p{Lu}[\p{Lu}' -]{2,40}(?: of \p{Lu}[\p{L} ]{2,20}| pro tempore)?)${REMARKS}\.${END}`,
].map((form) => `^${form}`);
let forms: RegExp[] | undefined;

/** Spares most lines of prose the forms, and most texts the compiling of them. */
const MAY_BE_LABELLED =
  /^(?:[^:]{1,160}:|[<[]|[QA][.\s]\s|Q\t|A\t|(?:M\w+\.?|Dr\.|The|Senator|Chair\w+) \w?\w?[A-Z]{3})/;
/** These open paragraphs of manuals, letters and forms. */
const NO_SPEAKER =
  /^(?:notes?|warning|caution|important|tip|hint|examples?|usage|syntax|see(?: also)?|returns?|default|type|parameters?|arguments?|options?|description|input|output|error|file ?name|source|from|to|cc|subject|date|sent|title|author|name|version|ingredients|method|pros|cons|https?|(?:step|figure|fig\.|table|listing|chapter|part|section|day|example) [\d.-]+)$/i;

function labelOf(line: string): Label | undefined {
  if (!MAY_BE_LABELLED.test(line)) return undefined;
  forms ??= FORMS.map((form) => RegExp(form, "u"));
  for (const form of forms) {
    const match = form.exec(line);
    if (!match) continue;
    const { speaker, from, to } = match.groups!;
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

/** A turn has at most this many lines on average. Rarer labels are a feature of some other kind of text. */
const LINES_A_TURN = 25;

/**
 * Each line's label, or nothing if the lines are no transcript. Speakers come back and take turns, which the terms of
 * a glossary do not, and times run forward. In subtitles, which are known to be speech, less will do.
 */
export function labelsOf(lines: readonly string[], isSpeech = false): (Label | undefined)[] {
  if (lines.length < 2) return [];
  const labels = lines.map(labelOf);
  const times = labels.flatMap((label) => label?.startTime ?? []);
  const forward = times.filter((time, i) => i > 0 && time >= times[i - 1]!).length;
  const timed = times.length >= 2 && forward >= 0.7 * (times.length - 1) && times.length * LINES_A_TURN >= lines.length;

  const speakers = labels.flatMap((label) => label?.speaker ?? []);
  const turns = new Map<string, number>();
  for (const speaker of speakers) turns.set(speaker, (turns.get(speaker) ?? 0) + 1);
  const returning = speakers.filter((speaker) => turns.get(speaker)! > 1).length;
  const converse = turns.size > 1 ? speakers.length * LINES_A_TURN >= lines.length : speakers.length > lines.length / 2;
  const named = returning > 0 && (isSpeech || (speakers.length > 2 && converse && returning >= speakers.length / 3));

  if (!timed && !named) return [];
  return labels.map((label) => {
    if (!label?.speaker) return timed ? label : undefined;
    if (timed && label.startTime !== undefined) return label;
    // A wrapped line may open with "reason:", and a sentence with "Remember:".
    return named && (turns.get(label.speaker)! > 1 || /^\p{Lu}/u.test(label.speaker)) ? label : undefined;
  });
}

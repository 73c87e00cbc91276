import { displayLabelOf, type Label, labelOf, mayBeLabelled, nameAloneIn } from "./label-forms.js";
import { LIST_MARKER, type Line } from "./lines.js";

/**
 * Labels the names that have a line to themselves, as on Hansard's pages and in chats. Headings look the same, but most
 * of them do not come back.
 */
function addNamesAlone(lines: readonly string[], labels: (Label | undefined)[]): void {
  const short = [...lines.keys()].filter((i) => !labels[i] && lines[i]!.length < 100 && i + 1 < lines.length);
  if (short.length < 4 || new Set(short.map((i) => lines[i])).size > short.length - 2) return;
  const found = short.flatMap((i) => {
    const name = nameAloneIn(lines[i]!);
    return name ? [{ i, ...name }] : [];
  });
  const names = found.filter(({ speaker }) => speaker);
  const turns = tally(names.map(({ speaker }) => speaker!));
  const speakers = names.filter(({ speaker, remarks }) => remarks || turns.get(speaker!)! > 1);
  if (speakers.length < Math.max(4, 0.8 * names.length, lines.length / 10) || turns.size < 2) return;
  for (const { i, speaker } of found)
    if (speaker || labels[i - 1]) labels[i] = { length: lines[i]!.length, ...(speaker && { speaker }) };
}

function tally(speakers: readonly string[]): Map<string, number> {
  const turns = new Map<string, number>();
  for (const speaker of speakers) turns.set(speaker, (turns.get(speaker) ?? 0) + 1);
  return turns;
}

/** Words that a clause before a colon has, and a name has not. */
const OF_A_CLAUSE =
  /(?:^| )(?:I|[Ww]e|[Yy]ou|[Ss]?[Hh]e|[Ii]t|[Tt]h(?:ey|is|at|ere|ese)|[Hh]ere|is|are|was|were|said|says|as|like|example|follow\w+)(?![^\s'’,])|[a-z]{4}[.!?] /;
/** As "Side effects", which is a term. */
const SENTENCE_CASE = /^[A-Z][a-z]+,? [a-z]+(?: |$)/;

/**
 * Labels the speakers whose names do not look like names. Such a name must come back, unless nearly every turn is
 * labelled. Gives the lines that it vouches for in that way.
 */
function addDisplayNames(lines: readonly string[], labels: (Label | undefined)[], isSpeech: boolean): Set<number> {
  // In subtitles a dash opens a turn; elsewhere, an item of a list.
  const mayOpen = (line: string) => line.slice(0, 160).includes(":") && (isSpeech || !LIST_MARKER.test(line));
  const withColon = [...lines.keys()].filter((i) => mayOpen(lines[i]!));
  if (withColon.length < Math.max(2, lines.length / MOST_LINES_A_TURN)) return new Set();
  const found = withColon.flatMap((i) => {
    const label = labels[i]?.speaker ? labels[i] : displayLabelOf(lines[i]!);
    if (!label?.speaker) return [];
    const { speaker } = label;
    const isTimed = label.startTime !== undefined;
    const isProse = OF_A_CLAUSE.test(speaker) || (!isTimed && !isSpeech && SENTENCE_CASE.test(speaker));
    return isProse && label !== labels[i] ? [] : [{ i, label, speaker, isTimed }];
  });
  const turns = tally(found.map(({ speaker }) => speaker));
  const returning = found.filter(({ speaker }) => turns.get(speaker)! > 1);
  const timed = found.filter(({ isTimed }) => isTimed);
  const times = new Set([...timed.map(({ i }) => i), ...withColon.filter((i) => labels[i]?.startTime !== undefined)]);
  const [openers, all] = timed.length > found.length / 2 ? [timed, times.size] : [found, lines.length];
  const regular = openers.length >= 0.8 * all && returning.length >= found.length / 3 ? openers : [];
  for (const { i, label } of [...returning, ...regular]) labels[i] = label;
  return new Set(regular.map(({ i }) => i));
}

const MOST_LINES_A_TURN = 50;
/** The most lines that a turn has on average. The less a label looks like a name, the more often it must come. */
const linesATurn = (speaker: string) =>
  /^\p{Ll}/u.test(speaker) ? 2 : /^\p{Lu}+$|^\p{L}\S* \p{Lu}/u.test(speaker) ? MOST_LINES_A_TURN : 10;
const LINES_A_TIME = 25;

/** Speakers come back and take turns from start to end, which the terms of a glossary do not. */
function isConversation(labels: (Label | undefined)[], turns: Map<string, number>): boolean {
  const speakers = labels.flatMap((label) => label?.speaker ?? []);
  const returning = speakers.filter((speaker) => turns.get(speaker)! > 1).length;
  if (speakers.length < 3 || returning < speakers.length / 3) return false;
  if (turns.size === 1) return speakers.length > labels.length / 3;
  const reach = labels.findLastIndex((label) => label?.speaker) + 1 - labels.findIndex((label) => label?.speaker);
  return (
    reach >= 0.5 * labels.length && speakers.reduce((sum, speaker) => sum + linesATurn(speaker), 0) >= labels.length
  );
}

/** Each line's label, or nothing if the lines are no transcript. In subtitles, any name that comes back or is in capitals is a speaker's. */
export function labelsOf(lines: readonly string[], isSpeech = false): (Label | undefined)[] {
  if (lines.length < 2) return [];
  const likely = lines.map(mayBeLabelled);
  const areEnough = isSpeech || likely.filter(Boolean).length >= Math.max(2, lines.length / MOST_LINES_A_TURN);
  const labels = lines.map((line, i) => (areEnough && likely[i] ? labelOf(line) : undefined));
  const regular = addDisplayNames(lines, labels, isSpeech);
  if (!isSpeech) addNamesAlone(lines, labels);
  const times = labels.flatMap((label) => label?.startTime ?? []);
  const forward = times.filter((time, i) => i > 0 && time >= times[i - 1]!).length;
  const timed = times.length >= 2 && forward >= 0.7 * (times.length - 1) && times.length * LINES_A_TIME >= lines.length;
  const turns = tally(labels.flatMap((label) => label?.speaker ?? []));
  const named = isSpeech
    ? [...turns].some(([name, count]) => count > 1 || /^\p{Lu}[^\p{Ll}]+$/u.test(name))
    : isConversation(labels, turns);
  if (!timed && !named) return [];
  return labels.map((label, i) => {
    if (!label?.speaker) return (label?.startTime === undefined ? labels[i - 1] : timed) ? label : undefined;
    if (timed && label.startTime !== undefined) return label;
    // A wrapped line may open with "reason:", and a sentence with "Remember:".
    return named && (regular.has(i) || turns.get(label.speaker)! > 1 || /^\p{Lu}/u.test(label.speaker))
      ? label
      : undefined;
  });
}

const LABEL_IN_LINE =
  /(?<=[.!?] )(?:[A-Z][\w'’-]{0,30}(?: [A-Z\d][\w'’-]{0,30}){0,2}: )|(?<= )\[\d\d?:\d\d(?::\d\d)?\]/g;

/** A transcript in a cell of a table has often lost its line breaks: this gives them back. */
export function cutAtLabels(lines: Line[]): Line[] {
  const [line] = lines;
  if (!line || lines.length > 1 || !line.text.includes(":")) return lines;
  const starts = [0, ...Array.from(line.text.matchAll(LABEL_IN_LINE), ({ index }) => index)];
  const parts = starts.map((from, i) => {
    const text = line.text.slice(from, starts[i + 1]).trimEnd();
    return { text, start: line.start + from, end: line.start + from + text.length, indent: 0, apart: i === 0 };
  });
  return parts.length > 2 && labelsOf(parts.map(({ text }) => text)).length > 0 ? parts : lines;
}

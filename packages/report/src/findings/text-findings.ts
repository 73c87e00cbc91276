// What a text's score means, and where to look. Tables and pages both take their words from here.
import type { Extent, OffTopicSentence, Topics } from "@ontopic/topics";
import type { Item, Results } from "../commands.js";
import { standingOf } from "../standing.js";
import { bandOf, isPoor, NOTABLE, RELEVANCE_SCALE, type Scale, shownScore, TEXT_SCALE } from "./bands.js";
import { type Place, Places, pointTo } from "./places.js";
import type { Entry } from "./tally.js";
import { capitalised, counted, listed, spaced, spelled } from "./wording.js";

type Result = Results["score"];

/** A stretch of a text that accounts for its score. */
export interface Spot extends Extent, Place {
  kind: "part" | "stray" | "weakest";
  /** "part 2", "stray passage". */
  name: string;
  /** Of a stray passage: "4 sentences". */
  size?: string;
  topics?: Topics;
}

export interface TextFindings {
  /** A few words, without a stop, that can stand in a row. */
  verdict: string;
  /** A sentence that says more, or "". */
  reason: string;
  /** In the text's order. */
  spots: Spot[];
  /** Those that the verdict does not give already. */
  notes: string[];
}

const scaleOfText = (result: Result): Scale =>
  standingOf(result).measure === "relevance" ? RELEVANCE_SCALE : TEXT_SCALE;

/** Whether its leading words name its subject. Those of unrelated sentences name none. */
export const hasSubject = ({ homogeneity, parts }: Pick<Result, "homogeneity" | "parts">): boolean =>
  homogeneity !== null && parts.length < 2 && bandOf(TEXT_SCALE, homogeneity) !== "none";

/** A block's share of what the document is judged by. */
export const blockScore = (block: Result["blocks"][number]): number | null => standingOf(block).score;

/** The index of the lowest scored block, where there is another to be lower than. */
function weakestBlock({ blocks }: Result): number | undefined {
  const scores = blocks.map(blockScore);
  const known = scores.filter((score) => score !== null);
  return known.length > 1 ? scores.indexOf(known.reduce((a, b) => Math.min(a, b))) : undefined;
}

function strayRuns(offTopic: readonly OffTopicSentence[], places: Places): (Extent & { sentences: number })[] {
  const runs: (Extent & { sentences: number })[] = [];
  for (const { start, end } of offTopic) {
    const run = runs.length > 0 && places.adjoin(runs.at(-1)!.end, start) ? runs.pop() : undefined;
    runs.push({ start: run?.start ?? start, end, sentences: (run?.sentences ?? 0) + 1 });
  }
  return runs;
}

function spotsOf(result: Result, places: Places): Spot[] {
  const spot = (kind: Spot["kind"], name: string, { start, end }: Extent, topics?: Topics): Spot => ({
    kind,
    name,
    start,
    end,
    topics,
    ...places.of({ start, end }),
  });
  const { parts, offTopic, blocks } = result;
  const { measure, score } = standingOf(result);
  if (measure === "homogeneity" && parts.length > 1)
    return parts.map((part, i) => spot("part", `part ${i + 1}`, part, part.topics));
  const strays = strayRuns(offTopic, places).map(({ sentences, ...run }) => ({
    ...spot("stray", sentences > 1 ? "stray passage" : "stray sentence", run),
    size: sentences > 1 ? counted(sentences, "sentence") : "",
  }));
  if (strays.length > 0) return strays;
  // Where the whole has no subject, no one block is to blame.
  const [scale, weakest] = [scaleOfText(result), blocks[weakestBlock(result) ?? -1]];
  if (!weakest || bandOf(scale, score!) === "none") return [];
  const least = blockScore(weakest)!;
  const standsOut = bandOf(scale, least) !== "clear" && least < score! - NOTABLE;
  return standsOut ? [spot("weakest", `weakest block, ${shownScore(least)}`, weakest)] : [];
}

const VERDICTS = {
  homogeneity: {
    clear: "One subject",
    loose: "Loosely on one subject",
    weak: "Only a weak thread",
    none: "No common subject",
  },
  relevance: {
    clear: "On the topic",
    loose: "Mostly on the topic",
    weak: "Only touches on the topic",
    none: "Off the topic",
  },
};

const REASONS: Record<keyof Scale, string> = {
  clear: "No passage was found to stray from it.",
  loose: "Its sentences are related, but less closely than in a focused text.",
  weak: "Its sentences share few words or ideas.",
  none: "Its sentences have next to nothing in common.",
};

function strayClause(strays: readonly Spot[]): string {
  const [first] = strays as [Spot];
  if (strays.length === 1) return `a ${first.name} ${pointTo(first)}`;
  const name = strays.every(({ name }) => name === first.name) ? first.name : "stray passage";
  return `${spelled(strays.length, name)}, the first ${pointTo(first)}`;
}

/** Each part by its field, or by its leading word where another part has the same field. */
function partNames(parts: readonly Spot[]): string[] {
  const fields = parts.map(({ topics }) => topics?.domains[0]);
  return fields.map((field, i) => {
    const own = fields.indexOf(field) === fields.lastIndexOf(field) ? field : undefined;
    return spaced(own ?? parts[i]!.topics?.words[0] ?? "other matters");
  });
}

type Words = [verdict: string, reason: string];

const withWeakest = (verdict: string, band: keyof Scale, [first]: readonly Spot[]) =>
  first?.kind === "weakest" && band !== "clear" ? `${verdict}, weakest ${pointTo(first)}` : verdict;

function homogeneityWords({ blocks }: Result, score: number, spots: Spot[]): Words {
  const band = bandOf(TEXT_SCALE, score);
  const verdict = VERDICTS.homogeneity[band];
  if (spots[0]?.kind === "part") {
    const reason = `Each keeps to a subject of its own: ${listed(partNames(spots), 6)}.`;
    return [capitalised(spelled(spots.length, "unrelated part")), reason];
  }
  // Sentences are named as strays only where the others do share a subject.
  if (spots[0]?.kind === "stray")
    return [`${band === "none" ? verdict : VERDICTS.homogeneity.clear}, with ${strayClause(spots)}`, ""];
  const tight = blocks.filter(({ homogeneity }) => homogeneity !== null && !isPoor(TEXT_SCALE, homogeneity)).length;
  if (isPoor(TEXT_SCALE, score) && tight > 1 && 2 * tight > blocks.length)
    return [verdict, "Most of its blocks hold together, but the subject changes from one stretch to another."];
  return [withWeakest(verdict, band, spots), REASONS[band]];
}

/** Whether over half of these stretches lies in stray passages. */
function areMostlyStray(stretches: readonly Extent[], spots: readonly Spot[]): boolean {
  let [size, stray] = [0, 0];
  for (const { start, end } of stretches) {
    size += end - start;
    for (const spot of spots)
      if (spot.kind === "stray") stray += Math.max(0, Math.min(end, spot.end) - Math.max(start, spot.start));
  }
  return 2 * stray > size;
}

function relevanceWords({ blocks }: Result, score: number, spots: Spot[], places: Places): Words {
  const band = bandOf(RELEVANCE_SCALE, score);
  const isPartly = !isPoor(RELEVANCE_SCALE, score) && areMostlyStray(blocks, spots);
  const verdict = isPartly ? "Partly on the topic" : VERDICTS.relevance[band];
  if (!isPoor(RELEVANCE_SCALE, score))
    return [
      spots[0]?.kind === "stray" ? `${verdict}, with ${strayClause(spots)}` : withWeakest(verdict, band, spots),
      "",
    ];
  // Where most of a text is off the topic, the news is where it is on it.
  const on = blocks.filter(
    (block) => (block.relevance ?? 0) >= RELEVANCE_SCALE.loose.from && !areMostlyStray([block], spots),
  );
  const where = on[0] && `${on.length > 1 ? "the first " : ""}${pointTo(places.of(on[0]))}`;
  return [verdict, where ? `It is on the topic in ${on.length} of ${counted(blocks.length, "block")}, ${where}.` : ""];
}

export function textFindings(item: Item<Result>, places = new Places(item)): TextFindings {
  const { result } = item;
  const { measure, score } = standingOf(result);
  if (score === null)
    return { verdict: "Not judged", reason: result.notes[0] ?? "", spots: [], notes: result.notes.slice(1) };
  const spots = spotsOf(result, places);
  const [verdict, reason] = (measure === "relevance" ? relevanceWords : homogeneityWords)(result, score, spots, places);
  return { verdict, reason, spots, notes: result.notes };
}

export const textEntry = (result: Result): Entry => ({
  standing: standingOf(result),
  scale: scaleOfText(result),
  notes: result.notes,
  hasStrays: result.offTopic.length > 0,
});

import { lowestFirst, type Standing } from "../standing.js";
import { bandOf, type Scale, shownScore } from "./bands.js";
import { counted, listed } from "./wording.js";

const NAMED = { worst: 3, unknown: 12 };

/** Notes are alike if they differ only in their figures and in the words that they quote. */
const patternOf = (note: string) => note.replace(/"[^"]*"(?:, "[^"]*")*|\d+/g, "");

/** A bare number would read as a count. */
const nameOf = (id: string, noun: string) => (/^-?\d+$/.test(id) ? `${noun} ${id}` : id);

/** Counts the notes of a batch, in memory that does not grow with it. */
export class NoteTally {
  private readonly kinds = new Map<string, { id: string; note: string; count: number; varies: boolean }>();

  constructor(private readonly noun: string) {}

  add(id: string, notes: readonly string[]): void {
    for (const [pattern, note] of new Map(notes.toReversed().map((note) => [patternOf(note), note]))) {
      const kind = this.kinds.get(pattern) ?? { id: nameOf(id, this.noun), note, count: 0, varies: false };
      this.kinds.set(pattern, { ...kind, count: kind.count + 1, varies: kind.varies || note !== kind.note });
    }
  }

  /** The commonest first. */
  lines(): string[] {
    return [...this.kinds.values()]
      .sort((a, b) => b.count - a.count)
      .map(({ id, note, count, varies }) =>
        count === 1 ? `${id}: ${note}` : `${counted(count, this.noun)}${varies ? `, such as ${id}` : ""}: ${note}`,
      );
  }
}

/** What a summary needs of one record. */
export interface Entry {
  standing: Standing;
  scale: Scale;
  notes: readonly string[];
  missing?: readonly string[];
  /** It has something to mend, however well it scores. */
  hasStrays?: boolean;
}

/** Sums up a batch of scored records as they pass. */
export class Tally {
  readonly notes: NoteTally;
  private readonly bands = new Map<string, number>();
  private readonly unknown = new Map<string, number>();
  private worst: Standing[] = [];
  private scale: Scale | undefined;
  private count = 0;
  private scored = 0;
  private sum = 0;

  constructor(private readonly noun: string) {
    this.notes = new NoteTally(noun);
  }

  add({ standing, scale, notes, missing = [], hasStrays }: Entry): this {
    this.count++;
    this.scale ??= scale;
    this.notes.add(standing.id, notes);
    for (const word of missing) this.unknown.set(word, (this.unknown.get(word) ?? 0) + 1);
    if (standing.score === null) return this;
    const band = bandOf(scale, standing.score);
    this.bands.set(band, (this.bands.get(band) ?? 0) + 1);
    this.scored++;
    this.sum += standing.score;
    if (band !== "clear" || hasStrays) this.worst = [...this.worst, standing].sort(lowestFirst).slice(0, NAMED.worst);
    return this;
  }

  /** "12 lists: 9 clear, 2 loose and 1 with no topic." */
  headline(): string {
    const shares = Object.entries(this.scale ?? {}).map(
      ([band, { name }]) => [this.bands.get(band) ?? 0, name] as const,
    );
    const parts = [...shares, [this.count - this.scored, "not judged"] as const]
      .filter(([count]) => count > 0)
      .map(([count, name]) => `${count === this.count ? "all" : count.toLocaleString("en")} ${name}`);
    return `${counted(this.count, this.noun)}: ${listed(parts, 5)}.`;
  }

  /** The mean, and where to begin. */
  advice(): string {
    const worst = this.worst.map(({ id, score }) => `${nameOf(id, this.noun)} (${shownScore(score!)})`);
    const mean = this.scored > 1 ? `The mean is ${(this.sum / this.scored).toFixed(2)}.` : "";
    return `${mean}${worst.length > 0 ? ` Look first at ${listed(worst)}.` : ""}`.trim();
  }

  /** The commonest first; "" if there are none. */
  unknownWords(): string {
    const words = [...this.unknown]
      .sort((a, b) => b[1] - a[1])
      .map(([word, count]) => (count > 1 ? `${word} (${count})` : word));
    return words.length > 0 ? `Unknown words lower a score: ${listed(words, NAMED.unknown)}.` : "";
  }
}

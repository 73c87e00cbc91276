/** A stretch of a scale, and what a summary calls the records in it. */
export interface Band {
  from: number;
  name: string;
}

/** From the top down, as the manual gives them. */
export type Scale = Readonly<Record<"clear" | "loose" | "weak" | "none", Band>>;

export const TEXT_SCALE: Scale = {
  clear: { from: 0.8, name: "on one subject" },
  loose: { from: 0.6, name: "loosely on one" },
  weak: { from: 0.3, name: "split or weakly held together" },
  none: { from: 0, name: "with no common subject" },
};

export const RELEVANCE_SCALE: Scale = {
  clear: { from: 0.8, name: "on the topic" },
  loose: { from: 0.5, name: "mostly on it" },
  weak: { from: 0.2, name: "touching on it" },
  none: { from: 0, name: "off the topic" },
};

export const LIST_SCALE: Scale = {
  clear: { from: 0.8, name: "clear" },
  loose: { from: 0.6, name: "loose" },
  weak: { from: 0.35, name: "weak" },
  none: { from: 0, name: "with no topic" },
};

/** By the exact score, as `offTopic` and `--fail-under` go. */
export function bandOf(scale: Scale, score: number): keyof Scale {
  return (["clear", "loose", "weak"] as const).find((band) => score >= scale[band].from) ?? "none";
}

const EDGES = [TEXT_SCALE, RELEVANCE_SCALE, LIST_SCALE].flatMap((scale) =>
  Object.values(scale).map(({ from }) => from),
);

/** To two decimals, but never rounded up into the next band, so that words and figure agree. */
export function shownScore(score: number): string {
  const rounded = Number(score.toFixed(2));
  return (score > 0 && score < rounded && EDGES.includes(rounded) ? rounded - 0.01 : rounded).toFixed(2);
}

/** Whether a score is low enough to need looking into. */
export const isPoor = (scale: Scale, score: number | null): boolean =>
  score !== null && ["weak", "none"].includes(bandOf(scale, score));

/** A smaller difference between two parts of a text is not worth pointing to. */
export const NOTABLE = 0.1;

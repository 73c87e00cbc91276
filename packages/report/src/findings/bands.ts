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

/** By the two decimals that are shown, so that words and figure agree. */
export function bandOf(scale: Scale, score: number): keyof Scale {
  const shown = Number(score.toFixed(2));
  return (["clear", "loose", "weak"] as const).find((band) => shown >= scale[band].from) ?? "none";
}

/** Whether a score is low enough to need looking into. */
export const isPoor = (scale: Scale, score: number | null): boolean =>
  score !== null && ["weak", "none"].includes(bandOf(scale, score));

/** A smaller difference between two parts of a text is not worth pointing to. */
export const NOTABLE = 0.1;

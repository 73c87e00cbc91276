import type { Cell, Figure } from "@ontopic/statistics";

/** A figure with a p of this or more is marked as weak. */
export const SIGNIFICANCE = 0.05;

export const isFigure = (cell: Cell | undefined): cell is Figure => typeof cell === "object" && cell !== null;

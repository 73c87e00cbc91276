import { OntopicError } from "@ontopic/core";
import type { Segment } from "./segment.js";
import type { UnitSetBuilder } from "./unit-set.js";

/** What is counted in one segment: its units, or the windows in them. They are numbered from 0. */
export interface CountedUnits {
  total: number;
  /** Adds those that hold the phrase to `found`. */
  find(phrase: readonly string[], found: UnitSetBuilder): void;
}

export function wholeUnits(segment: Segment): CountedUnits {
  return {
    total: segment.unitCount,
    find(phrase, found) {
      for (const unit of segment.occurrences(phrase).units) found.addBlock(unit >>> 5, 1 << (unit & 31));
    },
  };
}

export function checkWindow(window: number | undefined): void {
  if (window === undefined || (Number.isSafeInteger(window) && window >= 2)) return;
  throw new OntopicError("BAD_OPTION", `a window is a whole number of words, 2 or more, not ${window}`);
}

/**
 * Windows slide one word at a time and never leave their unit; a unit of `width` words or fewer is one window, as in
 * gensim. A window holds a phrase only if it holds the whole of it.
 */
export function slidingWindows(segment: Segment, width: number): CountedUnits {
  const { unitStarts, unitCount } = segment;
  const firstWindows = new Uint32Array(unitCount + 1);
  for (let unit = 0; unit < unitCount; unit++) {
    const length = unitStarts[unit + 1]! - unitStarts[unit]!;
    firstWindows[unit + 1] = firstWindows[unit]! + Math.max(1, length - width + 1);
  }
  return {
    total: firstWindows[unitCount]!,
    find(phrase, found) {
      const { positions, units } = segment.occurrences(phrase);
      for (let i = 0, unseen = 0; i < units.length; i++) {
        const unit = units[i]!;
        const startingHere = firstWindows[unit]! + positions[i]! - unitStarts[unit]!;
        const first = Math.max(startingHere + phrase.length - width, firstWindows[unit]!, unseen);
        const last = Math.min(startingHere, firstWindows[unit + 1]! - 1);
        found.addRange(first, last);
        unseen = last + 1;
      }
    },
  };
}

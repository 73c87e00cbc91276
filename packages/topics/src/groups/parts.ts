import type { Links } from "./links.js";

const POWER_STEPS = 12;
/** Each side of a cut holds at least this share of the members: one stray word is no second topic. */
const SMALLER_SIDE = 0.25;
// Chosen on the topics of real models, alone and merged.
/** Two sides are two topics if the mean link across is under this share of the looser side's own. */
const APART = 0.38;
/** The mean link within a part, and that of each of its words. */
const [PART_COHESION, PART_FIT] = [0.5, 0.28];

export interface Cut {
  sides: [number[], number[]];
  /** The mean link between them. */
  across: number;
}

/** The members in order along the leading eigenvector of the modularity matrix (Newman 2006), by power iteration. */
function lineUp(links: Links, members: readonly number[]): number[] {
  const degrees = members.map((i) => links.sum(i, members));
  const total = degrees.reduce((sum, degree) => sum + degree);
  const hub = members[degrees.indexOf(Math.max(...degrees))]!;
  let place = members.map((i) => (i === hub ? 1 : links.of(hub, i)));
  for (let step = 0; step < POWER_STEPS; step++) {
    const shared = degrees.reduce((sum, degree, a) => sum + degree * place[a]!, 0) / total;
    const next = members.map((i, a) => {
      // A member's link with itself, 1, keeps the negative eigenvalues small.
      let sum = place[a]! - degrees[a]! * shared;
      for (let b = 0; b < members.length; b++) sum += links.of(i, members[b]!) * place[b]!;
      return sum;
    });
    const length = Math.hypot(...next) || 1;
    place = next.map((value) => value / length);
  }
  return [...members.keys()].sort((a, b) => place[a]! - place[b]!).map((a) => members[a]!);
}

/** The way to part two or more members so that the least joins the sides. */
export function weakestCut(links: Links, members = links.all): Cut {
  const order = lineUp(links, members);
  const least = Math.ceil(SMALLER_SIDE * order.length);
  let [crossing, best] = [0, { at: 1, across: Infinity }];
  for (let at = 1; at <= order.length - least; at++) {
    const moved = order[at - 1]!;
    crossing += links.sum(moved, order) - 2 * links.sum(moved, order.slice(0, at));
    const across = crossing / (at * (order.length - at));
    if (at >= least && across < best.across) best = { at, across };
  }
  return { sides: [order.slice(0, best.at), order.slice(best.at)], across: best.across };
}

/** Without the members that belong to it least, for as long as one does not. */
function withoutStrays(links: Links, members: number[]): number[] {
  const fits = links.fits(members);
  const bar = Math.min(PART_FIT, links.cohesion(members));
  const kept = members.filter((_, at) => fits[at]! >= bar);
  return kept.length < 2 || kept.length === members.length ? members : withoutStrays(links, kept);
}

function divided(links: Links, { sides, across }: Cut): number[][] {
  const cores = sides.map((side) => (side.length < 2 ? side : withoutStrays(links, side)));
  if (cores.some((core) => core.length >= 2 && across >= APART * links.cohesion(core))) return [sides.flat()];
  return sides.flatMap((side) => (side.length < 4 ? [side] : divided(links, weakestCut(links, side))));
}

/** The members of each topic, the largest first, if there are several and they hold most of the group. */
export function partsOf(links: Links, cut: Cut): number[][] {
  if (links.size < 4) return [];
  const parts = divided(links, cut)
    .filter((part) => part.length >= 2)
    .map((part) => withoutStrays(links, part))
    .filter((part) => part.length >= Math.min(3, links.size / 4) && links.cohesion(part) >= PART_COHESION);
  return parts.length > 1 && parts.flat().length > links.size / 2 ? parts.sort((a, b) => b.length - a.length) : [];
}

import { isContent, Tag } from "@ontopic/corpus";
import { Role } from "../content/roles.js";
import { paddedCosine } from "../content/runs.js";
import type { NamedValues } from "../fitted.js";
import type { Host, Run } from "./host.js";
import type { Suspect } from "./suspects.js";

/** In sentences: what counts as near a run, and as one passage of the rest. */
const [NEAR, AROUND, PASSAGE] = [3, 10, 5];
/** A stem of this weight is seldom shared by chance. */
const TELLING = 0.85;

/** How the run's vector agrees with the rest: all of it, its likest parts, and what lies on either side. */
function byMeaning(host: Host, { from, to }: Run) {
  const { size, runs, squares, fits, along } = host;
  const square = runs.square(from, to);
  const shared = along[to]! - along[from]!;
  const restSquare = host.square - 2 * shared + square;
  const [mass, restMass] = [runs.mass(from, to), runs.mass(0, from) + runs.mass(to, size)];
  const products = runs.products(from, to);
  const within = products.slice(from, to);
  products.fill(0, from, to);
  let best = 0;
  let second = 0;
  let bestPassage = 0;
  let fitSum = 0;
  let fitSquares = 0;
  for (let place = 0, recent = 0; place < size; place++) {
    const isOutside = place < from || place >= to;
    if (isOutside) {
      const cosine = paddedCosine(products[place]!, square, squares[place]!);
      second = Math.max(second, Math.min(best, cosine));
      best = Math.max(best, cosine);
      fitSum += fits[place]!;
      fitSquares += fits[place]! ** 2;
    }
    recent += products[place]! - (place >= PASSAGE ? products[place - PASSAGE]! : 0);
    bestPassage = Math.max(bestPassage, recent / (runs.mass(place + 1 - PASSAGE, place + 1) + 2));
  }
  const usual = fitSum / (size - to + from);
  const spread = Math.sqrt(Math.max(0, fitSquares / (size - to + from) - usual ** 2) + 0.005);
  const inner = (place: number) => within[place - from]!;
  const inside = new Float64Array(to - from).map((_, i) =>
    paddedCosine(along[from + i + 1]! - along[from + i]! - inner(from + i), squares[from + i]!, restSquare),
  );
  const meanInside = inside.reduce((sum, fit) => sum + fit, 0) / inside.length;
  /** Of a sentence of the run, with the others of it. */
  const held = (place: number) => {
    const product = inner(place);
    return paddedCosine(product - squares[place]!, squares[place]!, square - 2 * product + squares[place]!);
  };
  const before = (reach: number) => runs.cosine(from, to, from - reach, from);
  const after = (reach: number) => runs.cosine(from, to, to, to + reach);
  const bridge = (reach: number) => runs.cosine(from - reach, from, to, to + reach);
  return {
    toRest: host.toRest(from, to, square),
    tight: Math.sqrt(square) / mass,
    restTight: Math.sqrt(Math.max(0, restSquare)) / restMass,
    best,
    second,
    bestPassage: bestPassage / Math.sqrt(square + 1),
    usual,
    spread,
    meanInside,
    deviation: (meanInside - usual) / spread,
    bestInside: Math.max(...inside),
    firstFit: inside[0]!,
    lastFit: inside.at(-1)!,
    firstHeld: held(from),
    lastHeld: held(to - 1),
    previousFit: fits[from - 1] ?? usual,
    nextFit: fits[to] ?? usual,
    entry: runs.cosine(from - 1, from, from, from + 1),
    exit: runs.cosine(to - 1, to, to, to + 1),
    previous: before(1),
    next: after(1),
    nearBefore: before(NEAR),
    nearAfter: after(NEAR),
    aroundBefore: before(AROUND),
    aroundAfter: after(AROUND),
    // Where a passage was put in, the text takes up again after it.
    bridge: bridge(1),
    nearBridge: bridge(NEAR),
    aroundBridge: bridge(AROUND),
  };
}

/** The weight of each stem in a run, and its last token there. */
function stemsIn({ members, size, sentences }: Host, from: number, to: number) {
  const found = new Map<number, { uses: number; weight: number; token: number }>();
  for (let place = Math.max(0, from); place < Math.min(size, to); place++) {
    for (let use = sentences.starts[members[place]!]!; use < sentences.starts[members[place]! + 1]!; use++) {
      const stem = sentences.stems[use]!;
      found.set(stem, {
        uses: (found.get(stem)?.uses ?? 0) + 1,
        weight: sentences.weights[use]!,
        token: sentences.tokens[use]!,
      });
    }
  }
  return found;
}

/** Which of the run's stems the rest uses too, and which it keeps to itself. */
function byStems(host: Host, { from, to }: Run) {
  const { tags } = host.sentences.document;
  const [before, after] = [stemsIn(host, from - NEAR, from), stemsIn(host, to, to + NEAR)];
  const sums = { all: 0, shared: 0, common: 0, near: 0, own: 0, telling: 0, tellingAlone: 0, names: 0, namesAlone: 0 };
  let [strongest, count, bridge] = [0, 0, 0];
  const rare = { own: 0, across: 0, shared: 0 };
  const inside = stemsIn(host, from, to);
  inside.forEach(({ uses, weight, token }, stem) => {
    const outside = host.uses[stem]! - uses;
    const content = uses * weight ** 2;
    const isName = Number(tags[token] === Tag.properNoun);
    const rarity = host.sentences.terms.rarity(token) ** 2;
    rare.own += uses * uses * rarity;
    rare.across += uses * outside * rarity;
    if (outside > 0) rare.shared += uses * uses * rarity;
    sums.all += content;
    count += uses;
    if (outside === 0) {
      sums.own += content - weight ** 2;
      sums.tellingAlone += Number(weight > TELLING);
      sums.namesAlone += isName;
      return;
    }
    const commonness = Math.sqrt(outside / (host.size - to + from));
    sums.shared += content;
    sums.common += content * commonness;
    if (before.has(stem) || after.has(stem)) sums.near += content;
    sums.telling += Number(weight > TELLING);
    sums.names += isName;
    strongest = Math.max(strongest, weight ** 2 * Math.sqrt(commonness));
  });
  before.forEach(({ weight }, stem) => {
    if (after.has(stem) && !inside.has(stem)) bridge += weight ** 2;
  });
  return {
    content: Math.log1p(sums.all),
    wordWeight: sums.all / count,
    support: sums.shared / sums.all,
    usualSupport: host.usualSupport,
    common: Math.sqrt(sums.common / sums.all),
    nearSupport: Math.sqrt(sums.near / sums.all),
    ownRepeats: Math.sqrt(sums.own / sums.all),
    strongest,
    rareCosine: Math.log(0.003 + paddedCosine(rare.across, rare.own, host.rareSquare - 2 * rare.across - rare.own)),
    rareSupport: Math.sqrt(rare.shared / rare.own),
    telling: Math.log1p(sums.telling),
    tellingAlone: Math.log1p(sums.tellingAlone),
    names: Math.log1p(sums.names),
    namesAlone: Math.log1p(sums.namesAlone),
    stemBridge: Math.sqrt(bridge),
  };
}

/** How strange the run's function words are to the rest, and how it is set out. */
function byForm(host: Host, { from, to }: Run) {
  const { members, size, style } = host;
  const { roles, document } = host.sentences;
  const { sentences, tags, lemmas } = document;
  const own = new Map<number, number>();
  let [count, strange, strangePronouns] = [0, 0, 0];
  for (let place = from; place < to; place++) {
    for (let token = sentences[members[place]!]!; token < sentences[members[place]! + 1]!; token++) {
      if (isContent(tags[token]!) || tags[token] === Tag.number) continue;
      const uses = (own.get(lemmas[token]!) ?? 0) + 1;
      own.set(lemmas[token]!, uses);
      count++;
      if (uses < style[lemmas[token]!]!) continue;
      strange += uses;
      if (tags[token] === Tag.pronoun) strangePronouns += uses;
    }
  }
  const has = (role: number, place: number) => Number((roles[members[place]!]! & role) > 0);
  const share = (role: number, first: number, end: number) => {
    let sum = 0;
    for (let place = first; place < end; place++) sum += has(role, place);
    return sum / Math.max(1, end - first);
  };
  const leansBack = (place: number) => Number(place < size && tags[sentences[members[place]!]!] === Tag.pronoun);
  return {
    strangeStyle: Math.sqrt(strange / (count + 3)),
    strangePronouns: Math.log1p(strangePronouns),
    leansBack: leansBack(from),
    nextLeansBack: leansBack(to),
    opens: has(Role.opens, from),
    closes: to === size ? 1 : has(Role.opens, to),
    innerBreaks: share(Role.opens, from + 1, to),
    breaks: share(Role.opens, 0, size),
    unstopped: share(Role.stopped, 0, size) - share(Role.stopped, from, to),
    items: share(Role.item, from, to),
    labels: share(Role.label, from, to),
    atStart: Number(from === 0),
    atEnd: Number(to === size),
  };
}

/** The grounds for thinking that a run does not belong in its host. No part of it is compared with the run itself as "the rest". */
export function strayEvidence(host: Host, suspect: Suspect): NamedValues {
  const length = suspect.to - suspect.from;
  return {
    shortfall: suspect.shortfall,
    length: Math.log(length),
    lone: Number(length === 1),
    size: Math.log(host.size),
    share: length / host.size,
    usualMass: host.runs.mass(0, host.size) / host.size,
    ...byMeaning(host, suspect),
    ...byStems(host, suspect),
    ...byForm(host, suspect),
  };
}

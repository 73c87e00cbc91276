import type { GroupResult } from "@ontopic/measures";
import type { Item, Results } from "../commands.js";
import { type ListFindings, listEntry, listFindings, remarkOn } from "../findings/list-findings.js";
import { clip } from "../terminal/text.js";
import { anchorOf, type Card, cards, linkTo } from "./cards.js";
import { heatMap } from "./heat-map.js";
import { type Content, html } from "./markup.js";
import { MeasureSet, type Measures } from "./measures.js";
import { page } from "./page.js";
import { cardHead, chips, meter, notes, SCALE_KEY, verdict } from "./parts.js";
import { type Column, table } from "./table.js";

type Result = Results["group"];

/** A larger map cannot be read, and its size grows with the square of this. */
const MOST_MAPPED_WORDS = 40;
const LEADING_WORDS = 12;

export const LIST_KEY = html`${SCALE_KEY} <span class="key">${chips(["stray"], "alert")}${chips(["unknown"], "unknown")}</span>`;

/** Follows each word with the nearest of those left, so that each topic shows as a square on the map's diagonal. */
function nearestFirst(words: readonly number[], pairs: GroupResult["pairs"]): number[] {
  const left = [...words];
  const order: number[] = [];
  for (let word = left.shift(); word !== undefined; word = left.shift()) {
    order.push(word);
    const row = pairs?.[word] ?? [];
    left.sort((i, j) => (row[j] ?? 0) - (row[i] ?? 0));
  }
  return order;
}

function fitsAndPairs(result: GroupResult, findings: ListFindings): Content {
  const { words, fit, pairs, homogeneity } = result;
  if (homogeneity === null) return null;
  const order = words.map((_, i) => i).sort((i, j) => (fit[j] ?? -1) - (fit[i] ?? -1));
  const rows = order.map((i) => {
    const remark = remarkOn(i, result, findings);
    const chip = remark && chips([remark], remark === "stray" ? "alert" : remark === "unknown" ? remark : "");
    return [html`<bdi>${words[i]}</bdi> ${chip}`, meter(fit[i] ?? null)];
  });
  const fits = html`<div><h3>Fit with the others</h3>${table([{ heading: "Word" }, { heading: "Fit" }], rows)}</div>`;

  const known = order.filter((i) => fit[i] !== null);
  const mapped = nearestFirst(known.slice(0, MOST_MAPPED_WORDS), pairs);
  const names = mapped.map((i) => clip(words[i]!, 24));
  const values = pairs && mapped.map((i) => mapped.map((j) => (i === j ? null : (pairs[i]?.[j] ?? null))));
  const heading = `Relatedness of each pair${known.length > mapped.length ? ` of the ${mapped.length} that fit best` : ""}`;
  const map =
    values &&
    mapped.length > 1 &&
    html`<div><h3>${heading}</h3>${heatMap({ rows: names, columns: names, values })}</div>`;
  return html`<div class="side-by-side${findings.isHollow && " hollow"}">${fits}${map}</div>`;
}

/** A list's words in its own order or topic by topic, with the stray and the unknown ones marked. */
export function wordChips({ words, missing, parts }: GroupResult, { strays }: ListFindings): Content {
  const kindOf = (word: string) => (missing.includes(word) ? "unknown" : strays.includes(word) ? "alert" : "");
  const loose = words.filter((word) => !parts.some((part) => part.includes(word)));
  return [...parts, loose]
    .filter(({ length }) => length > 0)
    .map((part, at) => {
      const shown = part.filter((word, i) => i < LEADING_WORDS || kindOf(word));
      return [
        at > 0 && html`<b>|</b> `,
        shown.map((word) => chips([word], kindOf(word))),
        shown.length < part.length && "… ",
      ];
    });
}

export const listColumns = (noun: string): Column[] => [
  { heading: "Homogeneity" },
  { heading: noun },
  { heading: "Finding", wide: true },
  { heading: "Words", wide: true },
];

export const listTitle = ({ id, name, label, words }: Result, isAlone = false): Content =>
  html`${!isAlone && html`<span class="id">${id}</span> `}<bdi>${clip(name ?? label ?? words.join(", "), 110)}</bdi>`;

function groupCard(result: Result, anchor: string, measures: MeasureSet, isAlone: boolean): Card {
  const { homogeneity } = result;
  const findings = listFindings(result);
  const entry = listEntry(result);
  const titled = listTitle(result, isAlone);
  return {
    anchor,
    entry,
    row: [meter(homogeneity), linkTo(anchor, titled), findings.verdict, wordChips(result, findings)],
    body: [
      cardHead(
        titled,
        [verdict(`${findings.verdict}.`, findings.reason), html`<p>${wordChips(result, findings)}</p>`],
        entry.standing,
      ),
      notes(findings.notes),
      fitsAndPairs(result, findings),
      measures.tiles(result.measures),
    ],
  };
}

export function groupPage(items: readonly Item<Result>[], known: Measures): string {
  const results = items.map(({ result }) => result);
  const measures = new MeasureSet(results, known);
  const all = results.map((result, i) => groupCard(result, anchorOf(i), measures, results.length === 1));
  const body = [cards(all, listColumns("List"), "list"), measures.glossary("homogeneous")];
  return page({ title: "Word groups", lead: LIST_KEY, body });
}

import type { BlockResult } from "@ontopic/measures";
import type { Item, Results } from "../commands.js";
import { Places } from "../findings/places.js";
import { blockScore, hasSubject, type Spot, textEntry, textFindings } from "../findings/text-findings.js";
import { capitalised, spaced } from "../findings/wording.js";
import { standingOf } from "../standing.js";
import { clip } from "../terminal/text.js";
import { anchorOf, type Card, cards, linkTo } from "./cards.js";
import { curve } from "./curve.js";
import { type Mark, MarkedText } from "./marked-text.js";
import { type Content, html } from "./markup.js";
import { MeasureSet, type Measures } from "./measures.js";
import { page } from "./page.js";
import {
  cardHead,
  chips,
  folded,
  meter,
  notes,
  SCALE_KEY,
  scoreText,
  topicChips,
  UNSCORED_KEY,
  verdict,
} from "./parts.js";
import { passages, type Stretch, stretchesOf } from "./shaded-parts.js";
import { CHAIN_COLOURS, TEXT_STYLE } from "./styles/text.js";
import { list, table } from "./table.js";

type Result = Results["score"];

/** A longer list of places is folded, so that the text stays within reach. */
const MOST_UNFOLDED = 12;

const strongestChains = ({ chains = [] }: BlockResult) => chains.slice(0, CHAIN_COLOURS);

function chainMarks(block: BlockResult): Mark[] {
  return strongestChains(block).flatMap(({ words }, i) =>
    words.map(({ start, end }) => ({ start, end, wrap: (word: Content) => html`<u class="chain-${i}">${word}</u>` })),
  );
}

const offTopicMarks = ({ offTopic }: Result): Mark[] =>
  offTopic.map(({ start, end, fit }) => ({
    start,
    end,
    wrap: (sentence) => html`<mark title="Off topic: fit ${scoreText(fit)}">${sentence}</mark>`,
  }));

function margin(block: BlockResult): Content {
  const chains = strongestChains(block).map(
    ({ words }, i) =>
      html`<li class="chain-${i}">${[...new Set(words.map(({ lemma }) => spaced(lemma)))].join(" · ")}</li>`,
  );
  return chains.length > 0 ? html`<ul class="chains">${chains}</ul>` : chips(block.words.slice(0, 5).map(spaced));
}

/** The stretch that shows each spot's beginning. Both are in the text's order. */
function homesOf(spots: readonly Spot[], stretches: readonly Stretch[]): Stretch[] {
  let at = 0;
  return spots.map(({ start }) => {
    while (at < stretches.length - 1 && stretches[at]!.end <= start) at++;
    return stretches[at]!;
  });
}

function spotList(spots: readonly Spot[], homes: readonly Stretch[]): Content {
  const columns = ["What", "At", "Size", "Under", "About", "Begins"].map((heading, i) => ({
    heading,
    wide: i > 2,
    short: i < 3,
  }));
  const rows = spots.map(({ name, at, size, heading, topics, opening }, i) => ({
    cells: [
      linkTo(homes[i]!.anchor, capitalised(name)),
      at,
      size,
      clip(heading, 60),
      topics ? chips(topics.words.slice(0, 4).map(spaced)) : null,
      html`<span class="quiet">${clip(opening, topics ? 50 : 110)}</span>`,
    ],
  }));
  return spots.length > MOST_UNFOLDED ? folded(`All ${spots.length} places`, list(columns, rows)) : list(columns, rows);
}

function facts(result: Result): Content {
  const { topic, relevance, homogeneity, topics } = result;
  const asked = html`<p class="quiet">Judged against <q>${clip(topic ?? "", 200)}</q>. Its homogeneity is ${scoreText(homogeneity)}.</p>`;
  return [relevance !== undefined && asked, hasSubject(result) && html`<p>${topicChips(topics)}</p>`];
}

function card(item: Item<Result>, anchor: string, measures: MeasureSet): Card {
  const { result } = item;
  const { id, blocks, offTopic, topics } = result;
  const places = new Places(item);
  const { spots, ...findings } = textFindings(item, places);
  const standing = standingOf(result);
  const text = new MarkedText(item, [offTopicMarks(result), blocks.flatMap(chainMarks)]);
  const parts = blocks.map((block) => ({ ...block, score: blockScore(block), margin: margin(block) }));
  const stretches = stretchesOf(parts, anchor, places, text.length);
  const homes = homesOf(spots, stretches);
  for (const [i, { kind, name, topics }] of spots.entries())
    if (kind === "part")
      homes[i]!.head = [homes[i]!.head, html`<b>${capitalised(name)}</b> ${topics && topicChips(topics)}`];
  const rows = blocks.map((block, i) => [
    linkTo(stretches[i]!.anchor, stretches[i]!.name),
    ...measures.cells(block.measures),
  ]);
  const caption =
    standing.measure === "relevance"
      ? "How near each block is to the topic."
      : "How well each block holds together by itself.";
  return {
    anchor,
    entry: textEntry(result),
    row: [meter(standing.score), linkTo(anchor, id), findings.verdict, chips(topics.words.slice(0, 4).map(spaced))],
    body: [
      cardHead(id, [verdict(`${findings.verdict}.`, findings.reason), facts(result)], standing),
      notes(findings.notes),
      spotList(spots, homes),
      curve(stretches, { caption, whole: standing.score, flags: offTopic }),
      passages(stretches, text),
      measures.tiles(result.measures),
      !measures.isEmpty &&
        blocks.length > 1 &&
        folded("Measures block by block", table([{ heading: "Block" }, ...measures.columns()], rows)),
    ],
  };
}

export function scorePage(items: readonly Item<Result>[], known: Measures): string {
  const results = items.map(({ result }) => result);
  const measures = new MeasureSet(results, known);
  const columns = [
    { heading: capitalised(standingOf(results[0] ?? {}).measure) },
    { heading: "Document" },
    { heading: "Finding", wide: true },
    { heading: "About", wide: true },
  ];
  const all = items.map((item, i) => card(item, anchorOf(i), measures));
  return page({
    title: "Topic focus",
    lead: html`${SCALE_KEY} <span class="key"><u class="chain-0">related words</u></span>
<span class="key"><mark>off topic</mark></span> ${UNSCORED_KEY}`,
    style: TEXT_STYLE,
    body: [cards(all, columns, "document"), measures.glossary("homogeneous")],
  });
}

import type { SegmentResult } from "@ontopic/topics";
import type { Item } from "../commands.js";
import { segmentSentence, weakestSegment } from "../findings/other-findings.js";
import { Places } from "../findings/places.js";
import { counted, spaced } from "../findings/wording.js";
import { clip } from "../terminal/text.js";
import { anchorOf, type Card, cards, linkTo } from "./cards.js";
import { curve } from "./curve.js";
import { MarkedText } from "./marked-text.js";
import { html } from "./markup.js";
import { page } from "./page.js";
import { cardHead, chips, meter, notes, SCALE_KEY, topicChips, UNSCORED_KEY, verdict } from "./parts.js";
import { passages, stretchesOf } from "./shaded-parts.js";
import { TEXT_STYLE } from "./styles/text.js";
import { list } from "./table.js";

const COLUMNS = [
  { heading: "Segment" },
  { heading: "At", short: true },
  { heading: "Homogeneity" },
  { heading: "Size", numeric: true },
  { heading: "Under", wide: true },
  { heading: "About", wide: true },
];

function card(item: Item<SegmentResult>, anchor: string): Card {
  const { id, segments } = item.result;
  const finder = new Places(item);
  const places = segments.map((segment) => finder.of(segment));
  const sentence = segmentSentence(item.result, places);
  const text = new MarkedText(item, []);
  const parts = segments.map(({ start, end, homogeneity, topics }, i) => ({
    start,
    end,
    score: homogeneity,
    head: html`<b>Segment ${i + 1}</b> ${topicChips(topics)}`,
  }));
  const stretches = stretchesOf(parts, anchor, finder, text.length);
  const weakest = weakestSegment(item.result);
  const rows = segments.map(({ start, end, homogeneity, topics }, i) => ({
    poor: i === weakest,
    cells: [
      linkTo(stretches[i]!.anchor, html`<b>No. ${i + 1}</b>`),
      places[i]!.at,
      meter(homogeneity),
      html`<span class="quiet">${counted(end - start, "character")}</span>`,
      clip(places[i]!.heading, 60),
      chips(topics.words.slice(0, 4).map(spaced)),
    ],
  }));
  return {
    anchor,
    row: [linkTo(anchor, id), sentence],
    body: [
      cardHead(id, verdict(sentence)),
      notes(item.result.notes),
      curve(stretches, { caption: "How well each segment holds together." }),
      segments.length > 1 && list(COLUMNS, rows),
      passages(stretches, text),
    ],
  };
}

export function segmentPage(items: readonly Item<SegmentResult>[]): string {
  const all = items.map((item, i) => card(item, anchorOf(i)));
  return page({
    title: "Topic segments",
    lead: html`${SCALE_KEY} ${UNSCORED_KEY}`,
    style: TEXT_STYLE,
    body: cards(all, [{ heading: "Document" }, { heading: "Finding", wide: true }], "document"),
  });
}

import type { SegmentResult } from "@ontopic/topics";
import { cards, type PageItem } from "./cards.js";
import { MarkedText } from "./marked-text.js";
import { type Content, html } from "./markup.js";
import { page } from "./page.js";
import { cardHead, counted, notes, SCALE_KEY, topicChips } from "./parts.js";
import { passages } from "./shaded-parts.js";
import { TEXT_STYLE } from "./styles/text.js";

function card(result: SegmentResult, text: string, anchor: string): Content {
  const list = result.segments.map((segment) => ({ ...segment, margin: topicChips(segment.topics) }));
  return [
    cardHead(result.id, html`<p class="quiet">${counted(list.length, "segment")}</p>`),
    notes(result.notes),
    passages(list, { anchor, text: new MarkedText(text, []), length: text.length }),
  ];
}

export function segmentPage(items: readonly PageItem<SegmentResult>[]): string {
  return page({
    title: "Topic segments",
    lead: html`<span class="key">A new passage starts where the topic changes.</span> ${SCALE_KEY}`,
    style: TEXT_STYLE,
    body: cards(items, {
      columns: [{ heading: "Document" }, { heading: "Segments", numeric: true }],
      row: ({ id, segments }) => [id, segments.length],
      card,
    }),
  });
}

import type { WsdToken } from "@ontopic/wsd";
import type { Item, WsdResult } from "../commands.js";
import { sensesSentence } from "../findings/other-findings.js";
import { spaced } from "../findings/wording.js";
import { anchorOf, type Card, cards, linkTo } from "./cards.js";
import { type Mark, MarkedText } from "./marked-text.js";
import { html } from "./markup.js";
import { page } from "./page.js";
import { cardHead, folded, meter, toned, verdict } from "./parts.js";
import { TEXT_STYLE } from "./styles/text.js";
import { list } from "./table.js";

const PARTS_OF_SPEECH = { n: "noun", v: "verb", a: "adjective", r: "adverb" };

const answered = ({ tokens }: WsdResult) => [...tokens].filter(({ sense }) => sense !== null);
const headword = ({ lemma, pos }: WsdToken) => html`<b>${spaced(lemma)}</b> <i>${PARTS_OF_SPEECH[pos]}</i>`;

function senseMark(token: WsdToken): Mark {
  const { start, end, sense, gloss, confidence } = token;
  const sureness = confidence !== null && html` <small>confidence ${Math.round(100 * confidence)}%</small>`;
  const tip = html`<span class="tip" role="tooltip">${headword(token)} <code>${sense}</code>${sureness}<br>${gloss}</span>`;
  return { start, end, wrap: (word) => html`<span tabindex="0" ${toned("sense", confidence)}>${word}${tip}</span>` };
}

function card(item: Item<WsdResult>, anchor: string): Card {
  const { result } = item;
  const tokens = answered(result);
  const firsts = new Map<string | null, WsdToken>();
  for (const token of tokens) if (!firsts.has(token.sense)) firsts.set(token.sense, token);
  const columns = ["Word", "Confidence", "Sense", "Definition"].map((heading, i) => ({ heading, wide: i > 1 }));
  const rows = [...firsts.values()].map((token) => ({
    cells: [headword(token), meter(token.confidence), html`<code>${token.sense}</code>`, token.gloss],
  }));
  const [sentence, text] = [sensesSentence(result), new MarkedText(item, [tokens.map(senseMark)])];
  return {
    anchor,
    row: [linkTo(anchor, result.id), sentence],
    body: [
      cardHead(result.id, verdict(sentence)),
      html`<div class="senses">${text.stretch(0, text.length)}</div>`,
      rows.length > 0 && folded("Each sense, where it first occurs", list(columns, rows)),
    ],
  };
}

export function wsdPage(items: readonly Item<WsdResult>[]): string {
  const all = items.map((item, i) => card(item, anchorOf(i)));
  return page({
    title: "Word senses",
    lead: html`<span class="key">Point at an underlined word, or tab to it.</span>
<span class="key">unsure <i class="scale"></i> sure</span>`,
    style: TEXT_STYLE,
    body: cards(all, [{ heading: "Document" }, { heading: "Finding", wide: true }], "document"),
  });
}

import type { BlockResult, ScoreResult } from "@ontopic/measures";
import type { OffTopicSentence } from "@ontopic/topics";
import { cards, type PageItem } from "./cards.js";
import { type Mark, MarkedText } from "./marked-text.js";
import { type Content, html } from "./markup.js";
import { MeasureSet, type Measures } from "./measures.js";
import { page } from "./page.js";
import { cardHead, chips, counted, decimal, folded, meter, notes, SCALE_KEY, spaced, topicChips } from "./parts.js";
import { passages } from "./shaded-parts.js";
import { CHAIN_COLOURS, TEXT_STYLE } from "./styles/text.js";
import { table } from "./table.js";

const strongestChains = ({ chains = [] }: BlockResult) => chains.slice(0, CHAIN_COLOURS);

function chainMarks(block: BlockResult): Mark[] {
  return strongestChains(block).flatMap(({ words }, i) =>
    words.map(({ start, end }) => ({ start, end, wrap: (word: Content) => html`<u class="chain-${i}">${word}</u>` })),
  );
}

function offTopicMark({ start, end, fit }: OffTopicSentence): Mark {
  return { start, end, wrap: (sentence) => html`<mark title="Off topic: fit ${decimal(fit)}">${sentence}</mark>` };
}

function margin(block: BlockResult): Content {
  const chains = strongestChains(block).map(
    ({ words }, i) =>
      html`<li class="chain-${i}">${[...new Set(words.map(({ lemma }) => spaced(lemma)))].join(" · ")}</li>`,
  );
  return chains.length > 0 ? html`<ul class="chains">${chains}</ul>` : chips(block.words.slice(0, 5).map(spaced));
}

function facts({ percentile, blocks, offTopic, topics }: ScoreResult): Content {
  const parts = [
    percentile !== null && `Percentile ${Math.round(percentile)} among SemCor's texts`,
    counted(blocks.length, "block"),
    offTopic.length > 0 && counted(offTopic.length, "off-topic sentence"),
  ];
  return html`<p class="quiet">${parts.filter(Boolean).join(" · ")}</p><p>${topicChips(topics)}</p>`;
}

function card(result: ScoreResult, text: string, anchor: string, measures: MeasureSet): Content {
  const { id, homogeneity, blocks, offTopic } = result;
  const marked = new MarkedText(text, [offTopic.map(offTopicMark), blocks.flatMap(chainMarks)]);
  const list = blocks.map((block) => ({ ...block, margin: margin(block) }));
  const rows = blocks.map((block, i) => [
    html`<a href="#${anchor}-${i + 1}">${i + 1}</a>`,
    ...measures.cells(block.measures),
  ]);
  return [
    cardHead(id, facts(result), homogeneity ?? (measures.isEmpty ? null : undefined)),
    notes(result.notes),
    passages(list, { anchor, text: marked, length: text.length, flags: offTopic }),
    measures.tiles(result.measures),
    !measures.isEmpty &&
      blocks.length > 1 &&
      folded("Measures block by block", table([{ heading: "Block" }, ...measures.columns()], rows)),
  ];
}

export function scorePage(items: readonly PageItem<ScoreResult>[], known: Measures): string {
  const measures = new MeasureSet(
    items.map(({ result }) => result),
    known,
  );
  const body = cards(items, {
    columns: [{ heading: "Document" }, { heading: "Homogeneity" }, { heading: "Topics" }],
    row: ({ id, homogeneity, topics }) => [id, meter(homogeneity), topicChips(topics)],
    card: (result, text, anchor) => card(result, text, anchor, measures),
  });
  return page({
    title: "Topic focus",
    lead: html`${SCALE_KEY} <span class="key"><u class="chain-0">lexical chain</u></span>
<span class="key"><mark>off-topic sentence</mark></span>`,
    style: TEXT_STYLE,
    body: [body, measures.glossary("homogeneous")],
  });
}

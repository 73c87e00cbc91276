import type { Extent } from "@ontopic/topics";
import { html, type Markup } from "./markup.js";
import { decimal, toned } from "./parts.js";

export interface CurvePart extends Extent {
  homogeneity: number | null;
  /** The id of the element that shows it. */
  anchor: string;
}

/** A smooth line through the middle of each stretch, level at every point so that it never overshoots one. */
function line(stretches: readonly CurvePart[], percent: (offset: number) => string): string {
  const steps = stretches.map(({ start, end, homogeneity }, i) => {
    if (homogeneity === null) return "";
    const height = (share: number) => (100 - 100 * share).toFixed(1);
    const [x, y, left] = [percent((start + end) / 2), height(homogeneity), percent(start)];
    const before = stretches[i - 1]?.homogeneity ?? null;
    const arrival = before === null ? `M${left} ${y}H${x}` : `C${left} ${height(before)} ${left} ${y} ${x} ${y}`;
    return (stretches[i + 1]?.homogeneity ?? null) === null ? `${arrival}H${percent(end)}` : arrival;
  });
  return steps.join("");
}

/** Homogeneity from the start of a text to its end. The stretches cover it; `flags` are drawn beneath them. */
export function curve(stretches: readonly CurvePart[], flags: readonly Extent[]): Markup {
  const length = stretches.at(-1)!.end;
  const percent = (offset: number) => ((100 * offset) / length).toFixed(3);
  const columns = stretches.map(({ start, end, homogeneity, anchor }, i) => {
    const title = `${i + 1}: ${decimal(homogeneity)}`;
    return html`<a href="#${anchor}" title="${title}" style="flex-grow:${end - start}"><i ${toned("fill", homogeneity)}></i></a>`;
  });
  const marks = flags.map(
    ({ start, end }) => html`<s style="left:${percent(start)}%;width:${percent(end - start)}%"></s>`,
  );
  return html`<div class="curve">
<div class="axis"><span>1</span><span>0.5</span><span>0</span></div>
<div class="field${stretches.length > 80 && " dense"}">${columns}${marks}
<svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label="Homogeneity along the text"><path d="${line(stretches, percent)}"/></svg>
</div></div>`;
}

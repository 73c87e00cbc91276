import type { Extent } from "@ontopic/topics";
import { NOTABLE } from "../findings/bands.js";
import { type Content, html } from "./markup.js";
import { scoreText, toned } from "./parts.js";
import type { Stretch } from "./shaded-parts.js";

interface Notes {
  /** What the scores are of, as in "Homogeneity of each block". */
  caption: string;
  /** The score of the text as one, which is drawn as a level. */
  whole?: number | null;
  /** Drawn beneath the stretches. */
  flags?: readonly Extent[];
}

/** With more stretches than this, they are too narrow for gaps between them, or to tab through. */
const DENSE = 60;
/** Among no more than this, the lowest is pinned only if it stands out. */
const FEW = 8;

/** A smooth line through the middle of each stretch, level at every point so that it never overshoots one. */
function line(stretches: readonly Stretch[], percent: (offset: number) => string): string {
  const steps = stretches.map(({ start, end, score }, i) => {
    if (score === null) return "";
    const height = (share: number) => (100 - 100 * share).toFixed(1);
    const [x, y, left] = [percent((start + end) / 2), height(score), percent(start)];
    const before = stretches[i - 1]?.score ?? null;
    const arrival = before === null ? `M${left} ${y}H${x}` : `C${left} ${height(before)} ${left} ${y} ${x} ${y}`;
    return (stretches[i + 1]?.score ?? null) === null ? `${arrival}H${percent(end)}` : arrival;
  });
  return steps.join("");
}

/** The scores from the start of a text to its end, with a pin at the lowest. Nothing for under two scores. */
export function curve(stretches: readonly Stretch[], { caption, whole = null, flags = [] }: Notes): Content {
  const scored = stretches.filter(({ score }) => score !== null);
  if (scored.length < 2) return null;
  const length = stretches.at(-1)!.end;
  const percent = (offset: number) => ((100 * offset) / length).toFixed(3);
  const dense = stretches.length > DENSE;
  const columns = stretches.map(
    ({ start, end, score, anchor, name }) =>
      html`<a href="#${anchor}" title="${name}: ${scoreText(score)}" style="flex-grow:${end - start}"${dense && html` tabindex="-1"`}><i ${toned("fill", score)}></i></a>`,
  );
  const marks = flags.map(
    ({ start, end }) => html`<s style="left:${percent(start)}%;width:${percent(end - start)}%"></s>`,
  );
  const weakest = scored.reduce((lowest, next) => (next.score! < lowest.score! ? next : lowest));
  const standsOut = scored.length > FEW || scored.some(({ score }) => score! > weakest.score! + NOTABLE);
  const pinAt = html`--at:${percent((weakest.start + weakest.end) / 2)}%;--share:${weakest.score!.toFixed(3)}`;
  const pin = html`<a class="pin" href="#${weakest.anchor}" style="${pinAt}">lowest ${scoreText(weakest.score)}</a><b class="needle" style="${pinAt}"></b>`;
  const level = whole !== null && html`<hr style="bottom:${(100 * whole).toFixed(1)}%">`;
  return html`<figure class="curve">
<div class="axis"><span>1</span><span>0.5</span><span>0</span></div>
<div class="field${dense && " dense"}">${columns}${marks}${level}
<svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label="${caption}"><path d="${line(stretches, percent)}"/></svg>${standsOut && pin}
</div><figcaption>${caption}${level && html` The dashed line is the text as a whole, ${scoreText(whole)}.`}${flags.length > 0 && " Off-topic sentences are marked beneath."}</figcaption></figure>`;
}

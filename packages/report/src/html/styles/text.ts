/** The chains shown for each block. More would underline most of its nouns. */
export const CHAIN_COLOURS = 3;

/** Pointing at any word of a chain lights up all of them. */
const chain = (i: number) => `
.chain-${i} { --chain: var(--series-${[0, 1, 4][i]}); }
.passage:has(.chain-${i}:hover) .chain-${i} { background: color-mix(in srgb, var(--chain) 22%, transparent); }`;

export const TEXT_STYLE = `
.prose { overflow-wrap: anywhere; font: 16.5px/1.65 Charter, Georgia, "Liberation Serif", serif; }
.prose p { white-space: pre-line; }
.prose > * + * { margin-top: .7em; }
.prose > :is(.is-item + .is-item, .is-turn + .is-turn) { margin-top: .25em; }
.is-heading { font: 700 calc(21px - var(--level, 1) * 1.5px)/1.35 var(--sans); }
.is-item { padding-inline-start: calc(var(--level, 1) * 1em); }
.prose :is(.is-code, .is-table) { white-space: pre-wrap; font: 12.5px/1.5 ui-monospace, Menlo, Consolas, "Liberation Mono", monospace; }
.is-code { padding: 6px 10px; border-radius: 6px; background: color-mix(in srgb, var(--card) 60%, transparent); }
.unscored { color: color-mix(in srgb, var(--quiet) 90%, var(--card)); }
.prose :not(.is-code, .is-table, .is-heading, .is-code *, .is-table *) > .unscored { font: 13.5px var(--sans); }
.is-turn > .unscored:first-child { margin-inline-end: .4em; }
.prose summary { font-family: var(--sans); }
.prose summary::after { content: "Not scored"; }
u { text-decoration: underline 2px var(--chain); text-underline-offset: 3px; border-radius: 3px; }
mark {
  color: inherit; padding: 1px 3px; border-radius: 4px; box-decoration-break: clone; -webkit-box-decoration-break: clone;
  background: color-mix(in srgb, var(--low) 20%, var(--card)); outline: 1px dashed var(--alert); outline-offset: -1px;
}
${Array.from({ length: CHAIN_COLOURS }, (_, i) => chain(i)).join("")}

.passage { display: grid; grid-template-columns: 60px minmax(0, 1fr) 200px; gap: 0 14px; scroll-margin: 20px; }
.passage + .passage { margin-top: 6px; }
.passage > header { grid-column: 1 / -1; margin: 16px 0 8px; padding-top: 10px; border-top: 1px solid var(--rule); }
.passage > header b { margin-right: 8px; }
.passage .prose { padding: 11px 16px; border-left: 4px solid var(--tone); border-radius: 3px 9px 9px 3px; background: color-mix(in srgb, var(--tone) 13%, transparent); }
.passage:target .prose { outline: 2px solid var(--tone); }
.passage:not(:has(aside)) .prose { grid-column-end: -1; grid-column-start: 2; }
.passage aside, .gutter { padding-top: 10px; }
.gutter small { display: block; color: var(--quiet); font-size: 11.5px; }
.gutter .meter { flex-direction: column; align-items: start; gap: 2px; }
.gutter .meter.toned i { width: 48px; height: 4px; }
.chains { padding: 0; list-style: none; font-size: 12.5px; line-height: 1.35; overflow-wrap: anywhere; }
.chains li { margin: 3px 0 7px; padding: 1px 4px 1px 8px; border-left: 3px solid var(--chain); color: var(--quiet); }

.curve { display: grid; grid-template-columns: 60px minmax(0, 1fr); grid-template-rows: 94px auto; gap: 12px 14px; }
.curve:has(.pin) { padding-top: 30px; }
.curve figcaption { grid-column: 2; color: var(--quiet); font-size: 12.5px; }
.axis { display: flex; flex-direction: column; justify-content: space-between; text-align: right; color: var(--quiet); font-size: 11px; line-height: 0; }
.field { position: relative; display: flex; border-block: 1px solid var(--rule); background: linear-gradient(var(--rule) 0 0) center / 100% 1px no-repeat; }
.field a:not(.pin) { flex-basis: 0; min-width: 0; display: flex; align-items: end; }
.field a:not(.pin):hover { background: color-mix(in srgb, var(--ink) 6%, transparent); }
.fill { flex: 1; height: calc(var(--share, 0) * 100%); background: linear-gradient(color-mix(in srgb, var(--tone) 60%, transparent), color-mix(in srgb, var(--tone) 16%, transparent)); }
.field:not(.dense) a + a .fill { margin-left: 2px; }
.field s { position: absolute; bottom: -8px; height: 5px; min-width: 8px; border-radius: 2px; background: var(--alert); }
.field svg { position: absolute; inset: 0; width: 100%; height: 100%; overflow: visible; pointer-events: none; }
.field path { fill: none; stroke: var(--ink); stroke-width: 1.75; vector-effect: non-scaling-stroke; }
.field hr { position: absolute; inset-inline: 0; margin: 0; border: 0; border-top: 2px dashed var(--ink); opacity: .6; pointer-events: none; }
.pin {
  position: absolute; top: -30px; left: clamp(0px, var(--at) - 44px, 100% - 88px); width: 88px; border-radius: 13px;
  background: var(--ink); color: var(--card); font-size: 12px; line-height: 26px; text-align: center;
}
.needle { position: absolute; top: -6px; bottom: calc(var(--share) * 100%); left: calc(var(--at) - 1px); width: 2px; background: var(--ink); pointer-events: none; }
.dense path { stroke-width: .75; }

html:has(.senses) { scroll-padding-bottom: 180px; }
body:has(.senses) { max-width: 880px; padding-bottom: 180px; }
.senses .prose { font-size: 18px; line-height: 1.85; }
.sense { text-decoration: underline 2px var(--tone); text-underline-offset: 4px; border-radius: 3px; cursor: help; outline: none; }
.sense:is(:hover, :focus) { background: color-mix(in srgb, var(--tone) 28%, transparent); }
.tip {
  display: none; position: fixed; z-index: 1; inset: auto 12px 12px; max-width: 640px; margin-inline: auto; padding: 9px 14px;
  direction: ltr; white-space: normal; pointer-events: none;
  background: var(--card); border: 1px solid var(--tone); border-left-width: 4px; border-radius: 8px; box-shadow: 0 8px 28px #0003;
  font: 14px/1.5 var(--sans);
}
.tip small { float: right; color: var(--quiet); }
/* The keyboard's word comes first, until a click hands the tip back to the mouse. */
.sense:focus-visible .tip,
main:not(:has(.sense:focus-visible)) .sense:hover .tip,
main:not(:has(.sense:hover)) .sense:focus .tip { display: block; }
/* Where it can, the mouse's tip opens by its word. Otherwise a tip lies at the foot of the window. */
@supports (position-try-fallbacks: flip-block) {
  .sense:hover { anchor-name: --word; }
  .sense:hover:not(:focus-visible) .tip { position-anchor: --word; top: anchor(bottom); bottom: auto; margin-top: 6px; position-try-fallbacks: flip-block; }
}

@media (max-width: 720px) {
  .passage { display: block; }
  .passage .prose { padding: 9px 10px; }
  .passage aside { padding: 4px 0 0 14px; }
  .gutter { display: flex; gap: 10px; align-items: baseline; padding-bottom: 3px; font-size: 13px; }
  .gutter .meter { flex-direction: row; align-items: center; gap: 8px; }
  .curve { grid-template-columns: 18px minmax(0, 1fr); column-gap: 8px; }
}
`;

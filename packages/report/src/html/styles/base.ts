/** In light and in dark. They can be told apart with the common kinds of colour blindness. */
const SERIES = [
  ["#2f6fd0", "#79aefc"],
  ["#c2418f", "#f08cc6"],
  ["#b97a00", "#f0b840"],
  ["#0d8f7f", "#3fd0bb"],
  ["#7a52cc", "#b59af5"],
  ["#d4552b", "#ff9268"],
  ["#5b8c1c", "#a2d45e"],
  ["#5f6b7a", "#aab4c2"],
] as const;

export const SERIES_COLOURS = SERIES.length;

const series = (scheme: 0 | 1) => SERIES.map((colours, i) => `--series-${i}: ${colours[scheme]};`).join(" ");

export const BASE_STYLE = `
:root {
  color-scheme: light dark;
  --sans: -apple-system, "Segoe UI", Roboto, Helvetica, Arial, sans-serif;
  --page: #f4f4f1; --card: #fff; --ink: #1c2127; --quiet: #5f6873; --rule: #e3e4e1; --wash: #f1f2ef;
  --low: #e8703a; --middle: #d9bd4e; --high: #12a08d; --accent: #0a7466; --alert: #b8431a; --heat: 85%;
  ${series(0)}
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #101317; --card: #191d23; --ink: #e4e7eb; --quiet: #9aa4b0; --rule: #2b313a; --wash: #232830;
    --low: #f5854f; --middle: #d4bd5c; --high: #2cc2ad; --accent: #55d6c3; --alert: #ff9d73; --heat: 58%;
    ${series(1)}
  }
}
* { box-sizing: border-box; }
body {
  max-width: 1120px; margin: 0 auto; padding: 24px clamp(10px, 3vw, 28px) 56px;
  background: var(--page); color: var(--ink); --tone: var(--quiet); print-color-adjust: exact;
  font: 15px/1.5 var(--sans);
}
h1, h2, h3, p, ul, dl, dd, figure { margin: 0; }
h1 { font-size: 20px; font-weight: 400; }
h2 { font-size: 19px; line-height: 1.3; overflow-wrap: anywhere; }
h3 { font-size: 14px; margin-bottom: 8px; }
a { color: var(--accent); text-decoration: none; }
a:hover { text-decoration: underline; }
abbr { text-decoration: none; cursor: help; }
code { font: 12.5px ui-monospace, Menlo, Consolas, "Liberation Mono", monospace; color: var(--quiet); }
summary { cursor: pointer; color: var(--accent); font-size: 13.5px; }
details[open] summary { margin-bottom: 8px; }
.quiet { color: var(--quiet); }
.toned {
  --tone: color-mix(in oklab,
    color-mix(in oklab, var(--low), var(--middle) calc(min(var(--share) * 2, 1) * 100%)),
    var(--high) calc(max(var(--share) * 2 - 1, 0) * 100%));
}

.masthead { display: flex; flex-wrap: wrap; gap: 6px 24px; align-items: baseline; justify-content: space-between; padding: 0 4px; }
.masthead p, .legend { display: flex; flex-wrap: wrap; gap: 2px 20px; color: var(--quiet); font-size: 13px; }
.brand { font-weight: 700; color: var(--accent); margin-right: 6px; }
.key { display: inline-flex; align-items: center; gap: 7px; }
.key i { width: 9px; height: 9px; border-radius: 5px; }
.key .scale { width: 84px; background: linear-gradient(to right in oklab, var(--low), var(--middle), var(--high)); }

.card { margin-top: 16px; padding: clamp(14px, 3vw, 26px); background: var(--card); border: 1px solid var(--rule); border-radius: 14px; }
.card > * + * { margin-top: 18px; }
.card-head:has(.dial) { display: grid; grid-template-columns: auto minmax(0, 1fr); column-gap: 22px; }
.card-head h2 { align-self: end; }
.card-head p { margin-top: 5px; }
.verdict { font-size: 16.5px; overflow-wrap: anywhere; }
.verdict b { font-weight: 600; }
.card-head:has(.verdict) h2 { font-size: 15px; font-weight: 400; color: var(--quiet); }
.card-head .verdict { margin-top: 2px; }
.card-head .verdict b { display: block; font-size: 21px; line-height: 1.3; }
.id { font-weight: 700; }
.back { display: block; width: fit-content; font-size: 13px; }
.dial {
  grid-row: span 2; align-self: center; display: grid; place-content: center; text-align: center; width: 108px; height: 108px; border-radius: 50%;
  background: radial-gradient(closest-side, var(--card) 82%, transparent 84%),
    conic-gradient(var(--tone) calc(var(--share, 0) * 100%), var(--rule) 0);
}
.dial b { font-size: 28px; line-height: 1.05; letter-spacing: -.02em; }
.dial small { font-size: 10.5px; color: var(--quiet); }
.meter { display: inline-flex; align-items: center; gap: 8px; font-variant-numeric: tabular-nums; }
.meter.toned i { width: 88px; height: 6px; border-radius: 3px; background: linear-gradient(to right, var(--tone) calc(var(--share) * 100%), var(--rule) 0); }
.chip { display: inline-block; margin: 2px 0; padding: 1px 9px; border-radius: 11px; background: var(--wash); font-size: 12.5px; overflow-wrap: anywhere; }
.chip.strong, .chip.alert { color: var(--accent); font-weight: 600; background: color-mix(in srgb, currentColor 12%, transparent); }
.chip.alert { color: var(--alert); }
.chip.unknown { color: var(--alert); background: none; outline: 1px dashed; outline-offset: -1px; }
.notes { padding: 9px 14px 9px 30px; border-radius: 8px; background: var(--wash); color: var(--quiet); font-size: 13.5px; overflow-wrap: anywhere; }
.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(126px, 1fr)); gap: 8px; }
.tiles div { padding: 8px 12px; border: 1px solid var(--rule); border-radius: 9px; }
.tiles dt { color: var(--quiet); font-size: 12px; }
.tiles dd { font-size: 17px; font-weight: 600; }
.side-by-side { display: flex; flex-wrap: wrap; gap: 20px 56px; }
.side-by-side .chip { margin: 0; padding-block: 0; }
.side-by-side > * { max-width: 100%; }
.hollow { --low: #8b939d; --middle: #8b939d; --high: #8b939d; --heat: 45%; }

.scroll { overflow-x: auto; }
table { font-variant-numeric: tabular-nums; }
.data { width: 100%; border-collapse: collapse; font-size: 14px; }
.data th { color: var(--quiet); font-size: 12.5px; font-weight: 600; vertical-align: bottom; }
.data th, .data td { padding: 6px 10px; text-align: left; }
.data td { border-top: 1px solid var(--rule); vertical-align: baseline; }
.data tbody tr:hover { background: var(--wash); }
.data .number { text-align: right; }
.data td.number { white-space: nowrap; }
.list td { overflow-wrap: break-word; }
.list .short { white-space: nowrap; }
.list td:has(> a) { overflow-wrap: anywhere; min-width: 6em; }
.list td:first-child:has(.meter) { width: 1%; }
.poor td:first-child { box-shadow: inset 3px 0 var(--low); }
.poor .chip:not(.alert) { background: var(--card); }
.poor { background: color-mix(in srgb, var(--low) 8%, transparent); }
.heat { border-spacing: 2px; font-size: 12px; }
.heat th { font-weight: 400; font-size: 13px; white-space: nowrap; text-align: right; padding: 0 8px 0 0; }
.heat thead th { text-align: center; vertical-align: bottom; padding: 0 0 6px; }
.heat thead span { display: inline-block; writing-mode: vertical-rl; transform: rotate(180deg); }
.heat tbody td { min-width: 44px; height: 32px; text-align: center; border-radius: 4px; }
.heat .above { --hue: var(--high); }
.heat .below { --hue: var(--low); }
.heat .above, .heat .below { background: color-mix(in srgb, var(--hue) calc(var(--strength) * var(--heat)), var(--wash)); }

@media (max-width: 720px) {
  .card-head:has(.dial) { column-gap: 14px; }
  .card-head h2 { align-self: center; }
  .card-head .facts { grid-column: 1 / -1; }
  .card-head .verdict b { font-size: 19px; }
  .dial { grid-row: auto; width: 92px; height: 92px; margin-bottom: 6px; }
  .dial b { font-size: 24px; }
  .dial small { font-size: 9.5px; }
  .list, .list tbody { display: block; }
  .list thead, .list td:empty { display: none; }
  .list tr { display: flex; flex-wrap: wrap; gap: 2px 12px; padding: 8px 4px 8px 10px; border-top: 1px solid var(--rule); }
  .list tr td { width: auto !important; min-width: 0 !important; padding: 0; border: 0; box-shadow: none !important; }
  .list .wide { flex-basis: 100%; }
  .list .meter.toned i { width: 40px; }
  .list .poor { box-shadow: inset 3px 0 var(--low); }
  .heat { font-size: 10px; border-spacing: 1px; }
  .heat th { font-size: 11.5px; padding-right: 4px; }
  .heat tbody td { min-width: 22px; height: 24px; padding: 0; letter-spacing: -.04em; }
}
`;

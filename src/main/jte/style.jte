<style>
@raw
:root { --ink: #111827; --soft: #5b6472; --line: #e5e7eb; --wash: #f6f8fa; --blue: #0072b2; }
* { box-sizing: border-box; }
body {
  max-width: 54rem; margin: 0 auto; padding: 3rem 1.5rem 5rem; color: var(--ink); background: #fff;
  font: 16px/1.55 system-ui, -apple-system, "Segoe UI", Roboto, sans-serif; overflow-wrap: break-word;
}
a { color: var(--blue); text-decoration: none; }
a:hover { text-decoration: underline; }
h1 { margin: .2rem 0 .8rem; font-size: 2.1rem; line-height: 1.2; letter-spacing: -.02em; }
h2 { margin: 2rem 0 .8rem; padding-top: 1.2rem; border-top: 1px solid var(--line); font-size: 1.35rem; }
h3 { margin: 1.8rem 0 .4rem; font-size: 1rem; }
.brand { margin: 0; color: var(--blue); font-size: .8rem; font-weight: 700; letter-spacing: .14em; text-transform: uppercase; }
.lead { margin: 0; font-size: 1.25rem; line-height: 1.45; }
.method, .data, summary, small { color: var(--soft); font-size: .85rem; }
.data { margin: .3rem 0 1rem; }
.note { padding: .6rem 1rem; border-radius: 6px; background: #fff8e6; }
.finding { --tone: #5b6472; margin: 1rem 0; padding: .1rem 1.2rem; border: 1px solid var(--line); border-left: 4px solid var(--tone); border-radius: 6px; }
.FLAW { --tone: #b42318; }
.WARNING { --tone: #a15c00; }
.ADVICE { --tone: #0072b2; }
.SOUND { --tone: #00795a; }
.badge { margin-right: .4rem; color: var(--tone); font-size: .78rem; font-weight: 700; letter-spacing: .06em; text-transform: uppercase; }
figure { margin: 1.5rem 0; }
img { display: block; width: 100%; height: auto; }
summary { cursor: pointer; }
pre { overflow-x: auto; padding: 1rem; border-radius: 6px; background: var(--wash); font: .83rem/1.5 ui-monospace, Menlo, Consolas, monospace; }
.scroll { overflow-x: auto; }
table { min-width: 50%; border-collapse: collapse; font-size: .9rem; font-variant-numeric: tabular-nums; }
th, td { padding: .35rem .7rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: baseline; }
th { border-bottom-color: #9ca3af; color: var(--soft); font-weight: 600; }
tbody tr:hover { background: var(--wash); }
.NUMBERS { text-align: right; }
td.NUMBERS { white-space: nowrap; }
td small { display: inline-block; font-size: .75rem; text-align: left; }
td.BARS { width: 12rem; min-width: 5rem; }
td.BARS span { display: inline-block; height: .65rem; border-radius: 2px; background: var(--blue); }
.sentence { font-size: 1.05rem; font-weight: 500; }
details.finding { margin: .5rem 0; }
details.finding > summary { padding: .5rem 0; color: var(--ink); font-size: .95rem; }
.again { margin-bottom: .8rem; }
.fold { border-top: 1px solid var(--line); }
.fold > summary { padding: .6rem 0; color: var(--ink); font-size: 1rem; font-weight: 600; }
section { margin-bottom: 2rem; }
section > p { margin: .4rem 0; }
.bars { display: grid; grid-template-columns: fit-content(38%) 1fr auto; gap: .3rem .7rem; align-items: center; margin: .8rem 0; font-size: .88rem; line-height: 1.2; }
.bars figcaption { grid-column: 1 / -1; color: var(--soft); }
.bars .value { font-variant-numeric: tabular-nums; text-align: right; }
.track { background: var(--wash); }
.track span { display: block; height: 1rem; border-radius: 2px; background: var(--tone); print-color-adjust: exact; -webkit-print-color-adjust: exact; }
@media (max-width: 40rem) {
  body { padding: 1.2rem .8rem 3rem; }
  h1 { font-size: 1.6rem; }
  .lead { font-size: 1.1rem; }
  .finding { padding: .1rem .7rem; }
}
@media print {
  html { font-size: 12px; }
  body { max-width: none; padding: 0; font-size: 1rem; }
  .data, .fold:not([open]), .again:not([open]), figure details { display: none; }
  summary { list-style: none; }
  pre { white-space: pre-wrap; }
  figure, tr, .finding { break-inside: avoid; }
  h2 { break-after: avoid; }
}
@endraw
</style>

<style>
@raw
:root { --ink: #111827; --soft: #5b6472; --line: #e5e7eb; --wash: #f6f8fa; --blue: #0072b2; }
* { box-sizing: border-box; }
body {
  display: grid; grid-template-columns: 13rem minmax(0, 56rem); column-gap: 3rem; justify-content: center;
  margin: 0; padding: 3rem 1.5rem 5rem; color: var(--ink); background: #fff;
  font: 16px/1.55 system-ui, -apple-system, "Segoe UI", Roboto, sans-serif; overflow-wrap: break-word;
}
header, main { grid-column: 2; }
nav { grid-area: 1 / 1 / 3; align-self: start; position: sticky; top: 2rem; font-size: .875rem; }
nav a { display: block; padding: .3rem 0 .3rem .8rem; border-left: 2px solid var(--line); color: var(--soft); }
nav a:hover, nav a:focus { border-color: var(--blue); color: var(--blue); text-decoration: none; }
a { color: var(--blue); text-decoration: none; }
a:hover { text-decoration: underline; }
h1 { margin: .2rem 0 .8rem; font-size: 2.1rem; line-height: 1.2; letter-spacing: -.02em; }
h2 { margin: 3rem 0 1rem; padding-top: 1.5rem; border-top: 1px solid var(--line); font-size: 1.35rem; }
h3 { margin: 1.8rem 0 .4rem; font-size: 1rem; }
.brand { margin: 0; color: var(--blue); font-size: .8rem; font-weight: 700; letter-spacing: .14em; text-transform: uppercase; }
.lead { margin: 0; font-size: 1.25rem; line-height: 1.45; }
.method, .data, summary, small { color: var(--soft); font-size: .85rem; }
.data { margin: .3rem 0 1rem; }
.note { padding: .6rem 1rem; border-radius: 6px; background: #fff8e6; }
.finding { --tone: #5b6472; margin: 1rem 0; padding: .1rem 1.2rem; border: 1px solid var(--line); border-left: 4px solid var(--tone); border-radius: 6px; }
.FLAW { --tone: #b42318; }
.WARNING { --tone: #a15c00; }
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
@media (max-width: 62rem) {
  body { display: block; padding-top: 1.5rem; }
  nav { position: static; }
  nav a { display: inline-block; margin: 0 .8rem .3rem 0; }
}
@media print {
  body { display: block; padding: 0; }
  nav, details, .data { display: none; }
  figure, tr { break-inside: avoid; }
}
@endraw
</style>

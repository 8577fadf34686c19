// The page's only style sheet, in the app's colours. A server allows it by its hash, so the page
// can have no `style` attribute.

const COLOURS = `
:root {
  color-scheme: light dark;
  --linen: #f5f0e6; --paper: #fffdf7; --ink: #1e2a25; --quiet: #55625b; --line: #ddd5c4;
  --strong: #1d5642; --wash: #f7efd9; --brass: #7a5a10;
  --felt: #1d5642; --felt-light: #27694f; --on-felt: #fbf7ec; --accent: #f0c05a;
  --series-0: #1d5642; --series-1: #c9701c; --series-2: #2c5fa3;
  --series-3: #a5568f; --series-4: #6e6416; --series-5: #55625b;
  --series: #8d978f;
  --serif: "Iowan Old Style", "Palatino Linotype", Palatino, Charter, "Noto Serif", Georgia, serif;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --linen: #111a17; --paper: #1b2723; --ink: #efeadd; --quiet: #adb9b1; --line: #33423c;
    --strong: #9fd3b8; --wash: #272f26; --brass: #f0c05a;
    --felt: #13342a; --felt-light: #1a4435;
    --series-0: #8fd4b2; --series-1: #f2a36e; --series-2: #8db8f2;
    --series-3: #e0a0dc; --series-4: #d9cf6a; --series-5: #adb9b1;
    --series: #6b7972;
  }
}`;

const FRAME = `
* { box-sizing: border-box; margin: 0; padding: 0; }
body {
  background: var(--linen); color: var(--ink);
  font: 1.0625rem/1.45 system-ui, "Segoe UI", Roboto, sans-serif;
  font-variant-numeric: lining-nums; overflow-wrap: anywhere;
  -webkit-text-size-adjust: 100%; text-size-adjust: 100%;
}
ul { list-style: none; }
h1, h2, h3, h4, .count b, .latest b { font-family: var(--serif); line-height: 1.15; }
small, .quiet, footer { color: var(--quiet); font-size: 0.9375rem; }
header {
  padding: clamp(2rem, 7vw, 4rem) 1.25rem; text-align: center; color: var(--on-felt);
  background: var(--felt) radial-gradient(at 50% 0, var(--felt-light), var(--felt) 75%);
  border-bottom: 4px solid var(--accent);
}
h1 { max-width: 60rem; margin: auto; font-size: clamp(1.9rem, 7vw, 3.5rem); text-wrap: balance; }
.suits { margin-bottom: 0.5rem; font-size: 1.4rem; word-spacing: 0.5em; }
.suits span { color: var(--accent); }
main { max-width: 66rem; margin: auto; padding: 0 clamp(0.75rem, 3vw, 2rem); }
footer { padding: 2rem 1rem; text-align: center; }
.panel {
  margin-top: 1rem; padding: clamp(1rem, 3vw, 1.75rem);
  border: 1px solid var(--line); border-radius: 16px; background: var(--paper);
}
h3, .about h2 { margin-bottom: 0.9rem; font-size: 1.4rem; }
.panel .quiet { margin-top: 0.9rem; }
.about { margin-top: 2rem; }
.club-text { max-width: 46rem; }
.club-text, .note { white-space: pre-wrap; }
.summary { display: flex; flex-wrap: wrap; align-items: end; gap: 0.75rem 2.5rem; padding: 2.5rem 0.5rem 0.5rem; }
.summary h2 { width: 100%; padding-bottom: 0.4rem; border-bottom: 1px solid var(--quiet); font-size: 2rem; }
.summary small { display: block; }
.summary .quiet { width: 100%; }
.count { flex: auto; font-size: 1.4rem; }
.count b { color: var(--strong); font-size: 3.75rem; line-height: 1; }
.latest b { font-size: 1.75rem; }`;

const FIGURES = `
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.5rem 0 0.5rem 1rem; text-align: right; white-space: nowrap; }
th:first-child { width: 100%; padding-left: 0; text-align: left; white-space: normal; }
thead th { padding-top: 0; border-bottom: 1px solid var(--line); color: var(--quiet); font-size: 0.9375rem; font-weight: 400; }
td b { font-size: 1.2rem; }
svg { display: block; width: 100%; overflow: visible; }
th svg { height: 10px; margin-top: 0.25rem; }
.crowded tbody :is(th, td) { padding-block: 0.2rem; }
.crowded th svg { height: 6px; margin-top: 0; }
rect, circle { fill: var(--series); }
text { fill: var(--quiet); font-size: 0.8125rem; }
line { stroke: var(--line); }
.line {
  fill: none; stroke: var(--series); stroke-width: 3; stroke-dasharray: var(--dashes, none);
  stroke-linejoin: round; vector-effect: non-scaling-stroke;
}
.series-0 { --series: var(--series-0); }
.series-1 { --series: var(--series-1); --dashes: 9 4; }
.series-2 { --series: var(--series-2); --dashes: 3 3; }
.series-3 { --series: var(--series-3); --dashes: 13 3 3 3; }
.series-4 { --series: var(--series-4); --dashes: 3 8; }
.series-5 { --series: var(--series-5); --dashes: 18 5; }
.race { width: calc(100% - 6px); height: 13rem; margin: 1.75rem 0 2.25rem; }
.legend { display: flex; flex-wrap: wrap; gap: 0.25rem 1.25rem; }
.legend li { display: flex; align-items: center; gap: 0.4rem; }
.legend svg { flex: none; width: 40px; height: 12px; }
.bars li { margin-top: 0.5rem; padding: 0.3rem 0.5rem 0; border-bottom: 1px solid var(--series); border-radius: 8px 8px 0 0; background: var(--linen); font-weight: 600; }
.bars svg { height: 3.25rem; font-weight: 400; text-anchor: middle; }
.axis { width: calc(100% - 1rem); height: 1px; margin: 0 auto 1.75rem; }
.honours { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(8rem, 100%), 1fr)); gap: 0.6rem; }
.honours li { padding: 0.6rem 0.5rem; border: 1px solid var(--line); border-radius: 10px; background: var(--wash); text-align: center; }
.honours li > * { display: block; }
.honours .year { color: var(--brass); font-weight: 600; letter-spacing: 0.08em; }
.honours b { font: 700 1.2rem/1.3 var(--serif); }
@media (min-width: 50rem), print {
  .figures { display: grid; grid-template-columns: 2fr 3fr; column-gap: 1rem; }
  .figures > * { min-width: 0; }
  .by-year, .shares:only-child { grid-column: 1 / -1; }
  .crowded { grid-template-columns: 1fr 1fr; grid-template-rows: auto 1fr; align-items: start; }
  .crowded .shares { grid-row: span 2; }
  .crowded .by-year { grid-column: 2; }
}`;

const LIST = `
.years { columns: 13rem; column-gap: 2rem; }
.years.wide { column-width: 24rem; }
.whole { break-inside: avoid; }
.years h4 { padding-bottom: 0.2rem; border-bottom: 1px solid var(--line); color: var(--strong); font-size: 1.2rem; break-after: avoid; }
.years ul { padding-bottom: 1rem; }
.result { padding: 0.2rem 0 0.2rem 6.75rem; break-inside: avoid; }
.result small { display: block; }
@media screen and (max-width: 30rem) {
  .result small { margin-left: -6.75rem; clear: left; }
}
.day { float: left; margin-left: -6.75rem; color: var(--quiet); font-variant-numeric: tabular-nums; }
.won { font-weight: 600; }
summary { padding: 0.75rem 0; color: var(--strong); font-weight: 600; cursor: pointer; }`;

const PRINT = `
@page { margin: 16mm; }
@media print {
  :root { --linen: #fff; --paper: #fff; --wash: #fff; font-size: 12px; }
  header { padding: 0 0 1rem; border-color: var(--strong); background: none; color: var(--strong); }
  .suits span { color: #bb2a26; }
  main { max-width: none; padding: 0; }
  .panel { padding: 0.75rem 0.5rem; border: 0; }
  h1 { font-size: 2.75rem; }
  .about { margin-top: 1rem; }
  .summary { padding-top: 1rem; }
  .figures .panel { margin-top: 0; }
  .race { height: 11rem; }
  .bars svg { height: 2.5rem; }
  .honours { grid-template-columns: repeat(auto-fill, minmax(7rem, 1fr)); }
  .honours li { padding: 0.3rem; }
  .years { columns: 11rem; column-gap: 1.5rem; }
  .result { padding-block: 0; }
  .game + .game { break-before: page; }
  h2, h3, .summary { break-after: avoid; }
  .summary, .over-time, .by-year, .champions, tr, .honours li { break-inside: avoid; }
  details::details-content { content-visibility: visible; }
  footer { padding: 1rem 0 0; }
}`;

export const PAGE_STYLE = [COLOURS, FRAME, FIGURES, LIST, PRINT, '\n'].join('');

// The two charts. Places are in percent, so that a chart fits any width and its text keeps its size.
import { type Day, formatDay, yearOf } from '../day.ts';
import type { MatchResult } from '../result.ts';
import { type PlayerWins, type RacePoint, raceOf, winsByYear } from '../stats/wins.ts';
import { type Content, html, type Markup } from './markup.ts';
import { nameOf, type Wording } from './wording.ts';

/** A player in a chart, with the class that gives them their colour and their dashes. */
export interface Series extends Pick<PlayerWins, 'name' | 'wins'> {
  readonly look: string;
}

const MOST_TICKS = 5;
/** A line is drawn on a grid of this many steps each way, however many matches there are. */
const GRID = 1000;
/** As many as fit above a row of bars on a small phone. */
const MOST_DIGITS = 30;
/** In percent: of a row's height, with room for a number above; and of its width. */
const TALLEST_BAR = 68;
const WIDEST_BAR = 8;

function percent(value: number): string {
  return `${Number(value.toFixed(2))}%`;
}

/** The round numbers from `first` to `last`: every 1, 2, 5, 10, 20 and so on. */
function ticksBetween(first: number, last: number): number[] {
  const least = Math.max(1, (last - first) / MOST_TICKS);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  const start = Math.ceil(first / step) * step;
  const length = Math.floor((last - start) / step) + 1;
  return Array.from({ length }, (_, place) => start + place * step);
}

function label(x: number, text: Content, anchor = 'middle'): Markup {
  return html`<text x="${percent(x)}" y="100%" dy="1.4em" text-anchor="${anchor}">${text}</text>`;
}

/** From 0 to 1. */
type Scale<Value> = (value: Value) => number;

function stepsOf(race: readonly RacePoint[], across: Scale<Day>, up: Scale<number>): string {
  const heights = new Map<number, number>();
  for (const { date, wins } of race) {
    heights.set(Math.round(GRID * across(date)), Math.round(GRID * (1 - up(wins))));
  }
  const steps = [...heights].map(([x, y]) => `H${x}V${y}`);
  return `M0 ${GRID}${steps.join('')}`;
}

function timeLabels(
  first: MatchResult,
  last: MatchResult,
  across: Scale<Day>,
  { date }: Wording,
): Markup[] {
  const [from, to] = [yearOf(first.date), yearOf(last.date)];
  if (to - from < 2) return [label(0, date(first), 'start'), label(100, date(last), 'end')];
  return ticksBetween(from + 1, to).map((year) => label(100 * across(formatDay(year, 1, 1)), year));
}

function legendOf(series: readonly Series[], { number }: Wording): Markup {
  const items = series.map(
    ({ name, wins, look }) => html`<li class="${look}">
      <svg aria-hidden="true"><path class="line" d="M2 6H38"/></svg>
      <span>${nameOf(name)}\u00a0<b>${number(wins)}</b></span>
      </li>`,
  );
  return html`<ul class="legend">${items}</ul>`;
}

/** Each player's running count of wins. There is nothing to draw of a single day. */
export function raceChart(
  results: readonly MatchResult[],
  series: readonly Series[],
  wording: Wording,
): Markup | undefined {
  const [first, last] = [results.at(0), results.at(-1)];
  if (!first || !last || first.date === last.date) return undefined;
  const [start, end] = [Date.parse(first.date), Date.parse(last.date)];
  const most = Math.max(...series.map(({ wins }) => wins));
  const across: Scale<Day> = (day) => (Date.parse(day) - start) / (end - start);
  const up: Scale<number> = (wins) => wins / most;
  const heightOf = (wins: number): string => percent(100 * (1 - up(wins)));

  const rules = ticksBetween(0, most).map((wins) => {
    const y = heightOf(wins);
    return html`<line x2="100%" y1="${y}" y2="${y}"/>
      ${wins > 0 && html`<text y="${y}" dy="-0.3em">${wording.number(wins)}</text>`}`;
  });
  const lines = series.map(({ name, look }) => {
    const steps = stepsOf(raceOf(results, name), across, up);
    return html`<path class="line ${look}" d="${steps}"/>`;
  });
  const ends = series.map(
    ({ wins, look }) => html`<circle class="${look}" cx="100%" cy="${heightOf(wins)}" r="5"/>`,
  );
  return html`<svg class="race" role="img" aria-label="${wording.text.race}">
    ${rules}${timeLabels(first, last, across, wording)}
    <svg viewBox="0 0 ${GRID} ${GRID}" preserveAspectRatio="none">${lines}</svg>${ends}
    </svg>
    ${legendOf(series, wording)}`;
}

function barsOf(counts: readonly number[], most: number): Content {
  const slot = 100 / counts.length;
  const width = Math.min(0.72 * slot, WIDEST_BAR);
  const hasRoom = counts.length * String(most).length <= MOST_DIGITS;
  const best = counts.indexOf(Math.max(...counts));
  return counts.map((count, place) => {
    if (count === 0) return false;
    const middle = (place + 0.5) * slot;
    const height = (TALLEST_BAR * count) / most;
    const top = percent(100 - height);
    const figure = html`<text x="${percent(middle)}" y="${top}" dy="-0.25em">${count}</text>`;
    return html`<rect x="${percent(middle - width / 2)}" y="${top}" rx="2"
      width="${percent(width)}" height="${percent(height)}"/>${(hasRoom || place === best) && figure}`;
  });
}

/** A row of bars for each player, so that no colour has to be told from another. */
export function yearChart(
  results: readonly MatchResult[],
  series: readonly Series[],
): Markup | undefined {
  const names = series.map(({ name }) => name);
  const years = winsByYear(results, names);
  const [first, last] = [years.at(0)?.year ?? 0, years.at(-1)?.year ?? 0];
  if (first === last) return undefined;
  const most = Math.max(...years.flatMap(({ wins }) => wins));

  const rows = series.map(({ name, look }, place) => {
    const counts = years.map(({ wins }) => wins[place] ?? 0);
    const spoken = counts.flatMap((count, step) => (count > 0 ? `${first + step}: ${count}` : []));
    return html`<li class="${look}">${nameOf(name)}
      <svg role="img" aria-label="${spoken.join(', ')}">${barsOf(counts, most)}</svg>
      </li>`;
  });
  const labels = ticksBetween(first, last).map((year) =>
    label((100 * (year - first + 0.5)) / years.length, year),
  );
  return html`<ul class="bars">${rows}</ul>
    <svg class="axis" aria-hidden="true">${labels}</svg>`;
}

// The dated list. It is also what an import reads: see files/page.ts.
import { yearOf } from '../day.ts';
import { MARKS, PARTS } from '../files/common/page-marks.ts';
import type { MatchResult } from '../result.ts';
import { type Content, html, joined, type Markup } from './markup.ts';
import type { Wording } from './wording.ts';

export interface ListedResult {
  readonly result: MatchResult;
  readonly turn: number;
}

/** A longer list is folded after its latest results, so that it does not bury the next game. */
const SHORT_LIST = 100;
const LATEST = 60;
/** A year with no more results than this stays in one column. */
const SHORT_YEAR = 6;
/** Longer names than this, like points and notes, need wide columns. */
const SHORT_NAMES = 8;

/** `results` are oldest first. */
export function withTurns(results: readonly MatchResult[]): ListedResult[] {
  let turn = 0;
  return results.map((result, place) => {
    turn = results[place - 1]?.date === result.date ? turn + 1 : 0;
    return { result, turn };
  });
}

function seatOf(name: string, total: number | undefined): Markup {
  const player = html`<bdi class="${PARTS.player}">${name}</bdi>`;
  if (total === undefined) return player;
  const points = String(total).replace('-', '−');
  return html`${player}\u00a0<span class="${PARTS.total}">${points}</span>`;
}

function detailsOf({ players, totals, note, withBots }: MatchResult, { text }: Wording): Content {
  const seats = players?.map((name, seat) => seatOf(name, totals?.[seat]));
  const details = [
    withBots && html`<span class="${PARTS.bots}">${text.botMark}</span>`,
    seats && joined(seats, ', '),
    note !== undefined && html`<bdi class="${PARTS.note}">${note}</bdi>`,
  ].filter(Boolean);
  return details.length > 0 && html` <small>${joined(details, ' · ')}</small>`;
}

function lineOf({ result, turn }: ListedResult, wording: Wording): Markup {
  const { deals, rules } = result;
  const unseen = [
    turn > 0 && html` ${MARKS.turn}="${turn}"`,
    deals && html` ${MARKS.deals}="${JSON.stringify(deals)}"`,
    rules && html` ${MARKS.rules}="${JSON.stringify(rules)}"`,
  ];
  const day = html`<span class="${PARTS.day}">${wording.date(result)}</span>`;
  const winners = result.winners.map((name) => html`<bdi class="${PARTS.winner}">${name}</bdi>`);
  const line = [day, ' ', wording.list(winners), detailsOf(result, wording)];
  return html`<li class="${PARTS.result}"${unseen}>${line}</li>\n`;
}

function isShort({ result: { winners, players, note } }: ListedResult): boolean {
  return !players && !note && winners.every((name) => name.length <= SHORT_NAMES);
}

function yearsOf(listed: readonly ListedResult[], wording: Wording): Markup {
  const years = new Map<number, Markup[]>();
  for (const each of listed) {
    const year = yearOf(each.result.date);
    const lines = years.get(year) ?? [];
    years.set(year, lines);
    lines.push(lineOf(each, wording));
  }
  const blocks = [...years].map(
    ([year, lines]) => html`<div class="${lines.length <= SHORT_YEAR && 'whole'}">
      <h4>${year}</h4>
      <ul>${lines}</ul>
      </div>`,
  );
  const width = listed.every(isShort) ? 'narrow' : 'wide';
  return html`<div class="years ${width}" translate="no">${blocks}</div>`;
}

/** Latest first, as a visitor comes for the news. */
export function datedList(listed: readonly ListedResult[], wording: Wording): Markup {
  const { text, number } = wording;
  const latestFirst = listed.toReversed();
  const shown = listed.length > SHORT_LIST ? LATEST : listed.length;
  const earlier = latestFirst.slice(shown);
  const folded = html`<details>
    <summary>${text.earlier(number(earlier.length))}</summary>
    ${yearsOf(earlier, wording)}
    </details>`;
  return html`<section class="panel list">
    <h3>${text.list}</h3>
    ${yearsOf(latestFirst.slice(0, shown), wording)}
    ${earlier.length > 0 && folded}
    </section>`;
}

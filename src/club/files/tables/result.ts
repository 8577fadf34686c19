// Makes a result of the rows of one match.
import { cleanName } from '../../../input/names.ts';
import type { FoundResult } from '../common/draft.ts';
import type { Findings } from '../common/findings.ts';
import { hasMarkup, splitNames } from '../common/name-cells.ts';
import { hasDate } from '../common/written-dates.ts';
import { isResult, noteOf, type Winners, winnersOf } from '../lists/winners.ts';
import { saysNo, saysYes } from '../roles/numbers.ts';
import type { MatchRows } from './gather.ts';
import { cellAt, type Layout } from './layout.ts';

type Seating = Pick<FoundResult, 'players' | 'totals'>;

const FORMULA_ERROR = /^#[A-ZÆØÅ/0]+[!?]$/;

/** What the match's rows say in a column, each thing once. */
function textsAt({ row, rows }: MatchRows, place: number | undefined): string[] {
  if (place === undefined) return [];
  if (rows.length === 1) return [cellAt(row, place)].filter(Boolean);
  return [...new Set(rows.map((each) => cellAt(each, place)))].filter(Boolean);
}

/** A player's name is taken as it stands, even if it looks like a name and a remark. */
function readWinners(cell: string, { players = [] }: Seating): Winners {
  const name = cleanName(cell);
  if (!players.includes(name)) return winnersOf(cell);
  return { names: [name], remarks: [], isProse: false, isCancelled: false };
}

function seatingOf(match: MatchRows, layout: Layout, findings: Findings): Seating | null {
  const { row, seats } = match;
  // A tally marks who won, and not who came.
  const isTally = typeof layout.seats[0]?.name === 'string' && layout.seats[0].won !== undefined;
  const players = isTally ? [] : seats.map(({ name }) => name);
  const totals = seats.map(({ score }) => score).filter((score) => score !== null);
  if (totals.length > 0 && totals.length < Math.max(players.length, 2)) {
    findings.object('too-few-totals', row);
    return null;
  }
  if (totals.length > 0) return { players, totals };
  if (players.length > 0) return players.length > 1 ? { players } : {};
  const cells = [layout.players, ...layout.ranking].map((place) => cellAt(row, place));
  if (cells.some(hasMarkup)) {
    findings.object('markup', row);
    return null;
  }
  const [list = '', ...ranked] = cells;
  const listed = list ? splitNames(list, true) : ranked.flatMap((cell) => winnersOf(cell).names);
  return listed.length > 1 ? { players: listed } : {};
}

function hidesResult(cell: string): boolean {
  return !/^\s*"|& "/.test(cell) && hasDate(cell);
}

/** Null, with the reason told, if the rows make none. */
export function resultOf(
  match: MatchRows,
  layout: Layout,
  list: number,
  findings: Findings,
): FoundResult | null {
  const { row, rows, date, seats } = match;
  const cells = layout.winners.flatMap((place) => textsAt(match, place));
  const marked = seats.filter(({ hasWon }) => hasWon).map(({ name }) => name);
  const isBlankForm = seats.length > 1 && seats.every(({ score }) => score === 0);
  if (isBlankForm && cells.length + marked.length === 0) {
    findings.assume('unplayed-skipped', row.text);
    return null;
  }
  const seating = seatingOf(match, layout, findings);
  if (!seating) return null;
  if (cells.some(hidesResult)) {
    findings.object('unclear-line', row);
    return null;
  }
  const written = cells.map((cell) => readWinners(cell, seating));
  if (!isResult(written, row, findings)) return null;
  const winners = written.length > 0 ? written.flatMap(({ names }) => names) : marked;
  if (cells.some((cell) => FORMULA_ERROR.test(cell)) || (winners.length === 0 && !seating.totals)) {
    findings.object('missing-winner', row, date.text);
    return null;
  }
  const bots = cellAt(row, layout.bots);
  const withBots = saysYes(bots);
  if (bots && !withBots && !saysNo(bots)) {
    findings.object('unclear-bots', row, bots);
    return null;
  }
  const rules = cellAt(row, layout.rules);
  if (rules && !rules.startsWith('{')) findings.assume('cells-ignored', rules);
  const note =
    rows.length > 1 ? textsAt(match, layout.note).join('; ') : row.cells[layout.note ?? -1];
  const deals = match.deals?.map((points) => ({ points }));
  return {
    row,
    list,
    column: layout.date ?? layout.year ?? 0,
    date,
    winners,
    ...seating,
    game: cellAt(row, layout.game),
    note: noteOf(written, note),
    withBots,
    deals: deals ? JSON.stringify(deals) : cellAt(row, layout.deals),
    rules: rules.startsWith('{') ? rules : '',
  };
}

// Reads the rows below a row of headings.

import { cleanName, nameKey } from '../../../input/names.ts';
import { LIMITS } from '../../result.ts';
import type { FoundResult, Row } from '../common/draft.ts';
import { type Findings, refuseFile } from '../common/findings.ts';
import {
  hasMarkup,
  isBlank,
  isSentence,
  saysCancelled,
  splitNames,
  withoutBrackets,
} from '../common/name-cells.ts';
import {
  DATE_FRAGMENT,
  hasDate,
  splitAtDates,
  type WrittenDate,
  wholeDate,
} from '../common/written-dates.ts';
import { type Heading, headingOf, mayBeName, totalOf } from './headings.ts';
import { type Layout, layoutsOf } from './layout.ts';
import { isMark } from './numbers.ts';
import { BROKEN_DATE, DITTO, isCaption, isDivider, isSumRow } from './prose.ts';
import { isResult, noteOf, type Winners, winnersOf } from './winners.ts';

type Table = Pick<FoundResult, 'players' | 'totals'>;

const YES = /^\s*(?:yes|ja|true|sand|sann)\s*$/i;
const NO = /^\s*(?:no|nej|nei|false|falsk|usann|0)?\s*$/i;

function cellAt({ cells }: Row, place: number | undefined): string {
  const cell = place === undefined ? '' : (cells[place] ?? '');
  return cell === '' || isBlank(cell) ? '' : cell;
}

function markedIn(row: Row, { seats, isTally }: Layout): string[] {
  if (!isTally) return [];
  return seats.filter(({ points }) => isMark(cellAt(row, points))).map(({ name }) => String(name));
}

function winnersIn(row: Row, layout: Layout): string[] {
  const named = layout.winners.flatMap((place) => splitNames(cellAt(row, place)));
  return [...named, ...markedIn(row, layout)];
}

/** A player's name is taken as it stands, even if it looks like a name and a remark. */
function readWinners(cell: string, { players = [] }: Table): Winners {
  const name = cleanName(cell);
  if (!players.includes(name)) return winnersOf(cell);
  return { names: [name], remarks: [], isProse: false, isCancelled: false };
}

function isCancelled(row: Row, { seats, winners }: Layout): boolean {
  const cells = seats.map(({ points }) => cellAt(row, points)).filter(Boolean);
  if (winners.some((place) => cellAt(row, place))) return false;
  return cells.length > 0 && cells.every(saysCancelled);
}

function tableIn(row: Row, layout: Layout, findings: Findings): Table | null {
  const players: string[] = [];
  const totals: number[] = [];
  for (const seat of layout.seats) {
    const cell = cellAt(row, seat.points);
    const isNamedAbove = typeof seat.name === 'string';
    const name = isNamedAbove ? seat.name : cleanName(row.cells[seat.name] ?? '');
    if (!cell && (isNamedAbove || !name)) continue;
    const total = totalOf(cell);
    if (!name || (cell && (total === null || Math.abs(total) > LIMITS.points))) {
      findings.object(name ? 'bad-total' : 'no-player-names', row, cell);
      return null;
    }
    players.push(name);
    if (total !== null) totals.push(total);
  }
  if (totals.length > 0 && totals.length < Math.max(players.length, 2)) {
    findings.object('too-few-totals', row);
    return null;
  }
  if (totals.length > 0) return { players, totals };
  if (players.length === 0 && hasMarkup(cellAt(row, layout.players))) {
    findings.object('markup', row);
    return null;
  }
  const listed = players.length > 0 ? players : splitNames(cellAt(row, layout.players), true);
  return listed.length > 1 ? { players: listed } : {};
}

function draftOf(
  row: Row,
  layout: Layout,
  list: number,
  date: WrittenDate,
  findings: Findings,
): FoundResult | null {
  if (isCancelled(row, layout)) {
    findings.assume('cancelled-skipped', row.text);
    return null;
  }
  const table: Table | null = layout.isTally ? {} : tableIn(row, layout, findings);
  if (!table) return null;
  const hidesResult = (cell: string): boolean => !/^\s*"|& "/.test(cell) && hasDate(cell);
  if (layout.winners.some((place) => hidesResult(cellAt(row, place)))) {
    findings.object('unclear-line', row);
    return null;
  }
  const cells = layout.winners.map((place) => cellAt(row, place)).filter(Boolean);
  const written = cells.map((cell) => readWinners(cell, table));
  if (!isResult(written, row, findings)) return null;
  const winners = [...written.flatMap(({ names }) => names), ...markedIn(row, layout)];
  const isError = layout.winners.some((place) => /^#[A-ZÆØÅ/0]+[!?]$/.test(cellAt(row, place)));
  if (isError || (winners.length === 0 && !table.totals)) {
    findings.object('missing-winner', row, date.text);
    return null;
  }
  const bots = cellAt(row, layout.bots);
  const withBots = YES.test(bots) || isMark(bots);
  if (!withBots && !NO.test(bots)) {
    findings.object('unclear-bots', row, bots);
    return null;
  }
  const rules = cellAt(row, layout.rules);
  if (rules && !rules.startsWith('{')) findings.assume('cells-ignored', rules);
  return {
    row,
    list,
    column: layout.date,
    date,
    winners,
    ...table,
    game: cellAt(row, layout.game),
    note: noteOf(written, row.cells[layout.note ?? -1]),
    withBots,
    deals: cellAt(row, layout.deals),
    rules: rules.startsWith('{') ? rules : '',
  };
}

/** An unlabelled last row is a sum if each number in it is the sum of those above. */
function addsUp(row: Row, layout: Layout, drafts: readonly FoundResult[]): boolean {
  const seats = layout.seats.filter(({ points }) => cellAt(row, points));
  const sumAt = (place?: number): number =>
    drafts.reduce((sum, draft) => sum + (totalOf(cellAt(draft.row, place)) ?? 0), 0);
  return (
    seats.length > 1 && seats.every(({ points }) => totalOf(cellAt(row, points)) === sumAt(points))
  );
}

/** True of "Opdateret 12-01-2025", but not of "28-03-2004 Bo rettet". */
function isNotice(row: Row, known: ReadonlySet<string>): boolean {
  const text = withoutBrackets(row.text);
  const words = text.split(/[^\p{L}]+/u, 50);
  const isAfterDate = /^\s*\d/.test(text);
  return isCaption(text) && !(isAfterDate && words.some((word) => known.has(nameKey(word))));
}

interface Stray {
  readonly row: Row;
  readonly layout: Layout;
}

function judgeStrays(
  strays: readonly Stray[],
  drafts: readonly FoundResult[],
  findings: Findings,
): void {
  if (strays.length === 0) return;
  const known = new Set([...new Set(drafts.flatMap(({ winners }) => winners))].map(nameKey));
  const lastLine = drafts.at(-1)?.row.line ?? Number.POSITIVE_INFINITY;
  const firstBelow = strays.find(({ row }) => row.line > lastLine)?.row;
  let skipped: Row | null = null;
  for (const { row, layout } of strays) {
    const written = cellAt(row, layout.date);
    const winners = winnersIn(row, layout).filter(
      (name) => mayBeName(name) || !headingOf(name).role,
    );
    const hasTotals = layout.seats.some(({ points }) => totalOf(cellAt(row, points)) !== null);
    const isBelow = row.line > lastLine;
    const isFootnote = isBelow && written !== '' && !/\d/.test(written) && !DITTO.test(written);
    const continuesList = (name: string): boolean =>
      row.line === lastLine + 1 &&
      /^\p{L}/u.test(name) &&
      !isSentence(name) &&
      !isCaption(row.text);
    const hasWinner = winners.some(
      (name) => !isFootnote || known.has(nameKey(name)) || continuesList(name),
    );
    const beginsLikeDate =
      DATE_FRAGMENT.test(written) || BROKEN_DATE.test(written) || DITTO.test(written);
    const isDated = hasDate(row.text);
    const isRemark =
      isSumRow(row) ||
      (isDated && isNotice(row, known) && !winners.some((name) => known.has(nameKey(name)))) ||
      (!isDated && !hasTotals && isDivider(row)) ||
      (row === firstBelow && addsUp(row, layout, drafts));
    if (!isRemark && (hasWinner || hasTotals || isDated || beginsLikeDate)) {
      findings.object(written ? 'unreadable-date' : 'missing-date', row, written);
    } else if (row !== skipped) {
      findings.assume(isDated ? 'dated-lines-skipped' : 'lines-skipped', row.cells.join(' '));
      skipped = row;
    }
  }
}

/** A line added by hand may have a space where the others have a separator. */
function splitByHand(row: Row): Row {
  const [first = '', ...rest] = row.cells;
  if (rest.some(Boolean) || !hasDate(first)) return row;
  const pieces = [...splitAtDates(first)];
  if (
    pieces.length !== 2 ||
    typeof pieces[0] === 'string' ||
    isCaption(withoutBrackets(row.text))
  ) {
    return row;
  }
  return { ...row, cells: pieces.map((piece) => (typeof piece === 'string' ? piece : piece.text)) };
}

export function readColumns(
  head: Row,
  headings: readonly Heading[],
  rows: readonly Row[],
  epoch: number,
  findings: Findings,
): FoundResult[] {
  const datePlaces = headings.flatMap(({ role }, place) => (role === 'date' ? [place] : []));
  const dated = rows.filter((row) => datePlaces.some((place) => /\d/.test(row.cells[place] ?? '')));
  if (dated.length > LIMITS.results + 1000) refuseFile('too-many-results');
  const layouts = rows.length > 0 ? layoutsOf(head, headings, dated, findings) : null;
  if (!layouts) return [];
  if (layouts.some(({ seats }) => seats.some(({ name }) => hasMarkup(String(name))))) {
    findings.object('markup', head);
    return [];
  }
  const isPlain = layouts[0]?.date === 0 && layouts[0].winners[0] === 1;
  const places = layouts.map(({ date, winners, seats }) => [
    date,
    ...winners,
    ...seats.map(({ points }) => points),
  ]);

  const drafts: FoundResult[] = [];
  const strays: Stray[] = [];
  for (const written of rows) {
    const row = isPlain ? splitByHand(written) : written;
    let isUsed = false;
    for (const [list, layout] of layouts.entries()) {
      if (!places[list]?.some((place) => cellAt(row, place))) continue;
      isUsed = true;
      const date = wholeDate(cellAt(row, layout.date), epoch);
      const draft = date && draftOf(row, layout, list, date, findings);
      if (draft) drafts.push(draft);
      if (!date) strays.push({ row, layout });
    }
    if (drafts.length > LIMITS.results) refuseFile('too-many-results');
    const beyond = row.cells.slice(headings.length).filter((cell) => !isBlank(cell));
    const isScore = (cell: string): boolean =>
      totalOf(cell) !== null && layouts[0]?.winners.length === 0;
    if (!isUsed && layouts[0]) strays.push({ row, layout: layouts[0] });
    else if (beyond.some(hasDate)) findings.object('unclear-line', row);
    else if (beyond.some(isScore)) findings.object('no-player-names', row);
    else for (const cell of beyond) findings.assume('cells-ignored', cell);
  }
  judgeStrays(strays, drafts, findings);
  return drafts;
}

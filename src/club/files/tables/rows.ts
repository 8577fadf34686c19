// Turns a table's rows and roles into results.
import { LIMITS } from '../../result.ts';
import type { FoundResult, Row } from '../common/draft.ts';
import { type Findings, refuseFile } from '../common/findings.ts';
import { hasMarkup, isBlank, saysCancelled, withoutBrackets } from '../common/name-cells.ts';
import { isScoreRole } from '../common/roles.ts';
import { hasDate, splitAtDates } from '../common/written-dates.ts';
import { headingOf, totalOf } from '../lists/headings.ts';
import { isOtherGame } from '../lists/other-games.ts';
import { isCaption } from '../lists/prose.ts';
import { lacksYear } from '../lists/years.ts';
import { resultRows } from '../roles/guess.ts';
import { filledCells, holdsNumbers } from '../roles/numbers.ts';
import type { RoleTable } from '../roles/tables.ts';
import { withOwnTotals } from './carried-totals.ts';
import { type DatedRow, daterFor } from './dating.ts';
import { matchesIn } from './gather.ts';
import { cellAt, type Layout, layoutsOf } from './layout.ts';
import { resultOf } from './result.ts';
import { judgeStrays, type StrayRow } from './strays.ts';

/** A line added by hand may have a space where the others have a separator. */
function splitByHand(row: Row): Row {
  const [first = '', ...rest] = row.cells;
  if (rest.some(Boolean) || !hasDate(first)) return row;
  const pieces = [...splitAtDates(first)];
  const isPair = pieces.length === 2 && typeof pieces[0] !== 'string';
  if (!isPair || isCaption(withoutBrackets(row.text))) return row;
  return { ...row, cells: pieces.map((piece) => (typeof piece === 'string' ? piece : piece.text)) };
}

function isCancelled(row: Row, { outcome, winners }: Layout): boolean {
  if (winners.some((place) => cellAt(row, place))) return false;
  const cells = outcome.map((place) => cellAt(row, place)).filter(Boolean);
  return cells.length > 0 && cells.every(saysCancelled);
}

function tellRoles(table: RoleTable, layouts: Layout[], head: Row, findings: Findings): void {
  const hasOnlyTotals = layouts.every(({ winners }) => winners.length === 0);
  const dates = layouts.flatMap(({ date }) => date ?? []);
  const skipped = table.columns.filter(({ role, isAnswered }) => role === 'skip' && !isAnswered);
  const rows = skipped.length > 0 ? resultRows(table.cells, dates) : [];
  for (const { title, place } of skipped) {
    const cells = filledCells(rows, place);
    const isNameless = title === '' && holdsNumbers(cells) && place > (dates[0] ?? 0);
    if (hasOnlyTotals && isNameless) findings.object('no-player-names', head);
    else if (cells.length > 0) findings.assume('columns-ignored', title || `${cells[0]}…`);
  }
  for (const { role, title, isAnswered } of table.columns) {
    if (role !== 'winner' || isAnswered) continue;
    if (title === '') findings.assume('names-as-winners');
    else if (headingOf(title).role === 'player') findings.assume('guessed-winner', title);
  }
  for (const { seats } of layouts) {
    const above = seats.filter(({ name }) => typeof name === 'string');
    if (above.some(({ won }) => won !== undefined)) findings.assume('tally');
    if (seats.some(({ place }) => place !== undefined)) findings.assume('places');
    for (const { name } of above) findings.assume('players', String(name));
  }
}

function checkBeyondHeadings(row: Row, table: RoleTable, findings: Findings): void {
  if (row.cells.length <= table.columns.length) return;
  const beyond = row.cells.slice(table.columns.length).filter((cell) => !isBlank(cell));
  const hasOnlyTotals = !table.columns.some(({ role }) => role === 'winner');
  const hasScore = beyond.some((cell) => totalOf(cell) !== null);
  if (beyond.some(hasDate)) findings.object('unclear-line', row);
  else if (hasScore && hasOnlyTotals) findings.object('no-player-names', row);
  else for (const cell of beyond) findings.assume('cells-ignored', cell);
}

/** The rows that may be results. Those without a date go to `strays`. */
function datedRows(
  rows: readonly Row[],
  layout: Layout,
  table: RoleTable,
  strays: StrayRow[],
  findings: Findings,
): DatedRow[] {
  const dateOf = daterFor(layout, table, findings);
  const dated: DatedRow[] = [];
  for (const row of rows) {
    const found = dateOf(row);
    if (found === 'sum') findings.assume('lines-skipped', row.cells.join(' '));
    else if (!found) {
      if (isUsed(row, layout)) strays.push({ row, layout });
    } else if (isOtherGame(cellAt(found.row, layout.game))) {
      findings.assume('other-games-skipped', cellAt(found.row, layout.game));
    } else if (isCancelled(row, layout)) findings.assume('cancelled-skipped', row.text);
    else if (!layout.isExtra || cellAt(found.row, layout.winners[0])) dated.push(found);
  }
  // Evenings are often written in ahead, and wait at the end for their results.
  const hasOutcome = ({ row }: DatedRow): boolean =>
    layout.outcome.some((place) => cellAt(row, place).replace(/^\s*0\s*$/, ''));
  const end = dated.findLastIndex(hasOutcome) + 1;
  // One last date without a winner is as likely a slip.
  const areWaiting = layout.seats.length > 0 || dated.length - end > 1;
  const unplayed = end > 0 && areWaiting && !layout.isGathered ? dated.splice(end) : [];
  for (const { row } of unplayed) findings.assume('unplayed-skipped', row.text);
  return dated;
}

function isUsed(row: Row, { date, outcome }: Layout): boolean {
  return cellAt(row, date) !== '' || outcome.some((place) => cellAt(row, place));
}

/** True if no row can be dated until the user gives a year. */
function wantsYear({ year, rows }: RoleTable, layout: Layout, strays: StrayRow[]): boolean {
  if (year || layout.year !== undefined || strays.length < rows.length / 2) return false;
  return layout.date === undefined || strays.some(({ row }) => lacksYear(cellAt(row, layout.date)));
}

export function readTable(table: RoleTable, findings: Findings): FoundResult[] {
  const head = table.head ?? table.cells[0];
  if (!head) return [];
  const layouts = layoutsOf(table);
  const [first] = layouts;
  const names = layouts.flatMap(({ seats }) => seats.map(({ name }) => name));
  if (!first) {
    const hasScores = table.columns.some(({ role }) => isScoreRole(role));
    const isAllSkipped = !hasScores && table.columns.some(({ isAnswered }) => isAnswered);
    if (isAllSkipped) findings.leaveOut('tables-skipped', head.text, table.rows.length);
    else findings.object('no-winner-column', head);
    return [];
  }
  if (names.includes('') || names.some((name) => hasMarkup(String(name)))) {
    findings.object(names.includes('') ? 'no-player-names' : 'markup', head);
    return [];
  }
  tellRoles(table, layouts, head, findings);

  const rows =
    first.date === 0 && first.winners[0] === 1 ? table.rows.map(splitByHand) : table.rows;
  const strays: StrayRow[] = [];
  const drafts: FoundResult[] = [];
  for (const [list, layout] of layouts.entries()) {
    const dated = datedRows(rows, layout, table, strays, findings);
    if (dated.length === 0 && wantsYear(table, layout, strays)) {
      findings.object('missing-year', head);
      return [];
    }
    const own = withOwnTotals(dated, layout, table.game, findings);
    for (const match of matchesIn(own, layout, findings)) {
      const draft = resultOf(match, layout, list, findings);
      if (draft && drafts.push(draft) > LIMITS.results) refuseFile('too-many-results');
    }
  }
  for (const row of rows) {
    if (layouts.some((layout) => isUsed(row, layout))) checkBeyondHeadings(row, table, findings);
    else strays.push({ row, layout: first });
  }
  if (layouts.length > 1) drafts.sort((a, b) => a.row.line - b.row.line);
  judgeStrays(strays, drafts, findings);
  return drafts;
}

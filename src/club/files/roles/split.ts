// Divides a sheet into tables, at its rows of headings.
import type { GameId } from '../../../games/list.ts';
import type { Row, Sheet } from '../common/draft.ts';
import { FILE_LIMITS } from '../common/findings.ts';
import { hasDate, wholeDate } from '../common/written-dates.ts';
import { type Heading, headingOf, isRunOfHeadings, totalOf } from '../lists/headings.ts';
import { gamesIn } from '../lists/prose.ts';
import { lacksYear, type WrittenYear, yearHeadedBy, yearIn } from '../lists/years.ts';

interface Head {
  readonly head: Row | null;
  /** Null if the headings tell no more than the rows do by themselves. */
  readonly headings: readonly Heading[] | null;
}

export interface SheetPart extends Head {
  readonly sheet: Sheet;
  readonly rows: readonly Row[];
  /** What the titles above it, or the sheet's name, say. */
  readonly year: WrittenYear | null;
  readonly game: GameId | undefined;
}

const UNDATED_SIGNS = ['year', 'winner', 'match', 'deal', 'round'];

function namesWinner({ role }: Heading): boolean {
  return role === 'winner' || role === 'player';
}

/** The dates below show which column is theirs, when it has no heading or a strange one. */
function withDateColumn(
  headings: readonly Heading[],
  { cells }: Row,
  isFirst: boolean,
): Heading[] | null {
  if (cells.length > FILE_LIMITS.columns) return null;
  const totals = headings.filter(
    ({ title }, place) => /\p{L}/u.test(title) && totalOf(cells[place] ?? '') !== null,
  );
  const hasWinner = headings.some((it) => (isFirst ? namesWinner(it) : it.role === 'winner'));
  if (totals.length < 2 && !hasWinner) return null;
  const full = cells.flatMap((cell, place) => (wholeDate(cell) ? [place] : []));
  const places = full.length > 0 ? full : [cells.findIndex(lacksYear)].filter((at) => at >= 0);
  // Further down a sheet, a row with totals of its own is a result with words for absent players.
  const hasTotals = headings.some(
    ({ title }, place) => !places.includes(place) && totalOf(title) !== null,
  );
  const isOwnDate = places.some((place) => lacksYear(headings[place]?.title ?? ''));
  if (places.length === 0 || isOwnDate || (hasTotals && !isFirst)) return null;
  return headings.map((heading, place) =>
    places.includes(place) ? { ...heading, role: 'date' } : heading,
  );
}

function headIn(row: Row, below: Row | undefined, isFirst: boolean): Head | null {
  if (row.cells.some((cell) => /^\s*\d{5}/.test(cell)) || hasDate(row.text)) return null;
  if (row.cells.length > FILE_LIMITS.columns) return null;
  const loose = { head: row, headings: null };
  const named = row.cells.map(headingOf);
  const titled = named.filter(({ title }) => title !== '');
  if (titled.length === 1) return isRunOfHeadings(titled[0]?.title ?? '') ? loose : null;
  const hasDateHeading = named.some(({ role }) => role === 'date');
  // In an export, a row with only a year is a result even if its player is called Dato.
  const isResult = /^\d{4}$/.test(row.cells[0] ?? '') && gamesIn(row.cells[2] ?? '').length > 0;
  if (isResult) return null;
  if (hasDateHeading && titled.length === 2 && !named.some(namesWinner)) return loose;
  if (hasDateHeading) return { head: row, headings: named };
  if (!below) return null;
  const headings = withDateColumn(named, below, isFirst);
  if (headings) return { head: row, headings };
  const isUndated =
    named.some(({ role }) => UNDATED_SIGNS.includes(role ?? '')) &&
    !titled.some(({ title }) => totalOf(title) !== null || lacksYear(title)) &&
    !hasDate(below.text);
  return isUndated ? { head: row, headings: named } : null;
}

function isUndated({ headings }: Head): boolean {
  return headings !== null && !headings.some(({ role }) => role === 'date');
}

export function partsOf(sheet: Sheet, rows: readonly Row[]): SheetPart[] {
  const parts: SheetPart[] = [];
  let year = yearIn(sheet.name);
  let [game] = gamesIn(sheet.name);
  let current: Head = { head: null, headings: null };
  let dated = current;
  let body: Row[] = [];

  function begin(head: Head): void {
    current = head;
    if (!isUndated(head)) dated = head;
    body = [];
    parts.push({ ...head, sheet, rows: body, year, game });
  }

  begin(current);
  for (const [place, row] of rows.entries()) {
    const head = headIn(row, rows[place + 1], dated.head === null);
    if (head) {
      year = row.cells.map(yearIn).find(Boolean) ?? year;
      begin(head);
      continue;
    }
    // A table without dates may stand in the middle of a list, which then goes on.
    if (current !== dated && hasDate(row.cells[0] ?? '')) begin(dated);
    body.push(row);
    const mayBeTitle = !row.cells[1] && !/^\d{1,2}[-./]\d/.test(row.text);
    if (!mayBeTitle) continue;
    year = yearHeadedBy(row) ?? year;
    if (!hasDate(row.text)) game = gamesIn(row.text)[0] ?? game;
  }
  return parts;
}

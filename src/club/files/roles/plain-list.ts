// Sees columns in a list whose headings are missing or unknown, so that it too can be asked about.
import { parseGameId } from '../../../games/list.ts';
import type { Row } from '../common/draft.ts';
import { FILE_LIMITS } from '../common/findings.ts';
import type { ColumnRole, RoleColumn } from '../common/roles.ts';
import { hasDate, splitAtDates, wholeDate } from '../common/written-dates.ts';
import { type Heading, headingOf, totalOf } from '../lists/headings.ts';
import { lacksYear, wholeYear } from '../lists/years.ts';
import { filledCells, holdsNames } from './numbers.ts';
import type { SheetPart } from './split.ts';

export interface PlainList {
  readonly head: Row | null;
  readonly headings: readonly Heading[];
  readonly columns: readonly RoleColumn[];
  /** The place of the first row below the headings. */
  readonly start: number;
  readonly sample: readonly Row[];
  readonly hasDates: boolean;
}

const SAMPLE_ROWS = 50;
const YEAR_AND_NAME = /^\s*(\d{4})[\s:.–-]+(\p{L}.*)$/u;

/** Parts a line that has no separators, at its dates or after its year. */
export function inCells(row: Row): Row {
  const [only = '', ...rest] = row.cells;
  if (rest.length > 0) return row;
  if (!hasDate(only)) return { ...row, cells: YEAR_AND_NAME.exec(only)?.slice(1) ?? row.cells };
  const cells: string[] = [];
  for (const piece of splitAtDates(only)) {
    if (cells.push(typeof piece === 'string' ? piece : piece.text) >= FILE_LIMITS.columns) break;
  }
  return { ...row, cells };
}

function isDate(cell: string): boolean {
  return wholeDate(cell) !== null || lacksYear(cell);
}

function isData(row: Row): boolean {
  const cells = inCells(row).cells.filter(Boolean);
  return cells.length > 1 && cells.some((cell) => isDate(cell) || totalOf(cell) !== null);
}

function titlesIn(row: Row | null | undefined): readonly string[] {
  const [only = '', ...rest] = row?.cells ?? [];
  if (!row || row.cells.filter(Boolean).length > 1) return row?.cells ?? [];
  const words = only.trim().split(/\s+/, 20);
  const isRun = rest.length === 0 && words.some((word) => headingOf(word).role === 'date');
  return isRun && words.length > 1 && !/\d/.test(only) ? words : [];
}

function roleOf(cells: readonly string[]): ColumnRole {
  const mostly = (holds: (cell: string) => unknown): boolean =>
    cells.filter(holds).length > cells.length / 2;
  if (mostly(isDate)) return 'date';
  if (mostly(wholeYear)) return 'year';
  if (mostly(parseGameId)) return 'game';
  return holdsNames(cells) ? 'winner' : 'skip';
}

/** A heading that is not known leaves a doubt, and one that speaks of something else a question. */
function doubtAbout(title: string, isAside: boolean, hasRivals: boolean): Partial<RoleColumn> {
  const doubt = 'unclear-winner-column';
  const { role } = headingOf(title);
  if (isAside || role === 'aside') return { role: 'skip', doubt, mustAsk: true };
  if (title === '' || role === 'winner' || role === 'player') return {};
  return hasRivals ? { role: 'skip', doubt, mustAsk: true } : { doubt };
}

/** True of several names to each date, all different and each with something beside it. */
function hasRowForEachPlayer(data: readonly Row[], roles: readonly ColumnRole[]): boolean {
  const [date, name] = [roles.indexOf('date'), roles.indexOf('winner')];
  const distinct = (...places: number[]): number =>
    new Set(data.map(({ cells }) => places.map((place) => cells[place]).join('\n'))).size;
  const haveMore = data.every(({ cells }) => cells.filter(Boolean).length > 2);
  const isOneList = date >= 0 && date === roles.lastIndexOf('date');
  return (
    isOneList &&
    haveMore &&
    data.length >= 3 * distinct(date) &&
    distinct(date, name) === data.length
  );
}

export function plainListOf({ head, rows, sheet }: SheetPart): PlainList {
  const start = head ? 0 : Math.max(0, rows.slice(0, SAMPLE_ROWS).findIndex(isData));
  const above = head ?? rows[start - 1];
  const titles = titlesIn(above);
  const sample = rows.slice(start, start + SAMPLE_ROWS).map(inCells);
  const widest = Math.max(titles.length, ...sample.map(({ cells }) => cells.length));
  const data = sample.filter(isData);
  const roles = Array.from({ length: Math.min(widest, FILE_LIMITS.columns) }, (_, place) =>
    roleOf(filledCells(data, place)),
  );
  const dateTitles = titles.filter((_, place) => roles[place] === 'date');
  const captions = [...dateTitles, titles.length > 0 ? '' : (above?.cells[0] ?? ''), sheet.name];
  const isAside =
    captions.some((text) => headingOf(text).role === 'aside') || hasRowForEachPlayer(data, roles);

  // Each date has one winner, and further names beside it are left out.
  let wanted = roles.filter((role) => role === 'date').length;
  const hasRivals = roles.filter((role) => role === 'winner').length > wanted;
  const columns = roles.map((role, place): RoleColumn => {
    const title = titles[place]?.trim() ?? '';
    if (role !== 'winner') return { place, title, role };
    if (wanted-- <= 0) return { place, title, role: 'skip' };
    return { place, title, role, ...doubtAbout(title, isAside, hasRivals) };
  });
  const headings = columns.map(({ title, role }): Heading => {
    const heading = headingOf(title);
    return role === 'date' || role === 'year' || role === 'game' ? { ...heading, role } : heading;
  });
  const listHead = titles.length > 0 ? (above ?? null) : null;
  return { head: listHead, headings, columns, start, sample, hasDates: roles.includes('date') };
}

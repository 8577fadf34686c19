// The second step of reading: a sheet's tables, each with a role for every column.
import { DEFAULT_GAME, type GameId } from '../../../games/list.ts';
import { nameKey } from '../../../input/names.ts';
import type { Row, Sheet } from '../common/draft.ts';
import type { ColumnAnswer, FileAnswers, RoleColumn } from '../common/roles.ts';
import { hasDate } from '../common/written-dates.ts';
import { type Column, type Heading, headingOf } from '../lists/headings.ts';
import { hasShortDate } from '../lists/short-dates.ts';
import { rolesOf } from './guess.ts';
import { inCells, plainListOf } from './plain-list.ts';
import { partsOf, type SheetPart } from './split.ts';

export interface RoleTable extends Omit<SheetPart, 'headings' | 'game'> {
  readonly id: string;
  readonly game: GameId;
  readonly columns: readonly RoleColumn[];
  /** The rows as they line up under `columns`, or the first of them if `isPlainList`. */
  readonly cells: readonly Row[];
  /** Its lines are searched for dates and names, wherever in the line they stand. */
  readonly isPlainList: boolean;
  /** Headings follow, so it may well be only a title. */
  readonly isPreamble: boolean;
}

export interface TableOptions extends FileAnswers {
  /** For results that name no game. */
  readonly game?: GameId;
}

function idOf(headings: readonly Heading[], { sheet, rows }: SheetPart): string {
  const titles = headings.map(({ title }) => title);
  return JSON.stringify(titles.some(Boolean) ? titles : [sheet.name, rows[0]?.line]);
}

/** The places of the columns that an answer is about. A heading outranks a number. */
export function placesFor(
  { heading, table }: ColumnAnswer,
  id: string,
  columns: readonly { readonly title: string }[],
): number[] {
  if (table !== undefined && table !== id) return [];
  const key = nameKey(heading);
  const titled = columns.flatMap(({ title }, place) => (nameKey(title) === key ? [place] : []));
  if (table === undefined && titled.length > 0) return titled;
  const place = /^\d+$/.test(key) ? Number(key) - 1 : -1;
  return place >= 0 && place < columns.length ? [place] : [];
}

function withAnswers(headings: readonly Heading[], id: string, options: FileAnswers): Column[] {
  const answers = new Map(
    options.columns?.flatMap((answer) =>
      placesFor(answer, id, headings).map((place) => [place, answer.role] as const),
    ),
  );
  return headings.map((heading, place) => ({ ...heading, place, answer: answers.get(place) }));
}

function tableOf(part: SheetPart, isPreamble: boolean, options: TableOptions): RoleTable {
  const game = options.game ?? part.game ?? DEFAULT_GAME;
  const year = part.year ?? (options.year === undefined ? null : { year: options.year });
  const common = { ...part, game, year, isPreamble };
  if (part.headings) {
    const id = idOf(part.headings, part);
    const columns = rolesOf(withAnswers(part.headings, id, options), part.rows, game);
    return { ...common, id, columns, cells: part.rows, isPlainList: false };
  }
  const list = plainListOf(part);
  const id = idOf(list.headings, part);
  const headed = withAnswers(list.headings, id, isPreamble && !list.head ? {} : options);
  const isDated = part.rows.some((row) => hasDate(row.text) || hasShortDate(row));
  const isAnswered = headed.some(({ answer }) => answer);
  if (!isAnswered && (isDated || isPreamble || list.hasDates || headed.length < 2)) {
    return { ...common, id, columns: list.columns, cells: list.sample, isPlainList: true };
  }
  const rows = part.rows.slice(list.start).map(inCells);
  const titles = part.rows.slice(0, list.start).filter((row) => row !== list.head);
  const columns = rolesOf(headed, rows, game);
  const all = { head: list.head, rows: [...titles, ...rows], cells: rows };
  return { ...common, ...all, id, columns, isPlainList: false };
}

export function tablesOf(sheet: Sheet, rows: readonly Row[], options: TableOptions): RoleTable[] {
  const parts = partsOf(sheet, rows);
  return parts.flatMap((part, place) => {
    const isPreamble = place === 0 && parts.length > 1;
    return part.rows.length > 0 ? [tableOf(part, isPreamble, options)] : [];
  });
}

export function isAside({ title }: RoleColumn): boolean {
  return headingOf(title).role === 'aside';
}

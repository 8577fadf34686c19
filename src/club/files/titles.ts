// Finds the game that a sheet's name, or the nearest title above, gives each result.
import type { GameId } from '../../games/list.ts';
import type { FoundResult, Row, Sheet } from './common/draft.ts';
import type { Findings } from './common/findings.ts';
import { gamesIn } from './lists/prose.ts';

export interface Title {
  readonly game: GameId;
  readonly text: string;
  readonly column: number;
}

const LONGEST_TITLE_IN_WORDS = 8;
/** A game with a small number after it is a count, and heads nothing. */
const COUNT = /(?:^|[\s:])\d{1,3} ?%?\s*$/;

function titlesIn(cells: readonly string[]): Title[] {
  if (cells.some((cell) => COUNT.test(cell))) return [];
  return cells.flatMap((text, column) => {
    const words = text.trim().split(/\s+/, LONGEST_TITLE_IN_WORDS + 1);
    if (words.length > LONGEST_TITLE_IN_WORDS) return [];
    return gamesIn(text).map((game) => ({ game, text, column }));
  });
}

/** One title for each of the date columns, or null if it is not clear which heads which. */
function shareOut(
  titles: readonly Title[],
  columns: readonly number[],
): (Title | undefined)[] | null {
  const [first] = titles;
  if (titles.every(({ game }) => game === first?.game)) {
    const leavesOutFirst = first && first.column >= (columns[1] ?? Number.POSITIVE_INFINITY);
    return leavesOutFirst ? null : columns.map(() => first);
  }
  if (new Set(titles.map(({ column }) => column)).size < titles.length) return null;
  if (titles.length === columns.length) return [...titles];
  const standsAbove = titles.every(({ column }) => columns.includes(column));
  if (!standsAbove) return null;
  return columns.map((column) => titles.findLast((title) => title.column <= column));
}

interface Section {
  readonly head: Row | null;
  readonly titles: readonly Title[];
  readonly drafts: FoundResult[];
}

function sectionsOf({ name, rows }: Sheet, drafts: readonly FoundResult[]): Section[] {
  const sections: Section[] = [{ head: null, titles: titlesIn([name]), drafts: [] }];
  let next = 0;
  for (const row of rows) {
    const titles = drafts[next]?.row.line === row.line ? [] : titlesIn(row.cells);
    if (titles.length > 0) sections.push({ head: row, titles, drafts: [] });
    for (let draft = drafts[next]; draft && draft.row.line <= row.line; draft = drafts[++next]) {
      sections.at(-1)?.drafts.push(draft);
    }
  }
  return sections;
}

export function titlesOf(
  sheet: Sheet,
  all: readonly FoundResult[],
  findings: Findings,
): [FoundResult, Title][] {
  return sectionsOf(sheet, all).flatMap(({ head, titles, drafts }) => {
    const hasListsBeside = drafts.some(({ list }) => list > 0);
    const columns = [...new Set(drafts.map(({ column }) => column))].sort((a, b) => a - b);
    const shared = shareOut(titles, columns);
    const isNeeded = drafts.some(({ game }) => !game);
    // Two games in one title above a single list name neither.
    const isOneCell = titles.length > 1 && titles.every(({ text }) => text === titles[0]?.text);
    if (!shared && head && isNeeded && (hasListsBeside || !isOneCell)) {
      findings.object('unclear-game', head);
    }
    return drafts.flatMap((draft): [FoundResult, Title][] => {
      const title = shared?.[columns.indexOf(draft.column)];
      return title ? [[draft, title]] : [];
    });
  });
}

// Takes the sheets of a file through roles to results.
import { nameKey } from '../../input/names.ts';
import type { MatchResult } from '../result.ts';
import type { Sheet } from './common/draft.ts';
import { type Findings, refuseFile } from './common/findings.ts';
import type { TableSample } from './common/roles.ts';
import { withoutOtherGames } from './lists/other-games.ts';
import { withoutSummaries } from './lists/strays.ts';
import { placesFor, type RoleTable, tablesOf } from './roles/tables.ts';
import { withEveningsAsRows } from './roles/turn.ts';
import { type ReadOptions, resultsOfDrafts } from './settle.ts';
import { readTables } from './tables/choose.ts';

/** What the user may look at and answer about, whether or not the file could be read. */
export interface FileOutline {
  /** The names of all the sheets, if there are several. */
  sheets: readonly string[];
  tables: readonly TableSample[];
}

const MOST_SAMPLES = 20;
const SAMPLE_ROWS = 5;
const LONGEST_CELL = 40;

function chosenSheets(sheets: readonly Sheet[], wanted: string | undefined): readonly Sheet[] {
  if (wanted === undefined) return sheets;
  const sheet =
    sheets.find(({ name }) => name === wanted) ??
    sheets.find(({ name }) => nameKey(name) === nameKey(wanted));
  return sheet ? [sheet] : refuseFile('no-such-sheet', wanted);
}

function sampleOf({ id, sheet, columns, cells, rows }: RoleTable): TableSample {
  const shown = cells
    .slice(0, SAMPLE_ROWS)
    .map((row) => columns.map(({ place }) => row.cells[place]?.slice(0, LONGEST_CELL) ?? ''));
  return { id, sheet: sheet.name, columns, rows: shown, rowCount: rows.length };
}

/** One table for each set of headings. If there are very many, those in doubt are preferred. */
function samplesOf(tables: readonly RoleTable[], leftOut: ReadonlySet<RoleTable>): TableSample[] {
  const samples = new Map<string, TableSample>();
  for (const table of tables) {
    const isTitle = table.isPreamble && !table.columns.some(({ doubt }) => doubt);
    if (isTitle || table.columns.length < 2 || samples.has(table.id)) continue;
    const sample = sampleOf(table);
    const skipped = table.columns.map((column) =>
      column.isAnswered
        ? column
        : { place: column.place, title: column.title, role: 'skip' as const },
    );
    samples.set(table.id, leftOut.has(table) ? { ...sample, columns: skipped } : sample);
  }
  const all = [...samples.values()];
  if (all.length <= MOST_SAMPLES) return all;
  const doubts = ({ columns }: TableSample): number => columns.filter((it) => it.doubt).length;
  return all.sort((a, b) => doubts(b) - doubts(a)).slice(0, MOST_SAMPLES);
}

export function resultsOfSheets(
  all: readonly Sheet[],
  options: ReadOptions,
  outline: FileOutline,
  findings: Findings,
): MatchResult[] {
  if (all.length > 1) outline.sheets = all.map(({ name }) => name);
  const sheets = chosenSheets(all, options.sheet).map((sheet) => ({
    ...sheet,
    rows: withEveningsAsRows(withoutOtherGames(sheet, findings)),
  }));
  const bySheet = sheets.map((sheet) =>
    tablesOf(sheet, withoutSummaries(sheet.rows, findings), options),
  );
  const tables = bySheet.flat();
  // Reading may end at any moment, with too many problems.
  outline.tables = samplesOf(tables, new Set());
  for (const answer of options.columns ?? []) {
    const fits = tables.some(({ id, columns }) => placesFor(answer, id, columns).length > 0);
    if (!fits && answer.table === undefined) refuseFile('no-such-column', answer.heading);
  }
  const { drafts, leftOut } = readTables(bySheet, findings);
  if (leftOut.size > 0) outline.tables = samplesOf(tables, leftOut);
  return resultsOfDrafts(sheets, drafts, options, findings);
}

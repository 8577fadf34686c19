// Reads the tables that hold results, and leaves out the birthdays, hosts and summaries beside them.
import { LIMITS } from '../../result.ts';
import type { FoundResult, Sheet } from '../common/draft.ts';
import { Findings, refuseFile } from '../common/findings.ts';
import { isScoreRole } from '../common/roles.ts';
import { hasDate } from '../common/written-dates.ts';
import { headingOf } from '../lists/headings.ts';
import { readLoose } from '../lists/loose.ts';
import type { PairedLine } from '../lists/pairs.ts';
import { gamesIn } from '../lists/prose.ts';
import { hasShortDate, withFullDates } from '../lists/short-dates.ts';
import { dateRank, judgeOutliers } from '../lists/strays.ts';
import { wholeYear, yearHeadedBy } from '../lists/years.ts';
import { filledCells } from '../roles/numbers.ts';
import { isAside, type RoleTable } from '../roles/tables.ts';
import { readTable } from './rows.ts';

/** How much speaks for a table's being results. They are read in this order. */
const CERTAINTIES = ['sure', 'guessed', 'undated', 'aside'] as const;
type Certainty = (typeof CERTAINTIES)[number];

function wantsYear({ isPlainList, year, rows }: RoleTable): boolean {
  if (!isPlainList || year || rows.some((row) => hasDate(row.text) || yearHeadedBy(row))) {
    return false;
  }
  return rows.filter(hasShortDate).length > rows.length / 2;
}

function certaintyOf(table: RoleTable): Certainty {
  const { columns, isPlainList } = table;
  const outcome = columns.filter(({ role }) => role === 'winner' || isScoreRole(role));
  if (outcome.some(({ isAnswered }) => isAnswered)) return 'sure';
  const asked = columns.filter(({ mustAsk }) => mustAsk);
  const isDated = columns.some(({ role }) => role === 'date');
  if (isPlainList && asked.length > 0) return 'aside';
  if (isPlainList) return wantsYear(table) ? 'undated' : 'guessed';
  const isOfOtherDays = columns.some((column) => column.role === 'date' && isAside(column));
  const isOfOthers = columns.some(isAside) && (asked.every(isAside) || isOfOtherDays);
  if (isOfOthers && outcome.length === 0) return 'aside';
  if (!isDated) return 'undated';
  const isGuess = outcome.every(({ title }) => headingOf(title).role === 'player');
  return outcome.length > 0 && isGuess ? 'guessed' : 'sure';
}

function read(table: RoleTable, outliers: PairedLine[], findings: Findings): FoundResult[] {
  const { head, rows, sheet, columns } = table;
  const spot = head ?? table.cells[0];
  const asked = columns.filter(({ mustAsk }) => mustAsk);
  for (const column of asked) if (spot) findings.ask(column, spot);
  if (asked.length > 0) return [];
  if (!table.isPlainList) return readTable(table, findings);
  if (spot && !table.isPreamble && wantsYear(table)) {
    findings.object('missing-year', spot);
    return [];
  }
  const dated = withFullDates(rows, table.year, findings);
  const drafts = readLoose(dated, sheet.epoch, table.isPreamble, outliers, findings);
  const title = columns.find(({ role }) => role === 'winner')?.title;
  if (drafts.length > 0)
    findings.assume(title ? 'guessed-winner' : 'names-as-winners', title || undefined);
  return drafts;
}

/** As `dateRank` counts. */
const TEN_YEARS = 100_000;

/** What the tables that surely hold results have shown. */
class KnownDays {
  readonly #days = new Set<number>();
  readonly years = new Set<number>();
  readonly sheets = new Set<Sheet>();
  #first = Number.POSITIVE_INFINITY;

  add(sheet: Sheet, drafts: readonly FoundResult[]): void {
    for (const { date } of drafts) {
      const rank = dateRank(date);
      this.#days.add(rank);
      this.years.add(Math.floor(rank / 10_000));
      this.#first = Math.min(this.#first, rank);
      this.sheets.add(sheet);
    }
  }

  /** True of other names for the same evenings, and of birthdays. */
  rulesOut(drafts: readonly FoundResult[]): boolean {
    const ranks = drafts.map(({ date }) => dateRank(date));
    const areKnown = ranks.filter((rank) => this.#days.has(rank)).length > ranks.length / 2;
    return areKnown || this.takesForBirthdays(drafts);
  }

  /** True of one date for each person, long before. */
  takesForBirthdays(drafts: readonly FoundResult[]): boolean {
    const names = new Set(drafts.map(({ winners }) => winners.join()));
    const isLongBefore = drafts.every(({ date }) => dateRank(date) < this.#first - TEN_YEARS);
    return drafts.length > 2 && names.size === drafts.length && isLongBefore;
  }
}

/** Beside dated results, a table by years counts only for years that they do not cover. */
function addsYears(table: RoleTable, known: KnownDays): boolean {
  const column = table.columns.find(({ role }) => role === 'year');
  const written = column ? filledCells(table.rows, column.place).map(wholeYear) : [table.year];
  const years = written.filter((year) => year !== null);
  const hasWinner = table.columns.some(({ role, title }) => role === 'winner' && title !== '');
  return hasWinner && years.length > 0 && !years.some(({ year }) => known.years.has(year));
}

function isBeside(table: RoleTable, certainty: Certainty, known: KnownDays): boolean {
  if (certainty === 'sure' || known.sheets.size === 0) return false;
  if (certainty === 'aside') return true;
  if (certainty === 'undated') return !addsYears(table, known);
  const { sheet, rows } = table;
  const titles = [sheet.name, sheet.rows[0]?.text ?? ''];
  if (known.sheets.has(sheet)) {
    return Boolean(table.head) && known.takesForBirthdays(read(table, [], new Findings()));
  }
  if (titles.some((title) => gamesIn(title).length > 0)) return false;
  if (headingOf(sheet.name).role === 'aside') return true;
  return rows.length > 0 && known.rulesOut(read(table, [], new Findings()));
}

export interface TablesRead {
  /** For each sheet. */
  readonly drafts: FoundResult[][];
  readonly leftOut: ReadonlySet<RoleTable>;
}

export function readTables(bySheet: readonly RoleTable[][], findings: Findings): TablesRead {
  const tables = bySheet.flat().map((table) => ({ table, certainty: certaintyOf(table) }));
  const outliers = new Map(tables.map(({ table }) => [table, [] as PairedLine[]]));
  const found = new Map<RoleTable, FoundResult[]>();
  const leftOut = new Set<RoleTable>();
  const known = new KnownDays();
  let count = 0;
  for (const wanted of CERTAINTIES) {
    const group = tables.filter(({ certainty }) => certainty === wanted).map(({ table }) => table);
    for (const table of group) {
      if (isBeside(table, wanted, known)) {
        const title = table.head?.cells.join(' ') ?? (table.sheet.name || table.rows[0]?.text);
        findings.leaveOut('tables-skipped', title ?? '', table.rows.length);
        leftOut.add(table);
        continue;
      }
      const drafts = read(table, outliers.get(table) ?? [], findings);
      found.set(table, drafts);
      count += drafts.length;
      if (count > LIMITS.results) refuseFile('too-many-results');
    }
    if (tables.length === 1) continue;
    for (const table of group) known.add(table.sheet, found.get(table) ?? []);
  }
  const drafts = bySheet.map((ofSheet) => {
    const all = ofSheet.flatMap((table) => found.get(table) ?? []);
    const lines = ofSheet.flatMap((table) => outliers.get(table) ?? []);
    judgeOutliers(lines, all, findings);
    return all;
  });
  return { drafts, leftOut };
}

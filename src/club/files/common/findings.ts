// The limits of a file, and what the reader has to say about it, as codes. The words are in text/.
import type { GameId } from '../../../games/list.ts';
import type { DamageFound } from './damage.ts';
import type { Doubt, RoleColumn } from './roles.ts';

export const MEGABYTE = 1024 * 1024;

export const FILE_LIMITS = {
  bytes: 10 * MEGABYTE,
  /** What is read of a workbook, counted as it is unpacked. */
  unpackedBytes: 100 * MEGABYTE,
  /** Those that are not empty. */
  lines: 300_000,
  /** The empty ones before the last in each row count too. */
  cells: 4_000_000,
  /** In a heading row. */
  columns: 250,
  /** Reading stops when so many are found. */
  problems: 50,
} as const;

export interface FileSpot {
  /** Counted from 1. In JSON it is the number of the result. */
  readonly line: number;
  readonly text: string;
  /** Only in a workbook of several sheets. */
  readonly sheet?: string;
}

export type ProblemCode =
  | Doubt
  | 'missing-year'
  | 'repeated-sheet'
  | 'no-such-sheet'
  | 'no-such-column'
  | 'only-other-games'
  | 'unclear-matches'
  | 'unclear-won'
  | 'too-large'
  | 'unpacks-too-large'
  | 'too-many-results'
  | 'too-many-cells'
  | 'old-excel'
  | 'other-format'
  | 'damaged-workbook'
  | 'damaged-json'
  | 'damaged-page'
  | 'foreign-json'
  | 'backup'
  | 'later-version'
  | 'no-results'
  | 'bad-json-result'
  | 'open-quote'
  | 'unclear-line'
  | 'missing-date'
  | 'unreadable-date'
  | 'impossible-date'
  | 'impossible-year'
  | 'mixed-date-orders'
  | 'missing-winner'
  | 'unclear-winner'
  | 'markup'
  | 'title-or-result'
  | 'no-winner-column'
  | 'unclear-game'
  | 'no-player-names'
  | 'bad-total'
  | 'too-few-totals'
  | 'unknown-game'
  | 'unclear-bots'
  | 'long-name'
  | 'long-note'
  | 'too-many-players'
  | 'named-twice'
  | 'winner-did-not-play'
  | 'bad-details';

/** A reason to refuse the file. */
export interface FileProblem extends Partial<DamageFound> {
  readonly code: ProblemCode;
  readonly place?: FileSpot;
  /** The part that is at fault. */
  readonly value?: string;
  /** With a doubt: the number of the column in question, from 1. */
  readonly column?: number;
}

/** The reasons to leave out a row. An assumption with one of these codes counts rows. */
export const LEFT_OUT_CODES = [
  'other-games-skipped',
  'unplayed-skipped',
  'cancelled-skipped',
  'repeats-skipped',
  'tables-skipped',
  'summaries-skipped',
  'dated-lines-skipped',
  'lines-skipped',
] as const;
export type LeftOutCode = (typeof LEFT_OUT_CODES)[number];

export type AssumptionCode =
  | LeftOutCode
  | 'guessed-winner'
  | 'names-as-winners'
  | 'date-from-above'
  | 'carried-totals'
  | 'year-from-above'
  | 'year-only'
  | 'absent'
  | 'places'
  | 'row-per-player'
  | 'deals-summed'
  | 'running-totals'
  | 'day-first'
  | 'month-first'
  | 'two-digit-years'
  | 'serial-dates'
  | 'future-dates'
  | 'game'
  | 'winners-from-totals'
  | 'winner-against-totals'
  | 'comma-in-name'
  | 'similar-names'
  | 'longer-names'
  | 'remarks'
  | 'players'
  | 'tally'
  | 'reversed'
  | 'down-the-columns'
  | 'columns-ignored'
  | 'cells-ignored'
  | 'sheets-skipped';

/** Something that was decided for the user, who should be told. */
export interface Assumption {
  readonly code: AssumptionCode;
  /** How often it applied. */
  readonly count: number;
  /** The first few cases. */
  readonly examples: readonly string[];
  readonly game?: GameId;
}

const MOST_EXAMPLES = 6;
const LONGEST_QUOTE = 120;

function shorten(text: string): string {
  const start = text.trim().slice(0, LONGEST_QUOTE + 1);
  return start.length > LONGEST_QUOTE ? `${start.slice(0, -1).replace(/\p{Cs}$/u, '')}…` : start;
}

function placeAt({ line, text, sheet }: FileSpot): FileSpot {
  return { line, text: shorten(text), ...(sheet !== undefined && { sheet }) };
}

/** Ends the reading at once. */
export class FileRefusal extends Error {
  readonly problems: readonly FileProblem[];

  constructor(problems: readonly FileProblem[]) {
    super(problems[0]?.code);
    this.problems = problems;
  }
}

export function refuseFile(code: ProblemCode, value?: string): never {
  throw new FileRefusal([value === undefined ? { code } : { code, value: shorten(value) }]);
}

export function refuseAsDamaged({ damage, detail }: DamageFound): never {
  throw new FileRefusal([{ code: 'damaged-json', damage, detail: shorten(detail) }]);
}

export class Findings {
  readonly #problems: FileProblem[] = [];
  readonly #assumptions = new Map<string, Assumption & { count: number; examples: string[] }>();

  get assumptions(): Assumption[] {
    return [...this.#assumptions.values()];
  }

  #add(problem: FileProblem): void {
    if (this.#problems.push(problem) >= FILE_LIMITS.problems) this.refuseIfFaulty();
  }

  object(code: ProblemCode, spot: FileSpot, value = ''): void {
    this.#add({ code, place: placeAt(spot), value: shorten(value) });
  }

  objectToDamage(spot: FileSpot, { damage, detail }: DamageFound): void {
    this.#add({ code: 'bad-json-result', place: placeAt(spot), damage, detail: shorten(detail) });
  }

  objectToFile(code: ProblemCode, value: string): void {
    this.#add({ code, value: shorten(value) });
  }

  /** Asks once, however many tables have the heading. */
  ask({ doubt = 'unclear-column', title, place }: RoleColumn, head: FileSpot): void {
    const value = shorten(title) || String(place + 1);
    if (this.#problems.some((asked) => asked.code === doubt && asked.value === value)) return;
    this.#add({ code: doubt, place: placeAt(head), value, column: place + 1 });
  }

  leaveOut(code: LeftOutCode, example: string, rows: number): void {
    this.#note(code, rows, example);
  }

  assume(code: AssumptionCode, example?: string, game?: GameId): void {
    this.#note(code, 1, example, game);
  }

  #note(code: AssumptionCode, count: number, example?: string, game?: GameId): void {
    const key = `${code} ${game} ${example === undefined}`;
    const entry = this.#assumptions.get(key) ?? { code, count: 0, examples: [], game };
    this.#assumptions.set(key, entry);
    entry.count += count;
    const most = code === 'players' ? FILE_LIMITS.columns : MOST_EXAMPLES;
    if (example === undefined || entry.examples.length >= most) return;
    if (!entry.examples.includes(shorten(example))) entry.examples.push(shorten(example));
  }

  refuseIfFaulty(): void {
    if (this.#problems.length === 0) return;
    const sheets = [...new Set(this.#problems.map(({ place }) => place?.sheet))];
    const inOrder = this.#problems.toSorted(
      ({ place: a }, { place: b }) =>
        sheets.indexOf(a?.sheet) - sheets.indexOf(b?.sheet) || (a?.line ?? 0) - (b?.line ?? 0),
    );
    throw new FileRefusal(inOrder);
  }
}

/** Unicode sorts the accents on a letter in quadratic time, and no language has so many. */
const PILE_OF_ACCENTS = /[\p{M}\p{Cf}\p{Lm}]{100}/u;

export function refusePiledAccents(text: string): void {
  if (PILE_OF_ACCENTS.test(text)) refuseFile('other-format');
}

/** Counts the rows that are kept, and refuses too many. */
export class RowBudget {
  #lines = 0;
  #cells = 0;
  #characters = 0;

  spend(cells: number): void {
    if (++this.#lines > FILE_LIMITS.lines) refuseFile('too-many-cells');
    this.spendCells(cells);
  }

  spendCells(cells: number): void {
    this.#cells += cells;
    if (this.#cells > FILE_LIMITS.cells) refuseFile('too-many-cells');
  }

  /** A workbook stores a text once, however many cells show it. */
  spendText(text: string, times = 1): void {
    refusePiledAccents(text);
    this.#characters += text.length * times;
    if (this.#characters > FILE_LIMITS.unpackedBytes) refuseFile('unpacks-too-large');
  }
}

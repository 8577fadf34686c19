// Finds each row's date, which may lean on a year beside it or on the rows above.
import type { Row } from '../common/draft.ts';
import type { Findings } from '../common/findings.ts';
import { isDitto } from '../common/name-cells.ts';
import { type WrittenDate, wholeDate } from '../common/written-dates.ts';
import { totalOf } from '../lists/headings.ts';
import { isCaption, isDivider, isSumRow } from '../lists/prose.ts';
import { dateWithin, wholeYear, yearAlone, yearHeadedBy } from '../lists/years.ts';
import type { RoleTable } from '../roles/tables.ts';
import { cellAt, type Layout, scorePlaces } from './layout.ts';

export interface DatedRow {
  readonly row: Row;
  readonly date: WrittenDate;
}

/** Knows an unlabelled row of sums, means or wins, of the rows above or of the latest evening's. */
class ColumnSums {
  readonly #places: readonly number[];
  readonly #waiting: DatedRow[] = [];
  #all: number[] = [];
  #evening: number[] = [];
  #date = '';
  #count = 0;
  #rows = 0;

  constructor({ seats }: Layout) {
    this.#places = seats.flatMap(scorePlaces);
  }

  add(dated: DatedRow): void {
    this.#waiting.push(dated);
  }

  #scoresIn(row: Row): (number | null)[] {
    return this.#places.map((place) => totalOf(cellAt(row, place)));
  }

  #areMeansOrWins(scores: readonly (number | null)[]): boolean {
    const means = this.#all.map((sum) => sum / this.#rows);
    // Among few rows or small scores, a match could fit by chance.
    if (this.#rows < 3 || means.some((mean) => mean < 20)) return false;
    const areMeans = scores.every((score, at) => Math.abs((score ?? 0) - (means[at] ?? 0)) < 1);
    const wins = scores.reduce<number>((sum, score) => sum + (score ?? 0), 0);
    return areMeans || (wins === this.#rows && wins < 50);
  }

  areIn(row: Row): boolean {
    for (const { row: above, date } of this.#waiting.splice(0)) {
      if (date.text !== this.#date) [this.#evening, this.#count, this.#date] = [[], 0, date.text];
      const scores = this.#scoresIn(above);
      this.#all = scores.map((score, at) => (score ?? 0) + (this.#all[at] ?? 0));
      this.#evening = scores.map((score, at) => (score ?? 0) + (this.#evening[at] ?? 0));
      this.#count++;
      this.#rows++;
    }
    const scores = this.#scoresIn(row);
    const equals = (sums: readonly number[]): boolean =>
      scores.every((score, at) => score === null || score === sums[at]);
    if (scores.filter((score) => score !== null).length < 2) return false;
    return (
      this.#areMeansOrWins(scores) ||
      equals(this.#all) ||
      (this.#count > 1 && equals(this.#evening))
    );
  }
}

/** Gives the rows of a list their dates, and must see each of them, from the top. */
export function daterFor(
  layout: Layout,
  table: RoleTable,
  findings: Findings,
): (row: Row) => DatedRow | 'sum' | null {
  const sums = new ColumnSums(layout);
  const repeatable = [layout.game, ...layout.winners].filter((place) => place !== undefined);
  let { year } = table;
  let above: DatedRow | null = null;

  function dateAbove(row: Row, isMarked: boolean): WrittenDate | null {
    const isNext = above && row.line <= above.row.line + above.row.text.trim().split('\n').length;
    if (!above || !(isNext || isMarked || layout.isGathered)) return null;
    findings.assume('date-from-above', row.text);
    return above.date;
  }

  function dateOf(row: Row): WrittenDate | 'sum' | null {
    const cell = cellAt(row, layout.date);
    const yearCell = cellAt(row, layout.year);
    const ownYear = wholeYear(yearCell);
    const isNewYear = ownYear !== null && ownYear.year !== year?.year;
    year = ownYear ?? year;
    // An evening has many rows, which can share one date.
    const isSame = cell !== '' && cell === above?.date.text && !above.date.isYearOnly;
    const whole = isSame ? above?.date : wholeDate(cell, table.sheet.epoch);
    if (whole) return whole;
    const headed = yearHeadedBy(row);
    year = headed ?? year;
    if (headed || (yearCell && !ownYear && !isDitto(yearCell))) return null;
    if (cell && !isDitto(cell)) {
      const alone = wholeYear(cell);
      const date = alone ? yearAlone(alone) : year && dateWithin(cell, year);
      if (date && !alone && !ownYear) findings.assume('year-from-above', `${cell} → ${date.year}`);
      return date;
    }
    const outcome = layout.outcome.map((place) => cellAt(row, place)).filter(Boolean);
    const isNumbers = layout.seats.length > 0 && outcome.length > 0;
    const isRemark = !isNumbers && (isDivider(row) || outcome.some(isCaption));
    if (outcome.length === 0 || isSumRow(row) || (isRemark && !ownYear)) return null;
    if (isNewYear && year) return yearAlone(year);
    const isCounted = ownYear || cellAt(row, layout.deal) || layout.seats[0]?.won !== undefined;
    const isAlone = layout.seats[0]?.won !== undefined && outcome.some((it) => Number(it) > 1);
    if (!cell && (!isCounted || isAlone) && sums.areIn(row)) return 'sum';
    return layout.date === undefined ? year && yearAlone(year) : dateAbove(row, cell !== '');
  }

  /** A ditto mark repeats the cell above, and so does an empty game beside a repeated date. */
  function filledIn(row: Row, date: WrittenDate): Row {
    const written = cellAt(row, layout.date);
    const isRepeated = date === above?.date && !/\d/.test(written);
    let { cells } = row;
    for (const place of repeatable) {
      const isImplied = place === layout.game && isRepeated && !cellAt(row, place);
      if (!above || !(isImplied || isDitto(cells[place] ?? ''))) continue;
      const longer = Array.from(
        { length: Math.max(place + 1, cells.length) },
        (_, at) => cells[at],
      );
      cells = longer.with(place, above.row.cells[place]).map((cell) => cell ?? '');
    }
    return cells === row.cells ? row : { ...row, cells };
  }

  return (row) => {
    const date = dateOf(row);
    if (date === null || date === 'sum') return date;
    above = { row: filledIn(row, date), date };
    sums.add(above);
    return above;
  };
}

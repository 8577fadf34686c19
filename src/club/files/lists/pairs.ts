// Takes a line apart into its dates and the texts around them.
import { parseGameId } from '../../../games/list.ts';
import { LIMITS } from '../../result.ts';
import type { Row } from '../common/draft.ts';
import { refuseFile } from '../common/findings.ts';
import { isBlank } from '../common/name-cells.ts';
import {
  SHORT_WEEKDAY,
  splitAtDates,
  WEEKDAY,
  type WrittenDate,
  wholeDate,
} from '../common/written-dates.ts';

export interface PairedLine {
  readonly row: Row;
  readonly dates: readonly WrittenDate[];
  /** The cell of each date. */
  readonly columns: readonly number[];
  /** The texts before each date, and after the last. */
  readonly gaps: readonly (readonly string[])[];
  /** True if words stand before the first date, and not just a number or a bullet. */
  readonly hasLeadingName: boolean;
}

export interface Pair {
  readonly column: number;
  readonly date: WrittenDate;
  readonly texts: readonly string[];
}

const LEADING_MARKS = /^(?:[-–—:;,.|•*·)\]] ?){1,9}/u;
const TRAILING_MARKS = /(?: ?[-–—:;,|•·([]){1,9}$/u;
const LABEL =
  /^(?:vinder|vinner|winner)(?:e|s)?: ?|^(?:vundet af|vunnet av|won by) |^\d{1,6}[.)] (?=\p{L})/iu;
const BEFORE_DATE = new RegExp(
  String.raw`(?:^| )(?:${WEEKDAY},?(?: den| d\.?| the)?|den|d\.|dato:|date:)$`,
  'u',
);
const DAY_NAME = new RegExp(
  String.raw`^\(?${WEEKDAY}\)?(?: |$)|(?:^| )${WEEKDAY},?(?: den| d\.?| the)?$`,
  'iu',
);
const SHORT_DAY_NAME = new RegExp(String.raw`(?:^| )${SHORT_WEEKDAY}\.?,?(?: den| d\.)?$`, 'iu');

function tidy(text: string): string {
  const bare = text.replace(LEADING_MARKS, '').replace(LABEL, '').replace(DAY_NAME, '');
  return bare
    .replace(BEFORE_DATE, '')
    .replace(TRAILING_MARKS, '')
    .replace(LEADING_MARKS, '')
    .trim();
}

function piecesOf({ cells }: Row, epoch: number): (WrittenDate | string)[] {
  const pieces: (WrittenDate | string)[] = [];
  let dates = 0;
  for (const cell of cells) {
    for (const piece of cell ? splitAtDates(cell) : []) {
      pieces.push(piece);
      if (typeof piece !== 'string' && ++dates > LIMITS.results) refuseFile('too-many-results');
    }
  }
  if (dates > 0) return pieces;
  const numbered = pieces.length > 1 && wholeDate(String(pieces[0]), epoch);
  return numbered ? pieces.map((piece) => wholeDate(String(piece), epoch) ?? piece) : pieces;
}

/** "Tor 28-03-2004 Bo" names a weekday, but "Tor 28-03-2004" names a winner. */
function withoutShortWeekdays(gaps: string[][]): string[][] {
  const lead = gaps[0]?.at(-1) ?? '';
  if (lead.replace(SHORT_DAY_NAME, '') !== '' || lead === '' || gaps.at(-1)?.length === 0) {
    return gaps;
  }
  return gaps.map((texts, place) => {
    if (place === gaps.length - 1) return texts;
    return [...texts.slice(0, -1), texts.at(-1)?.replace(SHORT_DAY_NAME, '') ?? ''].filter(Boolean);
  });
}

function columnsOf({ cells }: Row, epoch: number): number[] {
  if (cells.length === 1) return [];
  const written = cells.flatMap((cell, place) =>
    [...splitAtDates(cell)].flatMap((piece) => (typeof piece === 'string' ? [] : place)),
  );
  if (written.length > 0) return written;
  return cells.flatMap((cell, place) => (wholeDate(cell, epoch) ? place : []));
}

export function lineOf(row: Row, epoch: number): PairedLine {
  const dates: WrittenDate[] = [];
  const written: string[][] = [[]];
  for (const piece of piecesOf(row, epoch)) {
    if (typeof piece === 'string') {
      const text = tidy(piece);
      if (!isBlank(text)) written.at(-1)?.push(text);
    } else {
      dates.push(piece);
      written.push([]);
    }
  }
  const gaps = withoutShortWeekdays(written);
  const hasLeadingName = gaps[0]?.some((text) => /\p{L}/u.test(text) && !parseGameId(text));
  const columns = columnsOf(row, epoch);
  return { row, dates, columns, gaps, hasLeadingName: Boolean(hasLeadingName) };
}

export function pairsOf({ dates, columns, gaps }: PairedLine, nameFirst: boolean): Pair[] {
  return dates.map((date, place) => {
    const texts = gaps[nameFirst ? place : place + 1] ?? [];
    const isOutermost = place === (nameFirst ? dates.length - 1 : 0);
    const beyond = isOutermost ? (gaps[nameFirst ? dates.length : 0] ?? []) : [];
    const column = columns[place] ?? 0;
    return { date, column, texts: beyond.length > 0 ? [...texts, ...beyond] : texts };
  });
}

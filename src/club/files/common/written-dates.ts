// Finds dates in text. What they mean is settled later, once the whole file is known.
import { formatDay } from '../../day.ts';

export interface WrittenDate {
  readonly text: string;
  readonly year: number;
  readonly month: number;
  readonly day: number;
  /** True for 03-04-2005, whose day and month may be the other way round. */
  readonly mayBeSwapped?: boolean;
  readonly hasShortYear?: boolean;
  readonly isSerial?: boolean;
  /** The month and the day are not known, and both are 1. */
  readonly isYearOnly?: boolean;
}

const MONTH_NAMES = [
  'january januar jan',
  'february februar febr feb',
  'march marts mars mar mrt',
  'april apr',
  'may maj mai',
  'june juni jun',
  'july juli jul',
  'august aug',
  'september sept sep',
  'october oktober oct okt',
  'november nov',
  'december desember dec des',
].map((names) => names.split(' '));
const MONTHS = new Map(
  MONTH_NAMES.flatMap((names, place) => names.map((name) => [name, place + 1] as const)),
);

export const MONTH = `(?:${[...MONTHS.keys()].join('|')})`;
export const WEEKDAY =
  '(?:(?:man|tirs|ons|tors|fre|lør|søn)dag|(?:mon|tues|wednes|thurs|fri|satur|sun)day)';
/** Some of these are names too, as Tor is. */
export const SHORT_WEEKDAY =
  '(?:man|tirs?|ons|tors?|fre|lør|søn|ma|ti|on|to|fr|lø|sø|mon|tues?|wed|thu(?:rs?)?|fri|sat|sun)';

// Every repetition is bounded, so a search takes time in step with the length of the text.
const MARK = ' ?[-./\u2010-\u2013] ?';
const GAP = '[-./, ]{0,3}';
const DAY = String.raw`(\d{1,2})(?:st|nd|rd|th)?`;
const YEAR = String.raw`['’]?(\d{4}|\d\d)`;
const FORMS = [
  String.raw`(\d{4})(?:${MARK}| )(\d{1,2}|${MONTH})(?:${MARK}| )(\d{1,2})`,
  String.raw`(\d{1,2})(?:${MARK}| (?=\d{1,2} \d{4}))(\d{1,2})(?:${MARK}| (?=\d{4}|['’])|(?<=/\d{1,2}) )${YEAR}`,
  `${DAY}${GAP}(?:of )?(${MONTH})${GAP}${YEAR}`,
  String.raw`(?<!\p{L})(${MONTH})${GAP}${DAY}[-/, ]{1,3}${YEAR}`,
];
const CLOCK = String.raw`\d{1,2}[:.]\d\d(?:[:.]\d\d(?:[.,]\d{1,9})?)?(?![-./]?\d(?!\d:?\d\d(?![-./\d])))`;
const ZONE = String.raw`(?: ?[ap]\.?m\.?(?!\p{L}))?(?:Z| (?:UTC|GMT|CES?T))?(?: ?[+-]\d\d:?\d\d)?`;
const TIME = String.raw`(?:T|,? (?:kl\.? ?|at )?)${CLOCK}${ZONE}|,? kl\.? ?\d{1,2}(?!\d)`;
const DATE = String.raw`(?:${FORMS.join('|')})(?![-./:]?\d)(?:${TIME})?`;

const ANY_DATE = new RegExp(DATE, 'giu');
const DAY_NAME = String.raw`\(?(?:${WEEKDAY}|${SHORT_WEEKDAY})\.?\)?`;
const WHOLE_DATE = new RegExp(
  String.raw`^["']?(?:${DAY_NAME},? )?(?:(?:den|d\.?|the) ?)?${DATE}(?:,? ${DAY_NAME})?[."']?$`,
  'iu',
);
const LONGEST_DATE = 100;

/** What is left of a date that was mistyped or cut short. */
export const DATE_FRAGMENT = /\d[-./]\d|\d\.? ?\p{L}{3,9}\.? \d{4}/u;

function singleSpaced(text: string): string {
  return text
    .replace(/[\u00ad\u200b\u200e\u200f\ufeff]/g, '')
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim();
}

function dateOf(text: string, year = '', month = '', day = ''): WrittenDate {
  return {
    text,
    year: Number(year),
    month: MONTHS.get(month.toLowerCase()) ?? Number(month),
    day: Number(day),
    hasShortYear: year.length === 2,
  };
}

function fromMatch(match: RegExpMatchArray): WrittenDate {
  const [text] = match;
  if (match[1]) return dateOf(text, match[1], match[2], match[3]);
  if (match[4]) return { ...dateOf(text, match[6], match[5], match[4]), mayBeSwapped: true };
  if (match[7]) return dateOf(text, match[9], match[8], match[7]);
  return dateOf(text, match[12], match[10], match[11]);
}

export function hasDate(text: string): boolean {
  return /\d/.test(text) && singleSpaced(text).search(ANY_DATE) >= 0;
}

/** Unlike `matchAll`, this does not copy the long pattern for every text. */
function dateFrom(start: number, text: string): RegExpExecArray | null {
  ANY_DATE.lastIndex = start;
  return ANY_DATE.exec(text);
}

/** The dates of a text, and the pieces of text before, between and after them. */
export function* splitAtDates(written: string): Generator<WrittenDate | string> {
  const text = singleSpaced(written);
  let end = 0;
  let searched = 0;
  for (let match = dateFrom(0, text); match; match = dateFrom(searched, text)) {
    const before = text.slice(end, match.index);
    searched = match.index + match[0].length;
    // 128-03-2004 is a slip, whereas a name such as R2D2 may run into the next date.
    if (/\d/.test(before.slice(-1)) && !/\p{L}/u.test(before.slice(-20))) continue;
    if (before.trim()) yield before.trim();
    yield fromMatch(match);
    end = searched;
  }
  if (end < text.length) yield text.slice(end).trim();
}

/** The day from which a spreadsheet counts. */
export const EPOCH_1900 = Date.UTC(1899, 11, 30);
export const EPOCH_1904 = Date.UTC(1904, 0, 1);
const SECONDS_A_DAY = 86_400;

export function isoOfSerial(serial: number, epoch: number): string {
  const moment = new Date(epoch + Math.round(serial * SECONDS_A_DAY) * 1000);
  return formatDay(moment.getUTCFullYear(), moment.getUTCMonth() + 1, moment.getUTCDate());
}

function digitsOnlyDate(text: string, epoch: number): WrittenDate | null {
  if (/^\d{5}([.,]\d+)?$/.test(text)) {
    const iso = isoOfSerial(Number(text.replace(',', '.')), epoch);
    return { ...dateOf(text, ...iso.split('-')), isSerial: true };
  }
  const yearFirst = /^(19\d\d|2[01]\d\d)(0\d|1[0-2])(\d\d)$/.exec(text);
  if (yearFirst) return dateOf(text, yearFirst[1], yearFirst[2], yearFirst[3]);
  const yearLast = /^(\d\d)(\d\d)(\d\d|\d{4})$/.exec(text);
  return yearLast && { ...dateOf(text, yearLast[3], yearLast[2], yearLast[1]), mayBeSwapped: true };
}

/** Reads a cell that should hold a date and nothing else, so a bare number may be one. */
export function wholeDate(cell: string, epoch = EPOCH_1900): WrittenDate | null {
  const text = singleSpaced(cell);
  if (text.length > LONGEST_DATE) return null;
  const match = WHOLE_DATE.exec(text);
  return match ? fromMatch(match) : digitsOnlyDate(text, epoch);
}

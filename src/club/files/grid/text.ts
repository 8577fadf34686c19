// Turns text into rows of cells, whatever separates them.
import Papa from 'papaparse';
import type { Row } from '../common/draft.ts';
import { FILE_LIMITS, type Findings, RowBudget } from '../common/findings.ts';
import { unguardFormula } from '../common/formulas.ts';
import { hasDate, splitAtDates, wholeDate } from '../common/written-dates.ts';
import { headingOf, totalOf } from '../lists/headings.ts';

const SEPARATORS = ['\t', ';', '|', ','];
const SAMPLE_LINES = 400;
const SAMPLE_WIDTH = 2000;
/** Its separator is known, though it may have dates only in its notes. */
const OWN_EXPORT = /^Dat[eo];(?:Winner;Game|Vin[dn]er;Kortspill?)[;\n]/;

type Split = (line: string) => string[];
type Visit = (cells: string[], line: number, text: string) => void;

function* linesOf(text: string): Generator<[line: number, text: string]> {
  let start = 0;
  for (let line = 1; start < text.length; line++) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    if (end > start) yield [line, text.slice(start, end)];
    start = end + 1;
  }
}

/** The first lines that hold a date, or failing that the first lines. */
function sampleOf(text: string): string[] {
  const dated: string[] = [];
  const others: string[] = [];
  for (const [number, whole] of linesOf(text)) {
    const line = whole.slice(0, SAMPLE_WIDTH);
    if (hasDate(line) || /(?<!\d)\d{5,8}(?!\d)/.test(line)) dated.push(line);
    else if (others.length < SAMPLE_LINES) others.push(line);
    if (dated.length >= SAMPLE_LINES || number > FILE_LIMITS.lines) break;
  }
  return dated.length > 0 ? dated : others;
}

function hasDateCell(line: string, separator: string): boolean {
  const cells = Papa.parse<string[]>(line, { delimiter: separator }).data[0] ?? [];
  return cells.length > 1 && mendDates(cells, separator).some((cell) => wholeDate(cell));
}

/** The separator that most often leaves a date in a cell of its own. */
function separatorOf(sample: readonly string[]): string | null {
  const counts = SEPARATORS.map(
    (separator) =>
      sample.filter((line) => line.includes(separator) && hasDateCell(line, separator)).length,
  );
  const best = Math.max(...counts);
  if (best >= sample.length / 3 && best > 0) return SEPARATORS[counts.indexOf(best)] ?? null;
  const isEverywhere = (separator: string): boolean =>
    sample.every((line) => line.includes(separator));
  return SEPARATORS.slice(0, -1).find(isEverywhere) ?? null;
}

/** For a table without whole dates: the separator of its headings, if most lines have it. */
function separatorOfHeadings(text: string): string | null {
  const lines = text.split('\n', SAMPLE_LINES).filter((line) => line.trim());
  const isHeading = (cell: string): boolean => headingOf(cell).role !== null;
  if (lines.some((line) => hasDate(line.slice(0, SAMPLE_WIDTH)))) return null;
  const fits = (separator: string): boolean => {
    const split = lines.filter((line) => line.includes(separator));
    const rows = split.map((line) => line.slice(0, SAMPLE_WIDTH).split(separator));
    const isProse = separator === ',' && split.some((line) => line.includes(', '));
    const isRegular = !isProse && rows.every((cells) => cells.length === rows[0]?.length);
    return split.length > lines.length / 2 && (isRegular || rows[0]?.some(isHeading) === true);
  };
  return SEPARATORS.find(fits) ?? null;
}

/** A quotation mark alone at the start of a line is a ditto mark, if the text has no others. */
function withSafeDittos(text: string): string {
  const marked = text.replace(/^"(?=[\t;,| ])/gm, '〃');
  return marked.includes('"') ? text : marked;
}

/** Joins what the commas of an unquoted "Sunday, March 28, 2004" have parted. */
function mendDates(cells: string[], separator: string): string[] {
  if (separator !== ',' || !cells.some((cell) => cell.startsWith(' '))) return cells;
  const mended: string[] = [];
  for (const cell of cells) {
    const joined = `${mended.at(-1)},${cell}`;
    const isYear = /^ \d{2,4}(?!\d)/.test(cell) && /\p{L}/u.test(mended.at(-1) ?? '');
    if (isYear && wholeDate(joined)) mended[mended.length - 1] = joined;
    else mended.push(cell);
    const [weekday = '', date = ''] = mended.slice(-2);
    const isWeekday = /^\p{L}+da[gy]$/u.test(weekday) && date.startsWith(' ');
    if (isWeekday && wholeDate(`${weekday},${date}`)) mended.splice(-2, 2, `${weekday},${date}`);
  }
  return mended;
}

function splitAtGaps(line: string): string[] {
  return line.trim().split(/\s{2,}/);
}

function splitTotals(line: string): string[] {
  if (!hasDate(line)) {
    return splitAtGaps(line).length > 2 ? splitAtGaps(line) : line.trim().split(/\s+/);
  }
  return [...splitAtDates(line)].flatMap((piece) =>
    typeof piece === 'string' ? piece.split(' ') : piece.text,
  );
}

/** For text in which only spaces part the columns. */
function splitterFor(text: string, sample: readonly string[]): Split {
  const hasTotals = (line: string): boolean =>
    splitTotals(line).filter((cell) => totalOf(cell) !== null).length > 2;
  if (sample.filter(hasTotals).length > sample.length / 2) return splitTotals;
  const isAligned = text
    .slice(0, SAMPLE_WIDTH)
    .split('\n')
    .some((line) => {
      const roles = splitAtGaps(line).map((cell) => headingOf(cell).role);
      return roles.length > 2 && roles.filter((role) => role === 'date').length === 1;
    });
  return isAligned ? splitAtGaps : (line) => line.split(/[\t;|]/);
}

/** False if the quotation marks do not pair up, in which case the visits are worthless. */
function visitQuoted(text: string, delimiter: string, visit: Visit): boolean {
  let start = 0;
  let line = 1;
  let isSound = true;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    fastMode: false,
    step({ data, errors, meta }, parser): void {
      isSound &&= errors.length === 0;
      if (!isSound) {
        parser.abort();
        return;
      }
      const written = text.slice(start, meta.cursor);
      visit(mendDates(data, delimiter), line, written);
      for (let at = written.indexOf('\n'); at >= 0; at = written.indexOf('\n', at + 1)) line++;
      start = meta.cursor;
    },
  });
  return isSound;
}

function collect(read: (visit: Visit) => boolean): Row[] | null {
  const rows: Row[] = [];
  const budget = new RowBudget();
  const isSound = read((cells, line, text) => {
    if (!cells.some((cell) => /\S/.test(cell))) return;
    budget.spend(cells.length);
    rows.push({ line, text, cells: cells.map(unguardFormula) });
  });
  return isSound ? rows : null;
}

function rowsByLine(text: string, split: (line: string, number: number) => string[]): Row[] {
  const rows = collect((visit) => {
    for (const [number, line] of linesOf(text)) visit(split(line, number), number, line);
    return true;
  });
  return rows ?? [];
}

export function rowsOfText(written: string, findings: Findings): Row[] {
  const plain = written
    .replace(/\r\n?/g, '\n')
    .replace(/^\ufeff+/, '')
    .replace(/\cZ$/, '');
  const declared = /^"?sep=(.)"?[;,\t]*(?=\n)/i.exec(plain);
  const text = withSafeDittos(plain.slice(declared?.[0].length));
  const sample = sampleOf(text);
  const stated = OWN_EXPORT.test(text) ? ';' : declared?.[1];
  const delimiter = stated ?? separatorOf(sample) ?? separatorOfHeadings(text);
  if (!delimiter) return rowsByLine(text, splitterFor(text, sample));

  // With a stray quotation mark about, no cell may run on past its line and swallow others.
  return (
    collect((visit) => visitQuoted(text, delimiter, visit)) ??
    rowsByLine(text, (line, number) => {
      if (!line.includes('"')) return mendDates(line.split(delimiter), delimiter);
      const { data, errors } = Papa.parse<string[]>(line, { delimiter, newline: '\n' });
      const isOpen = line.split('"').length % 2 === 0;
      if (isOpen && errors.length > 0 && hasDate(line)) {
        findings.object('open-quote', { line: number, text: line });
      }
      return errors.length > 0 ? line.split(delimiter) : (data[0] ?? []);
    })
  );
}

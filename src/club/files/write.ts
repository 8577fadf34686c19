import Papa from 'papaparse';
import { gameName } from '../../games/list.ts';
import type { Language } from '../../words/language.ts';
import { yearOf } from '../day.ts';
import type { MatchResult } from '../result.ts';
import { guardFormula } from './common/formulas.ts';
import { joinNames } from './common/name-cells.ts';
import { type ClubFile, writeJson } from './json.ts';
import { FILE_TEXTS } from './text/all.ts';
import { type Cell, type ColumnStyle, writeWorkbook } from './xlsx/write.ts';

export const FILE_FORMATS = ['csv', 'xlsx', 'json'] as const;
export type FileFormat = (typeof FILE_FORMATS)[number];

interface Field extends ColumnStyle {
  of(result: MatchResult): Cell;
}

function jsonOf(value: object | undefined): string | undefined {
  return value && JSON.stringify(value);
}

function dateCell({ date, yearOnly }: MatchResult): Cell {
  return yearOnly ? yearOf(date) : date;
}

/** The columns that hold anything. Players come in pairs with their points, to keep their order. */
function fieldsFor(results: readonly MatchResult[], language: Language): Field[] {
  const { headings, yes } = FILE_TEXTS[language];
  const seats = results.reduce((most, { players = [] }) => Math.max(most, players.length), 0);
  const seatFields = Array.from({ length: seats }, (_, seat): Field[] => [
    { title: `${headings.player} ${seat + 1}`, width: 14, of: ({ players }) => players?.[seat] },
    { title: `${headings.points} ${seat + 1}`, width: 9, of: ({ totals }) => totals?.[seat] },
  ]);
  const optional: Field[] = [
    ...seatFields.flat(),
    { title: headings.note, width: 30, of: ({ note }) => note },
    { title: headings.bots, width: 14, of: ({ withBots }) => withBots && yes },
    { title: headings.deals, width: 12, of: ({ deals }) => jsonOf(deals) },
    { title: headings.rules, width: 12, of: ({ rules }) => jsonOf(rules) },
  ];
  return [
    { title: headings.date, width: 12, isDate: true, of: dateCell },
    { title: headings.winner, width: 22, of: ({ winners }) => joinNames(winners) },
    { title: headings.game, width: 12, of: ({ game }) => gameName(game, language) },
    ...optional.filter((field) => results.some((result) => field.of(result) !== undefined)),
  ];
}

/** Danish Excel wants semicolons, and a byte-order mark to know that the text is UTF-8. */
function writeCsv(columns: readonly ColumnStyle[], rows: readonly Cell[][]): string {
  const guarded = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? guardFormula(cell) : cell)),
  );
  const table = [columns.map(({ title }) => title), ...guarded];
  // A spreadsheet that splits at commas or tabs must not find a formula after one.
  const quotes = (cell: unknown): boolean => typeof cell === 'string' && /[,\t]/.test(cell);
  return `\ufeff${Papa.unparse(table, { delimiter: ';', newline: '\r\n', quotes })}\r\n`;
}

export function writeClubFile(
  club: ClubFile,
  format: FileFormat,
  language: Language,
): Uint8Array<ArrayBuffer> {
  if (format === 'json') return new TextEncoder().encode(writeJson(club));
  const fields = fieldsFor(club.results, language);
  const rows = club.results.map((result) => fields.map((field) => field.of(result)));
  if (format === 'csv') return new TextEncoder().encode(writeCsv(fields, rows));
  return writeWorkbook(FILE_TEXTS[language].headings.sheet, fields, rows);
}

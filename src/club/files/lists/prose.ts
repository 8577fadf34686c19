// Tells titles, sums and remarks from results that are badly written.
import { parseGameId } from '../../../games/list.ts';
import type { Row } from '../draft.ts';
import { MONTH } from '../written-dates.ts';

function anyWordOf(words: string): string {
  return String.raw`(?<!\p{L})(?:${words.replaceAll(', ', '|')})(?!\p{L})`;
}

const CAPTION = new RegExp(
  anyWordOf(
    'updated?, opdateret, oppdatert, ajourført, ændret, endret, modified, revised, rettet, ' +
      'printed, udskrevet, utskrevet, exported, eksporteret, eksportert, generated, created, ' +
      'oprettet, opprettet, stiftet, founded, as of, pr(?=\\.), since, siden, status, results, ' +
      'resultater, report, rapport, statistik, statistikk, copyright, næste, neste, next',
  ),
  'iu',
);
const SUM = new RegExp(
  `^${anyWordOf(
    'sum, summer, totals?, totalt, subtotal, grand total, i alt, ialt, til sammen, tilsammen, ' +
      'samlet, average, mean, gennemsnit, gjennomsnitt, snitt?, wins, sejre, seire, antall?, count',
  )}`,
  'iu',
);
const PERIOD_WORD = new RegExp(
  anyWordOf(`${MONTH}, år, year, sæson, sesong, season, side, page, af, av, of`),
  'giu',
);
const LONGEST_NAME_IN_WORDS = 5;

export function firstCellOf({ cells }: Row): string {
  return cells.find((cell) => cell.trim())?.trim() ?? '';
}

/** True of "Updated 12-01-2025". */
export function isCaption(text: string): boolean {
  return CAPTION.test(text);
}

export function isSumRow(row: Row): boolean {
  return SUM.test(firstCellOf(row));
}

export function isSentence(text: string): boolean {
  return text.split(' ', LONGEST_NAME_IN_WORDS + 1).length > LONGEST_NAME_IN_WORDS;
}

/** True of "2005", "Sæson 2004/05", "Sprøyte" and a ruled line. */
export function isDivider(row: Row): boolean {
  const text = row.cells.join(' ').trim();
  if (parseGameId(text)) return true;
  const rest = text.replace(/\d{4}(?:[-/–]\d{2,4})?/, '');
  if (/\d[-./]\d/.test(rest)) return false;
  // Without a number, Maj and Jan are more likely people than months.
  return !/\p{L}/u.test(/\d/.test(text) ? rest.replace(PERIOD_WORD, '') : rest);
}

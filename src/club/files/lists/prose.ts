// Tells titles, sums and remarks from results that are badly written.
import { type GameId, parseGameId } from '../../../games/list.ts';
import type { Row } from '../common/draft.ts';
import { MONTH } from '../common/written-dates.ts';

function anyWordOf(words: string): string {
  return String.raw`(?<!\p{L})(?:${words.replaceAll(', ', '|')})(?!\p{L})`;
}

const CAPTION = new RegExp(
  anyWordOf(
    'updated?, opdateret, oppdatert, ajourført, ændret, endret, modified, revised, rettet, ' +
      'printed, udskrevet, utskrevet, exported, eksporteret, eksportert, generated, created, ' +
      'oprettet, opprettet, stiftet, founded, as of, pr(?=\\.), since, siden, status, results, ' +
      'resultater, report, rapport, statistik, statistikk, copyright, næste, neste, next, ' +
      'velkommen, welcome',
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
const TITLE_WORD = new RegExp(
  anyWordOf('results, resultater, winners, vindere, vinnere, kampe, kamper, matches, i, in, fra'),
  'giu',
);
const COMPOUND_END = /(?:resultater|klubben|klubb?|turnering(?:en)?|liste[nr]?|kampe|kamper)$/iu;

/** "28-03 Bo", "28. marst 2004 Bo" and "28032004 Bo". */
export const BROKEN_DATE =
  /^(?:\d{1,4}[-./]\d{1,2}(?!\d)|[0-3]?\d\.? ?\p{L}{3,9}\.? \d{4}|\d{6,8} ?\p{L})/u;
/** Stands for the date above. */
export const DITTO =
  /^(?:do\.?|ditto|samme(?: dag| dato)?|same(?: day| date)?|-?["”»〃]-?|-(?:ii|\|\|)-)(?: |$)/iu;

function gameOf(word: string): GameId | null {
  return parseGameId(word.replace(COMPOUND_END, ''));
}

/** The games that a text mentions, also in a compound word. */
export function gamesIn(text: string): GameId[] {
  return [...new Set(text.split(/[^\p{L}\p{M}]+/u, 50).flatMap((word) => gameOf(word) ?? []))];
}

export function firstCellOf({ cells }: Row): string {
  return cells.find((cell) => cell.trim())?.trim() ?? '';
}

/** True of "Updated 12-01-2025". */
export function isCaption(text: string): boolean {
  return CAPTION.test(text);
}

export function saysSum(cell: string): boolean {
  return SUM.test(cell.trim());
}

export function isSumRow(row: Row): boolean {
  return saysSum(firstCellOf(row));
}

/** True of "2005", "Sæson 2004/05", a game with a year, and a ruled line. */
export function isDivider(row: Row): boolean {
  const written = row.cells.join(' ').trim();
  const gameless = written.replace(/[\p{L}\p{M}]+/gu, (word) => (gameOf(word) ? '' : word));
  const text = gameless === written ? written : gameless.replace(TITLE_WORD, '');
  const rest = text.replace(/\d{4}(?:[-/–]\d{2,4})?/, '');
  if (/\d[-./]\d/.test(rest)) return false;
  // Without a number, Maj and Jan are more likely people than months.
  return !/\p{L}/u.test(/\d/.test(text) ? rest.replace(PERIOD_WORD, '') : rest);
}

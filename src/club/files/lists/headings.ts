// The words that head columns, in Danish, Norwegian and English.
import { nameKey } from '../../names.ts';

const WORDS = {
  date: 'date, dates, dato, datoer, spilledato, spilledag, kampdato, date played, match date, game date, played on',
  winner:
    'winner, winners, won by, vinder, vindere, vinderen, vundet af, vinner, vinnere, vinneren, vunnet av, hvem vandt, hvem vant, who won, winner name',
  /** The winner, unless another column is. With a number after it, one of those who played. */
  player: 'player, name, player name, spiller, navn, spillernavn',
  players: 'players, spillere, deltagere, deltakere',
  points: 'points, point, poeng, score, pts',
  game: 'game, card game, spil, spill, kortspil, kortspill',
  note: 'note, notes, noter, notat, notater, comment, comments, kommentar, kommentarer, bemærkning, bemærkninger, merknad, merknader, remark, remarks',
  deals: 'deals, runder, enkeltspill',
  rules: 'rules, regler',
  /** Never a player, though numbers may stand below. */
  other:
    '#, nr, no, id, index, number, nummer, match, kamp, parti, round, rounds, runde, omgang, year, år, month, måned, week, uge, uke, day, dag, season, sæson, sesong, time, tid, kl, place, sted, table, bord, sum, total, totalt, i alt, ialt, kontrol, kontroll, check, min, average, gennemsnit, gjennomsnitt, count, antal, antall, pct, %, procent, prosent, percent, wins, sejre, seire',
} as const;

export type Role = keyof typeof WORDS;

export interface Heading {
  readonly title: string;
  /** Null for a word that is not known, such as a player's name. */
  readonly role: Role | null;
  /** The 2 of "Player 2". */
  readonly number: number | null;
}

const ROLES = new Map(
  Object.entries(WORDS).flatMap(([role, words]) =>
    words.split(', ').map((word) => [word, role as Role] as const),
  ),
);
const LONGEST_HEADING = 60;

export function headingOf(cell: string): Heading {
  const title = cell.trim();
  if (title.length > LONGEST_HEADING) return { title, role: null, number: null };
  const key = nameKey(title)
    .replace(/\(.*\)|[:.?*"]/g, '')
    .replace(/[_-]/g, ' ')
    .trim();
  const [, word = '', number] = /^(.*?) ?(\d{1,2})?$/.exec(key) ?? [];
  return { title, role: ROLES.get(word) ?? null, number: number ? Number(number) : null };
}

/** True of "Dato Spiller Dato Spiller", with nothing but spaces between the columns. */
export function isRunOfHeadings(text: string): boolean {
  const roles = text
    .trim()
    .split(/\s+/, 20)
    .map((word) => headingOf(word).role);
  return roles.length > 1 && roles.includes('date') && !roles.includes(null);
}

const IN_POWERS_OF_TEN = /^-?\d(?:[.,]\d{1,15})?e[-+]\d\d?$/i;

/** A whole number, with any usual minus sign. */
export function totalOf(cell: string): number | null {
  if (IN_POWERS_OF_TEN.test(cell)) {
    const value = Number(cell.replace(',', '.'));
    return Number.isInteger(value) ? value : null;
  }
  const parts = /^'?([-+−–÷]?) ?(\d{1,3}(?:[., ]\d{3})|\d{1,9})(?:[.,]0{1,2})?$/.exec(cell.trim());
  if (!parts) return null;
  const size = Number(parts[2]?.replace(/\D/, ''));
  return parts[1] && parts[1] !== '+' ? 0 - size : size;
}

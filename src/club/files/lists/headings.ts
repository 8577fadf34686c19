// The words that head columns, in Danish, Norwegian and English.
import { nameKey } from '../../../input/names.ts';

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
  bots: 'with bots, med robotter, med roboter',
  /** Never a player, though numbers may stand below. */
  other:
    '#, nr, no, id, index, number, nummer, match, kamp, parti, round, rounds, runde, omgang, year, år, month, måned, week, uge, uke, day, dag, season, sæson, sesong, time, tid, kl, place, sted, table, bord, sum, total, totalt, i alt, ialt, kontrol, kontroll, check, min, average, gennemsnit, gjennomsnitt, count, antal, antall, pct, %, procent, prosent, percent, wins, sejre, seire, årstal, årstall, hand, hands, hænder, hender, giv, omgange, omganger, kampe, kamper, matches, games, partier, minutter, minutes, varighed, varighet, duration, klokken, klokka, ugedag, ukedag, weekday, placering, plassering, plads, plass, position, rank, difference, forskel, differanse, snit, snitt, samlet, sammenlagt, totals, indsats, innsats, pulje, kr',
} as const;

export type Role = keyof typeof WORDS;

export interface Heading {
  readonly title: string;
  /** Null for a word that is not known, such as a player's name. */
  readonly role: Role | null;
  /** The 2 of "Player 2". */
  readonly number: number | null;
}

export interface Column extends Heading {
  readonly place: number;
}

const ROLES = new Map(
  Object.entries(WORDS).flatMap(([role, words]) =>
    words.split(', ').map((word) => [word, role as Role] as const),
  ),
);
const LONGEST_HEADING = 60;
const FILLERS = new Set(
  'of af av i in per pr alt all alle played spillet spillede spilt spilte'.split(' '),
);
/** "Antal øl", "Number of hands", "Løbenr" and "Pointsum". */
const COUNTS =
  /^(?:antall?|number|no of|sum af|sum av|sum of) |.(?:nr|nummer|antall?)$| (?:no|id|number|count)$|(?:point|poeng|total)sum$/u;

function roleByWords(key: string): Role | null {
  const words = key.split(/[ /]+/);
  const isKnown = (word: string): boolean => ROLES.has(word) || FILLERS.has(word);
  return COUNTS.test(key) || (words.length > 1 && words.every(isKnown)) ? 'other' : null;
}

/** True of heading words that are also names or initials. */
export function mayBeName(title: string): boolean {
  return /^(?:dag|day|no|kl|min)$/i.test(title) || /^(?:NR|ID|KR)$/.test(title);
}

export function countsWins(cell: string): boolean {
  return /^\s*(?:antall? |number of |total )?(?:sejre|seire|wins|pct|%|pro[cs]ent|percent)\.?\s*$/i.test(
    cell,
  );
}

export function headingOf(cell: string): Heading {
  const title = cell.trim();
  if (title.length > LONGEST_HEADING) return { title, role: null, number: null };
  const key = nameKey(title)
    .replace(/\(.*\)|[:.?*"]/g, '')
    .replace(/[_-]/g, ' ')
    .trim();
  const [, word = '', number] = /^(.*?) ?(\d{1,2})?$/.exec(key) ?? [];
  return {
    title,
    role: ROLES.get(word) ?? roleByWords(word),
    number: number ? Number(number) : null,
  };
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

// The words that head columns, in Danish, Norwegian and English.
import { nameKey } from '../../../input/names.ts';
import type { ColumnRole } from '../common/roles.ts';

const WORDS = {
  date: 'date, dates, datum, dato, datoer, spilledato, spilledag, kampdato, date played, match date, game date, played on, play date, playdate',
  winner:
    'winner, winners, won by, vinder, vindere, vinderen, vundet af, vinner, vinnere, vinneren, vunnet av, hvem vandt, hvem vant, who won, winner name, champion, champions, mester, mestre, klubmester, klubbmester, sejrherre, seierherre, vinnare',
  /** The winner, unless another column is. With a number after it, one of those who played. */
  player:
    'player, name, player name, spiller, spelare, navn, namn, spillernavn, deltager, deltaker, participant',
  players: 'players, spillere, deltagere, deltakere',
  points:
    'points, point, poeng, poäng, score, pts, strafpoint, minuspoint, straffepoeng, minuspoeng, penalty points',
  game: 'game, card game, spil, spill, kortspil, kortspill',
  note: 'note, notes, noter, notat, notater, comment, comments, kommentar, kommentarer, bemærkning, bemærkninger, merknad, merknader, remark, remarks',
  deals: 'deals, runder, enkeltspill',
  rules: 'rules, regler',
  bots: 'with bots, med robotter, med roboter',
  year: 'year, år, årstal, årstall, aar, season, sæson, sesong',
  match:
    '#, nr, no, id, number, nummer, match, kamp, parti, match no, match nr, match id, match number, game no, game id, game number, kamp nr, kampnr, kampnummer, parti nr, partinr, spil nr, spilnr, spill nr, spillnr',
  table: 'table, bord',
  deal: 'deal, deal no, deal nr, deal number, hand, hand no, hand number, hånd, giv, giv nr, givnr, givning, gi, utdeling',
  /** A deal, or one of an evening's matches. */
  round: 'round, round no, runde, runde nr, omgang, omg',
  total:
    'total, totalt, totals, sum, i alt, ialt, samlet, sammenlagt, running, running total, total points, final score, slutpoint, sluttpoeng, poengsum, pointsum, løbende, løpende, stilling, result, resultat',
  place: 'place, placing, placering, plassering, plads, plass, position, rank, finish',
  won: 'won, win, vandt, vant, vundet, vunnet, sejr, seier, is winner',
  /** People and dates that a club keeps beside its results. */
  aside:
    'loser, losers, lost, last, last place, taber, tabere, taberen, tabte, taper, tapere, taperen, tapte, förlorare, sidst, sidste, sist, siste, sidsteplads, sisteplass, sidste plads, siste plass, jumbo, sorteper, svarteper, wooden spoon, host, hosts, hostess, hosted by, vært, værter, værtinde, vert, verter, vertinne, vertskap, hos, sted, hvor, where, venue, location, arrangør, organiser, organizer, dealer, giver, kortgiver, scorer, referent, driver, chauffør, sjåfør, cake, kage, kake, food, mad, mat, absent, afbud, fravær, forfall, guest, gæst, gjest, birthday, birthdays, born, date of birth, birth date, dob, fødselsdag, fødselsdage, fødselsdager, fødselsdato, født, bursdag, bursdager, joined, member since, indmeldt, innmeldt, medlem siden, members, medlemmer, paid, betalt, kontingent',
  /** Never a player, though numbers may stand below. */
  other:
    'index, rounds, month, måned, week, uge, uke, day, dag, time, tid, kl, kontrol, kontroll, check, min, average, gennemsnit, gjennomsnitt, count, antal, antall, pct, %, procent, prosent, percent, wins, sejre, seire, hands, hænder, hender, omgange, omganger, kampe, kamper, matches, games, partier, minutter, minutes, varighed, varighet, duration, klokken, klokka, ugedag, ukedag, weekday, difference, forskel, differanse, snit, snitt, indsats, innsats, pulje, puljen, kr, kroner, kasse, kassen, kassa, klubkassen, klubbkassa, kitty, pot, pott, potten, stake, stakes, bøde, bøder, bøter, fine, fines',
} as const;

export type HeadingKind = keyof typeof WORDS;

export interface Heading {
  readonly title: string;
  /** Null for a word that is not known, such as a player's name. */
  readonly role: HeadingKind | null;
  /** The 2 of "Player 2". */
  readonly number: number | null;
}

export interface Column extends Heading {
  readonly place: number;
  /** What the user says that it is. */
  readonly answer?: ColumnRole;
}

const ROLES = new Map(
  Object.entries(WORDS).flatMap(([role, words]) =>
    words.split(', ').map((word) => [word, role as HeadingKind] as const),
  ),
);
const LONGEST_HEADING = 60;
const FILLERS = new Set(
  'of af av i in per pr alt all alle played spillet spillede spilt spilte'.split(' '),
);
/** "Antal øl", "Number of hands", "Løbenr" and "Pointsum". */
const COUNTS =
  /^(?:antall?|number|no of|sum af|sum av|sum of) |.(?:nr|nummer|antall?)$| (?:no|id|number|count)$|(?:point|poeng|total)sum$|.kass[ae]n?$/u;
/** These make a longer heading one of losers or hosts, as in "Who lost". */
const OF_OTHERS = /^(?:losers?|lost|ta[bp]ere?n?|ta[bp]te|jumbo|hosts?|vært|vert)$/u;

/** True of "Vinder 1. spil" and "Game 2 winner". */
export function namesOneMatchsWinner(title: string): boolean {
  const parts = [/winner|vin[dn]er/i, /spil|kamp|parti|runde|game|match|round/i, /\d/];
  return parts.every((part) => part.test(title));
}

function roleByWords(key: string): HeadingKind | null {
  const words = key.split(/[ /]+/);
  const namesWinner = words.some((word) => ['winner', 'won'].includes(ROLES.get(word) ?? ''));
  if (!namesWinner && words.length <= 3 && words.some((word) => OF_OTHERS.test(word)))
    return 'aside';
  const isKnown = (word: string): boolean => ROLES.has(word) || FILLERS.has(word);
  return COUNTS.test(key) || (words.length > 1 && words.every(isKnown)) ? 'other' : null;
}

/** True of heading words that are also names or initials. */
export function mayBeName(title: string): boolean {
  return /^(?:dag|day|no|kl|min)$/i.test(title) || /^(?:NR|ID|KR)$/.test(title);
}

/** Beside a column of winners, such a heading is of the year's champion. */
export function namesChampion(title: string): boolean {
  return /champion|mester|mestre/i.test(title);
}

export function namesPayment(title: string): boolean {
  return /paid|betalt|kontingent/i.test(title);
}

export function countsWins(cell: string): boolean {
  return /^\s*(?:antall? |number of |total )?(?:sejre|seire|wins|pct|%|pro[cs]ent|percent)\.?\s*$/i.test(
    cell,
  );
}

export function headingOf(cell: string): Heading {
  const title = cell.trim();
  if (title.length > LONGEST_HEADING || !/[\p{L}#%]/u.test(title))
    return { title, role: null, number: null };
  const key = nameKey(title)
    .replace(/\(.*\)|[:.?*"]/g, '')
    .replace(/[_-]/g, ' ')
    .trim();
  const [, word = '', number] = /^(.*?) ?(\d{1,2})?$/.exec(key) ?? [];
  return {
    title,
    role: ROLES.get(word) ?? (namesOneMatchsWinner(key) ? 'winner' : roleByWords(word)),
    number: number ? Number(number) : null,
  };
}

const RANK_WORDS = [
  'first|første|gold|guld|gull',
  'second|anden|andre|annen|runner.?up|silver|sølv',
  'third|tredje|bronze|bronse',
  'fourth|fjerde',
  'fifth|femte',
].map((words) => new RegExp(`^(?:${words})$`, 'u'));

/** The 2 of "2nd", "2. plads", "Nr. 2" and "Sølv". */
export function rankOf(title: string): number | null {
  if (title.length > LONGEST_HEADING) return null;
  const bare = nameKey(title).replace(/place(?:ring)?|plass(?:ering)?|plads|^n[or]|[#.:]/g, '');
  const word = bare.replace(/^[ -]+|[ -]+$/g, '');
  const number = /^([1-9])(?:st|nd|rd|th)?$/.exec(word)?.[1];
  return Number(number ?? RANK_WORDS.findIndex((words) => words.test(word)) + 1) || null;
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

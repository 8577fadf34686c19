// The words of the sheet that is shown with a role above each column.
import type { LeftOutCode } from '../../../../club/files/common/findings.ts';
import type { ColumnRole } from '../../../../club/files/common/roles.ts';
import { useCatalogue } from '../../../ui/text/useText.ts';

interface SheetText {
  readonly asks: string;
  readonly open: string;
  readonly hint: string;
  readonly reset: string;
  readonly yes: string;
  readonly no: string;
  readonly guessed: string;
  readonly sheet: string;
  readonly allSheets: string;
  readonly year: string;
  column(number: number): string;
  roleOf(column: string): string;
  moreRows(count: string): string;
  leftOut(count: string): string;
  readonly roles: Record<ColumnRole, string>;
  readonly reasons: Record<LeftOutCode, string>;
}

const en: SheetText = {
  asks: 'Stikk needs your help to read this:',
  open: 'See the sheet and its columns',
  hint: 'Above each column is what Stikk takes it for. Change any that is wrong. A wide sheet slides sideways.',
  reset: 'Forget my answers',
  yes: 'Yes',
  no: 'No',
  guessed: 'Stikk has guessed. Change the answer if it is wrong.',
  sheet: 'Sheet to read',
  allSheets: 'All sheets',
  year: 'Year, where the list gives none',
  column: (number) => `Column ${number}`,
  roleOf: (column) => `What is in ${column}?`,
  moreRows: (count) => `Rows in all: ${count}`,
  leftOut: (count) => `Rows left out: ${count}`,
  roles: {
    date: 'Date',
    year: 'Year',
    winner: 'Winner',
    game: 'Card game',
    note: 'Note',
    player: 'Player',
    match: 'Match no.',
    deal: 'Deal no.',
    points: 'Deal’s points',
    total: 'Total points',
    place: 'Place',
    won: 'Won or not',
    skip: 'Leave out',
    players: 'All players',
    deals: 'The deals',
    rules: 'The rules',
    bots: 'With bots',
  },
  reasons: {
    'other-games-skipped': 'Other games',
    'unplayed-skipped': 'No result yet',
    'cancelled-skipped': 'Cancelled',
    'repeats-skipped': 'Also in another sheet',
    'tables-skipped': 'About something else',
    'summaries-skipped': 'Standings',
    'dated-lines-skipped': 'Titles with a date',
    'lines-skipped': 'Titles, sums and remarks',
  },
};

const da: SheetText = {
  asks: 'Stikk har brug for din hjælp til at læse det:',
  open: 'Se arket og dets kolonner',
  hint: 'Over hver kolonne står, hvad Stikk læser den som. Ret det, der er forkert. Et bredt ark kan skubbes til siden.',
  reset: 'Glem mine svar',
  yes: 'Ja',
  no: 'Nej',
  guessed: 'Stikk har gættet. Ret svaret, hvis det er forkert.',
  sheet: 'Ark, der skal læses',
  allSheets: 'Alle ark',
  year: 'Årstal, hvis listen ikke nævner det',
  column: (number) => `Kolonne ${number}`,
  roleOf: (column) => `Hvad står der i ${column}?`,
  moreRows: (count) => `Rækker i alt: ${count}`,
  leftOut: (count) => `Udeladte rækker: ${count}`,
  roles: {
    date: 'Dato',
    year: 'Årstal',
    winner: 'Vinder',
    game: 'Kortspil',
    note: 'Note',
    player: 'Spiller',
    match: 'Spil nr.',
    deal: 'Runde nr.',
    points: 'Rundens point',
    total: 'Point i alt',
    place: 'Placering',
    won: 'Vandt eller ej',
    skip: 'Udelad',
    players: 'Alle spillere',
    deals: 'Runderne',
    rules: 'Reglerne',
    bots: 'Med robotter',
  },
  reasons: {
    'other-games-skipped': 'Andre spil',
    'unplayed-skipped': 'Intet resultat endnu',
    'cancelled-skipped': 'Aflyst',
    'repeats-skipped': 'Står også i et andet ark',
    'tables-skipped': 'Handler om noget andet',
    'summaries-skipped': 'Stillingen',
    'dated-lines-skipped': 'Overskrifter med dato',
    'lines-skipped': 'Overskrifter, summer og bemærkninger',
  },
};

const nb: SheetText = {
  asks: 'Stikk trenger din hjelp til å lese dette:',
  open: 'Se arket og kolonnene',
  hint: 'Over hver kolonne står det hva Stikk leser den som. Rett det som er feil. Et bredt ark kan skyves til siden.',
  reset: 'Glem svarene mine',
  yes: 'Ja',
  no: 'Nei',
  guessed: 'Stikk har gjettet. Endre svaret hvis det er feil.',
  sheet: 'Ark som skal leses',
  allSheets: 'Alle ark',
  year: 'Årstall, hvis listen ikke nevner det',
  column: (number) => `Kolonne ${number}`,
  roleOf: (column) => `Hva står det i ${column}?`,
  moreRows: (count) => `Rader i alt: ${count}`,
  leftOut: (count) => `Utelatte rader: ${count}`,
  roles: {
    date: 'Dato',
    year: 'Årstall',
    winner: 'Vinner',
    game: 'Kortspill',
    note: 'Notat',
    player: 'Spiller',
    match: 'Parti nr.',
    deal: 'Spill nr.',
    points: 'Spillets poeng',
    total: 'Poeng i alt',
    place: 'Plassering',
    won: 'Vant eller ikke',
    skip: 'Utelat',
    players: 'Alle spillere',
    deals: 'Enkeltspillene',
    rules: 'Reglene',
    bots: 'Med roboter',
  },
  reasons: {
    'other-games-skipped': 'Andre spill',
    'unplayed-skipped': 'Ikke noe resultat ennå',
    'cancelled-skipped': 'Avlyst',
    'repeats-skipped': 'Står også i et annet ark',
    'tables-skipped': 'Handler om noe annet',
    'summaries-skipped': 'Stillingen',
    'dated-lines-skipped': 'Overskrifter med dato',
    'lines-skipped': 'Overskrifter, summer og merknader',
  },
};

export function useSheetText(): SheetText {
  return useCatalogue({ da, nb, en });
}

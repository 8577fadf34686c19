import { anyGame } from '../../../games/list.ts';
import { LIMITS } from '../../result.ts';
import { FILE_MB, type FileText, UNPACKED_MB, YEARS } from './catalogue.ts';

export const da: FileText = {
  headings: {
    sheet: 'Resultater',
    date: 'Dato',
    winner: 'Vinder',
    game: 'Kortspil',
    player: 'Spiller',
    points: 'Point',
    note: 'Note',
    deals: 'Runder',
    rules: 'Regler',
    bots: 'Med robotter',
  },
  yes: 'ja',
  quote: (text) => `»${text}«`,
  line: (number) => `Linje ${number}`,
  result: (number) => `Resultat ${number}`,
  sheet: (name) => `arket ${name}`,
  problems: {
    'too-large': () => `Filen fylder mere end ${FILE_MB} MB. Del den op i flere.`,
    'unpacks-too-large': () => `Regnearket fylder mere end ${UNPACKED_MB} MB udpakket.`,
    'too-many-results': () => `Der er mere end ${LIMITS.results.toLocaleString('da')} resultater.`,
    'too-many-cells': () => 'Der er langt flere linjer eller celler, end en klub kan rumme.',
    'old-excel': () =>
      'Det er en gammel Office-fil (.xls), eller den har adgangskode. Gem den som .xlsx eller CSV.',
    'other-format': () =>
      'Det er ikke tekst, CSV, XLSX eller JSON. Gem filen som en af dem, eller indsæt teksten.',
    'damaged-workbook': () => 'Regnearket er beskadiget eller ufuldstændigt. Gem det igen.',
    'damaged-json': (cause) => `JSON-filen er beskadiget (${cause}).`,
    'foreign-json': () => 'JSON-filen er ikke en klub, der er gemt fra Stikk.',
    'later-version': (version) =>
      `Filen er version ${version} fra en nyere Stikk. Opdatér Stikk for at læse den.`,
    'no-results': () =>
      'Der er ingen resultater. Hvert skal have dato og vinder, fx 28-03-2004 Åse.',
    'bad-json-result': (cause) => `Resultatet er ugyldigt (${cause}).`,
    'open-quote': () => 'Et anførselstegn bliver ikke afsluttet.',
    'unclear-line': () => 'Linjen har en dato, men er ikke stillet op som de andre resultater.',
    'missing-date': () => 'Datoen mangler.',
    'unreadable-date': (date) => `»${date}« er ikke en dato med dag, måned og år.`,
    'impossible-date': (date) => `Datoen ${date} findes ikke.`,
    'impossible-year': (date) => `Datoen ${date} ligger uden for årene ${YEARS}.`,
    'mixed-date-orders': (other) =>
      `Dag og måned står omvendt af ${other}. Brug samme rækkefølge overalt.`,
    'missing-winner': (date) => `Vinderen mangler for ${date}.`,
    'no-winner-column': () =>
      'Ingen kolonne hedder Vinder, og der er ikke to kolonner med spilleres point.',
    backup: () =>
      'Det er en sikkerhedskopi af en hel Stikk-server, ikke en klubs resultater. Indlæs den med stikk restore.',
    'unclear-winner': () =>
      'Der står mere end et navn som vinder. Sæt en bemærkning i parentes eller et langt navn i anførselstegn.',
    markup: () =>
      'Der er HTML, Markdown eller farvekoder i et navn. Fjern dem, så kun navnet står tilbage.',
    'title-or-result': () =>
      'Linjen kan være et resultat eller en overskrift. Skriv den som de andre resultater, eller fjern den.',
    'row-per-player': () =>
      'Rækkerne kan være alle, der var med. Kald kolonnen Vinder, hvis de vandt, eller giv hver spiller en kolonne.',
    'unclear-column': (title) =>
      `Det er uklart, om kolonnen »${title}« er en spillers point. Fjern den, eller tilføj kolonnen Vinder.`,
    'unclear-tally': () =>
      'Kolonnerne er hverken slutpoint eller ét mærke for hver sejr. Tilføj kolonnen Vinder.',
    'unclear-game': () =>
      'Det er uklart, hvilken liste der hører til hvilket spil. Giv hver liste kolonnen Kortspil.',
    'no-player-names': () => 'Der er point uden navn. Skriv hver spillers navn over kolonnen.',
    'bad-total': (total) => `»${total}« er ikke et helt antal point eller er alt for stort.`,
    'too-few-totals': () => 'Der mangler point. Alle, der var med, skal have et tal, og mindst to.',
    'unknown-game': (game) => `»${game}« er hverken ${anyGame('da')}.`,
    'unclear-bots': (cell) =>
      `»${cell}« siger ikke, om der var robotter med. Skriv ja eller nej, eller lad feltet stå tomt.`,
    'long-name': (name) =>
      `»${name}« er længere end de ${LIMITS.nameLength} tegn, et navn må fylde.`,
    'long-note': () => `Noten er længere end ${LIMITS.noteLength} tegn.`,
    'too-many-players': () => `Der kan højst være ${LIMITS.players} spillere i ét resultat.`,
    'named-twice': (name) => `${name} står der to gange.`,
    'winner-did-not-play': (name) => `${name} vandt, men er ikke blandt dem, der var med.`,
    'bad-details': () => 'Runder, regler eller note er beskadiget eller passer ikke med pointene.',
  },
  assumptions: {
    'day-first': ({ examples }) => `Dagen antages at stå før måneden, fx i ${examples}.`,
    'month-first': ({ examples }) => `Måneden står før dagen, som ${examples} viser.`,
    'two-digit-years': ({ examples }) =>
      `Et årstal med to cifre er det seneste, der ikke ligger i fremtiden: ${examples}.`,
    'serial-dates': ({ examples }) => `Tal er læst som Excel-datoer: ${examples}.`,
    'future-dates': ({ count, examples }) => `Datoer i fremtiden (${count}), fx ${examples}.`,
    game: ({ count, game, examples }) =>
      examples
        ? `Resultater under overskriften ${examples} (${count}) regnes som ${game}.`
        : `Resultater, hvor spillet ikke er angivet (${count}), regnes som ${game}.`,
    'winners-from-totals': ({ game, lowestWins }) =>
      `${lowestWins ? 'Færrest' : 'Flest'} point vinder, som i ${game}.`,
    'winner-against-totals': ({ count, examples }) =>
      `Den nævnte vinder gælder, hvor pointene peger på en anden (${count}): ${examples}.`,
    'comma-in-name': ({ examples }) => `${examples} er læst som ét navn. Skriv & ved delt sejr.`,
    'similar-names': ({ examples }) =>
      `Navne, der kun adskiller sig ved tegnsætning, er holdt adskilt: ${examples}.`,
    'longer-names': ({ examples }) =>
      `Navne, der er et andet navn med noget efter, er holdt adskilt: ${examples}.`,
    remarks: ({ count, examples }) =>
      `Bemærkninger ved vinderen (${count}) er flyttet til noten, fx i ${examples}.`,
    players: ({ examples }) => `Kolonner, der er læst som spillere: ${examples}.`,
    tally: () => 'Et 1-tal eller et x er læst som, at spilleren vandt.',
    'cancelled-skipped': ({ count, examples }) =>
      `Aflyste kampe er udeladt (${count}): ${examples}`,
    'summaries-skipped': ({ examples }) => `Tabeller med stillingen er udeladt: ${examples}.`,
    reversed: () => 'Listen har det nyeste først, så den er læst bagfra.',
    'down-the-columns': () => 'Listerne, der står side om side, er læst én ad gangen.',
    'columns-ignored': ({ examples }) => `Udeladte kolonner: ${examples}.`,
    'cells-ignored': ({ examples }) => `Udeladte ekstra celler: ${examples}.`,
    'lines-skipped': ({ count, examples }) =>
      `Linjer, der ikke er resultater (${count}): ${examples}`,
    'dated-lines-skipped': ({ count, examples }) =>
      `Linjer med dato, der er læst som overskrifter og ikke resultater (${count}): ${examples}`,
    'sheets-skipped': ({ examples }) => `Ark uden resultater: ${examples}.`,
  },
  moreProblems: 'Der kan være flere.',
  oversized: `Filen er komplet, men fylder mere end de ${FILE_MB} MB, der kan indlæses.`,
};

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
      'Det er ikke tekst, CSV, XLSX, ODS, HTML eller JSON. Gem filen som en af dem, eller indsæt teksten.',
    'damaged-workbook': () => 'Regnearket er beskadiget eller ufuldstændigt. Gem det igen.',
    'damaged-json': () => 'Filen er beskadiget.',
    'damaged-page': () =>
      'Klubbens side er ufuldstændig eller beskadiget. Gem den igen, eller lav en ny.',
    'foreign-json': () => 'JSON-filen er hverken en klub fra Stikk eller en eksport fra BG Stats.',
    'later-version': (version) =>
      `Filen er version ${version} fra en nyere Stikk. Opdatér Stikk for at læse den.`,
    'no-results': () =>
      'Der er ingen resultater. Hvert skal have dato og vinder, fx 28-03-2004 Åse.',
    'bad-json-result': () => 'Resultatet kan ikke læses.',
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
    'unclear-winner-column': (title) => `Er navnene i kolonnen »${title}« dem, der vandt?`,
    'unclear-column': (title) => `Er »${title}« en spiller?`,
    'unclear-tally': (title) =>
      `Viser mærkerne under »${title}« og de andre navne, hvem der vandt, eller er de point?`,
    'places-or-points': (title) =>
      `Er tallene under »${title}« og de andre navne placeringer, hvor 1 er vinderen, eller point?`,
    'unclear-scores': (title) => `Hvad siger kolonnen »${title}« om hver spiller?`,
    'missing-year': () => 'Resultaterne har intet årstal. Hvilket år er de fra?',
    'repeated-sheet': (name) =>
      `Arket »${name}« gentager nogle af de andres resultater. Hvilket ark skal læses?`,
    'no-such-sheet': (name) => `Der er intet ark, der hedder »${name}«.`,
    'no-such-column': (heading) => `Der er ingen kolonne »${heading}«.`,
    'only-other-games': (games) =>
      `Alle resultaterne er fra andre spil (${games}), og ingen fra ${anyGame('da')}.`,
    'unclear-matches': () =>
      'Det er uklart, hvor ét spil slutter, og det næste begynder. Tilføj en kolonne med spillets nummer.',
    'unclear-won': (cell) => `»${cell}« siger ikke, om spilleren vandt. Skriv ja eller nej.`,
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
  damage: {
    unreadable: 'Der mangler noget, eller noget er ændret ved en fejl.',
    name: 'Klubbens navn er tomt, for langt eller ulæseligt.',
    about: 'Klubbens egen tekst er for lang eller ulæselig.',
    aliases: 'Listen over tidligere navne er for lang eller ulæselig.',
    results: 'Listen over resultater mangler eller er ulæselig.',
    date: `Datoen mangler eller er ikke en dag i årene ${YEARS}.`,
    game: 'Kortspillet mangler eller er ukendt.',
    winners: 'Vinderen mangler, eller et navn er for langt eller ulæseligt.',
    players: 'Der er for få eller for mange spillere, eller et navn er for langt eller ulæseligt.',
    totals: 'Et pointtal er ikke et helt tal eller er alt for stort.',
    deals: 'Rundernes point er ulæselige.',
    rules: 'Husreglerne er ulæselige.',
    note: 'Noten er for lang eller ulæselig.',
    bots: 'Det er uklart, om der var robotter med.',
    'dated-year': 'Det skulle kun have et årstal, men har en dato.',
    'named-twice': 'En spiller står der to gange.',
    'winner-did-not-play': 'En vinder er ikke blandt dem, der var med.',
    'missing-totals': 'Der er ikke ét pointtal for hver spiller.',
    'missing-points': 'En runde passer ikke med antallet af spillere.',
    'wrong-sum': 'Rundernes point giver ikke slutstillingen.',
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
    'guessed-winner': ({ examples }) => `Navnene under ${examples} antages at være vinderne.`,
    'names-as-winners': () => 'Navnet ved hver dato antages at være vinderen.',
    'date-from-above': ({ count, examples }) =>
      `Rækker, der får datoen ovenover (${count}), fx ${examples}.`,
    'carried-totals': () =>
      'Pointene er ført videre fra række til række, så hvert spil har stigningen fra rækken over.',
    'year-from-above': ({ count, examples }) =>
      `Datoer, der har fået et årstal (${count}), fx ${examples}.`,
    'year-only': ({ count }) => `Resultater med årstal, men uden dato: ${count}.`,
    absent: ({ count, examples }) =>
      `Læst som, at en spiller ikke var med (${count}): ${examples}.`,
    places: () => 'Tallene er læst som placeringer, så 1 er vinderen.',
    'row-per-player': () => 'Hver række er læst som én spiller i et spil.',
    'deals-summed': ({ count }) => `Rundernes point er lagt sammen til hele spil (${count}).`,
    'running-totals': ({ count }) =>
      `Tallene er læst som den løbende stilling, så sidste runde afgør hvert spil (${count}).`,
    'other-games-skipped': ({ count, examples }) =>
      `Rækker fra andre spil er udeladt (${count}): ${examples}.`,
    'unplayed-skipped': ({ count, examples }) =>
      `Spil uden resultat er udeladt (${count}): ${examples}`,
    'repeats-skipped': ({ count, examples }) =>
      `Resultater, der også står i et andet ark, er udeladt (${count}) i ${examples}.`,
    'tables-skipped': ({ count, examples }) =>
      `Rækker i tabeller, der ser ud til at handle om noget andet, er udeladt (${count}): ${examples}.`,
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

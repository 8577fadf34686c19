import { anyGame } from '../../../games/list.ts';
import { LIMITS } from '../../result.ts';
import { FILE_MB, type FileText, UNPACKED_MB, YEARS } from './catalogue.ts';

export const nb: FileText = {
  headings: {
    sheet: 'Resultater',
    date: 'Dato',
    winner: 'Vinner',
    game: 'Kortspill',
    player: 'Spiller',
    points: 'Poeng',
    note: 'Notat',
    deals: 'Enkeltspill',
    rules: 'Regler',
    bots: 'Med roboter',
  },
  yes: 'ja',
  quote: (text) => `«${text}»`,
  line: (number) => `Linje ${number}`,
  result: (number) => `Resultat ${number}`,
  sheet: (name) => `arket ${name}`,
  problems: {
    'too-large': () => `Filen er større enn ${FILE_MB} MB. Del den opp i flere.`,
    'unpacks-too-large': () => `Regnearket er større enn ${UNPACKED_MB} MB utpakket.`,
    'too-many-results': () => `Det er mer enn ${LIMITS.results.toLocaleString('nb')} resultater.`,
    'too-many-cells': () => 'Det er langt flere linjer eller celler enn en klubb har plass til.',
    'old-excel': () =>
      'Dette er en gammel Office-fil (.xls), eller den har passord. Lagre den som .xlsx eller CSV.',
    'other-format': () =>
      'Dette er ikke tekst, CSV, XLSX, ODS, HTML eller JSON. Lagre filen som en av dem, eller lim inn teksten.',
    'damaged-workbook': () => 'Regnearket er skadet eller ufullstendig. Lagre det på nytt.',
    'damaged-json': () => 'Filen er skadet.',
    'damaged-page': () =>
      'Klubbens side er ufullstendig eller skadet. Lagre den på nytt, eller lag en ny.',
    'foreign-json': () => 'JSON-filen er verken en klubb fra Stikk eller en eksport fra BG Stats.',
    'later-version': (version) =>
      `Filen er versjon ${version} fra en nyere Stikk. Oppdater Stikk for å lese den.`,
    'no-results': () => 'Fant ingen resultater. Hvert må ha dato og vinner, f.eks. 28.03.2004 Åse.',
    'bad-json-result': () => 'Resultatet kan ikke leses.',
    'open-quote': () => 'Et anførselstegn blir ikke avsluttet.',
    'unclear-line': () => 'Linjen har en dato, men er ikke satt opp som de andre resultatene.',
    'missing-date': () => 'Datoen mangler.',
    'unreadable-date': (date) => `«${date}» er ikke en dato med dag, måned og år.`,
    'impossible-date': (date) => `Datoen ${date} finnes ikke.`,
    'impossible-year': (date) => `Datoen ${date} ligger utenfor årene ${YEARS}.`,
    'mixed-date-orders': (other) =>
      `Dag og måned står motsatt av ${other}. Bruk samme rekkefølge overalt.`,
    'missing-winner': (date) => `Vinneren mangler for ${date}.`,
    'no-winner-column': () =>
      'Ingen kolonne heter Vinner, og det er ikke to kolonner med spilleres poeng.',
    backup: () =>
      'Dette er en sikkerhetskopi av en hel Stikk-server, ikke resultatene til en klubb. Les den inn med stikk restore.',
    'unclear-winner': () =>
      'Det står mer enn et navn som vinner. Sett en merknad i parentes eller et langt navn i anførselstegn.',
    markup: () =>
      'Det er HTML, Markdown eller fargekoder i et navn. Fjern dem, så bare navnet står igjen.',
    'title-or-result': () =>
      'Linjen kan være et resultat eller en overskrift. Skriv den som de andre resultatene, eller fjern den.',
    'unclear-winner-column': (title) => `Er navnene i kolonnen «${title}» de som vant?`,
    'unclear-column': (title) => `Er «${title}» en spiller?`,
    'unclear-tally': (title) =>
      `Viser merkene under «${title}» og de andre navnene hvem som vant, eller er de poeng?`,
    'places-or-points': (title) =>
      `Er tallene under «${title}» og de andre navnene plasseringer, der 1 er vinneren, eller poeng?`,
    'unclear-scores': (title) => `Hva sier kolonnen «${title}» om hver spiller?`,
    'missing-year': () => 'Resultatene har ikke noe årstall. Hvilket år er de fra?',
    'repeated-sheet': (name) =>
      `Arket «${name}» gjentar noen av resultatene i de andre. Hvilket ark skal leses?`,
    'no-such-sheet': (name) => `Det er ikke noe ark som heter «${name}».`,
    'no-such-column': (heading) => `Det er ingen kolonne «${heading}».`,
    'only-other-games': (games) =>
      `Alle resultatene er fra andre spill (${games}), og ingen fra ${anyGame('nb')}.`,
    'unclear-matches': () =>
      'Det er uklart hvor ett parti slutter og det neste begynner. Legg til en kolonne med partiets nummer.',
    'unclear-won': (cell) => `«${cell}» sier ikke om spilleren vant. Skriv ja eller nei.`,
    'unclear-game': () =>
      'Det er uklart hvilken liste som hører til hvilket spill. Gi hver liste kolonnen Kortspill.',
    'no-player-names': () => 'Det er poeng uten navn. Skriv navnet på hver spiller over kolonnen.',
    'bad-total': (total) => `«${total}» er ikke et helt antall poeng eller er altfor stort.`,
    'too-few-totals': () => 'Det mangler poeng. Alle som var med, må ha et tall, og minst to.',
    'unknown-game': (game) => `«${game}» er verken ${anyGame('nb')}.`,
    'unclear-bots': (cell) =>
      `«${cell}» sier ikke om det var roboter med. Skriv ja eller nei, eller la feltet stå tomt.`,
    'long-name': (name) =>
      `«${name}» er lengre enn de ${LIMITS.nameLength} tegnene et navn kan ha.`,
    'long-note': () => `Notatet er lengre enn ${LIMITS.noteLength} tegn.`,
    'too-many-players': () => `Det kan høyst være ${LIMITS.players} spillere i ett resultat.`,
    'named-twice': (name) => `${name} står der to ganger.`,
    'winner-did-not-play': (name) => `${name} vant, men er ikke blant dem som var med.`,
    'bad-details': () => 'Spill, regler eller notat er skadet eller stemmer ikke med poengene.',
  },
  damage: {
    unreadable: 'Noe mangler, eller noe er endret ved en feil.',
    name: 'Klubbens navn er tomt, for langt eller uleselig.',
    about: 'Klubbens egen tekst er for lang eller uleselig.',
    aliases: 'Listen over tidligere navn er for lang eller uleselig.',
    results: 'Listen over resultater mangler eller er uleselig.',
    date: `Datoen mangler eller er ikke en dag i årene ${YEARS}.`,
    game: 'Kortspillet mangler eller er ukjent.',
    winners: 'Vinneren mangler, eller et navn er for langt eller uleselig.',
    players: 'Det er for få eller for mange spillere, eller et navn er for langt eller uleselig.',
    totals: 'En poengsum er ikke et helt tall eller er altfor stor.',
    deals: 'Poengene for hvert spill er uleselige.',
    rules: 'Husreglene er uleselige.',
    note: 'Notatet er for langt eller uleselig.',
    bots: 'Det er uklart om det var roboter med.',
    'dated-year': 'Det skulle bare ha et årstall, men har en dato.',
    'named-twice': 'En spiller står der to ganger.',
    'winner-did-not-play': 'En vinner er ikke blant dem som var med.',
    'missing-totals': 'Det er ikke én poengsum for hver spiller.',
    'missing-points': 'Et spill passer ikke med antallet spillere.',
    'wrong-sum': 'Poengene for hvert spill gir ikke sluttsummene.',
  },
  assumptions: {
    'day-first': ({ examples }) => `Dagen antas å stå foran måneden, f.eks. i ${examples}.`,
    'month-first': ({ examples }) => `Måneden står foran dagen, slik ${examples} viser.`,
    'two-digit-years': ({ examples }) =>
      `Et årstall med to sifre er det siste som ikke ligger i framtiden: ${examples}.`,
    'serial-dates': ({ examples }) => `Tall er lest som Excel-datoer: ${examples}.`,
    'future-dates': ({ count, examples }) => `Datoer i framtiden (${count}), f.eks. ${examples}.`,
    game: ({ count, game, examples }) =>
      examples
        ? `Resultater under overskriften ${examples} (${count}) regnes som ${game}.`
        : `Resultater der spillet ikke er oppgitt (${count}), regnes som ${game}.`,
    'winners-from-totals': ({ game, lowestWins }) =>
      `${lowestWins ? 'Færrest' : 'Flest'} poeng vinner, som i ${game}.`,
    'winner-against-totals': ({ count, examples }) =>
      `Oppgitt vinner gjelder der poengene peker på en annen (${count}): ${examples}.`,
    'comma-in-name': ({ examples }) => `${examples} er lest som ett navn. Skriv & ved delt seier.`,
    'similar-names': ({ examples }) =>
      `Navn som bare skilles av tegnsetting, er holdt fra hverandre: ${examples}.`,
    'longer-names': ({ examples }) =>
      `Navn som er et annet navn med noe etter, er holdt fra hverandre: ${examples}.`,
    remarks: ({ count, examples }) =>
      `Merknader ved vinneren (${count}) er flyttet til notatet, f.eks. i ${examples}.`,
    players: ({ examples }) => `Kolonner som er lest som spillere: ${examples}.`,
    tally: () => 'Et ettall eller en x er lest som at spilleren vant.',
    'guessed-winner': ({ examples }) => `Navnene under ${examples} antas å være vinnerne.`,
    'names-as-winners': () => 'Navnet ved hver dato antas å være vinneren.',
    'date-from-above': ({ count, examples }) =>
      `Rader som får datoen ovenfor (${count}), f.eks. ${examples}.`,
    'carried-totals': () =>
      'Poengene er ført videre fra rad til rad, så hvert parti har økningen fra raden over.',
    'year-from-above': ({ count, examples }) =>
      `Datoer som har fått et årstall (${count}), f.eks. ${examples}.`,
    'year-only': ({ count }) => `Resultater med årstall, men uten dato: ${count}.`,
    absent: ({ count, examples }) => `Lest som at en spiller ikke var med (${count}): ${examples}.`,
    places: () => 'Tallene er lest som plasseringer, så 1 er vinneren.',
    'row-per-player': () => 'Hver rad er lest som én spiller i et parti.',
    'deals-summed': ({ count }) =>
      `Poengene i enkeltspillene er lagt sammen til partier (${count}).`,
    'running-totals': ({ count }) =>
      `Tallene er lest som løpende stilling, så siste spill avgjør hvert parti (${count}).`,
    'other-games-skipped': ({ count, examples }) =>
      `Rader fra andre spill er utelatt (${count}): ${examples}.`,
    'unplayed-skipped': ({ count, examples }) =>
      `Partier uten resultat er utelatt (${count}): ${examples}`,
    'repeats-skipped': ({ count, examples }) =>
      `Resultater som også står i et annet ark, er utelatt (${count}) i ${examples}.`,
    'tables-skipped': ({ count, examples }) =>
      `Rader i tabeller som ser ut til å handle om noe annet, er utelatt (${count}): ${examples}.`,
    'cancelled-skipped': ({ count, examples }) =>
      `Avlyste kamper er utelatt (${count}): ${examples}`,
    'summaries-skipped': ({ examples }) => `Tabeller med stillingen er utelatt: ${examples}.`,
    reversed: () => 'Listen har det nyeste først, så den er lest bakfra.',
    'down-the-columns': () => 'Listene som står side om side, er lest én om gangen.',
    'columns-ignored': ({ examples }) => `Utelatte kolonner: ${examples}.`,
    'cells-ignored': ({ examples }) => `Utelatte ekstra celler: ${examples}.`,
    'lines-skipped': ({ count, examples }) =>
      `Linjer som ikke er resultater (${count}): ${examples}`,
    'dated-lines-skipped': ({ count, examples }) =>
      `Linjer med dato som er lest som overskrifter og ikke resultater (${count}): ${examples}`,
    'sheets-skipped': ({ examples }) => `Ark uten resultater: ${examples}.`,
  },
  moreProblems: 'Det kan være flere.',
  oversized: `Filen er komplett, men større enn de ${FILE_MB} MB som kan importeres.`,
};

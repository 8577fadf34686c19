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
      'Dette er ikke tekst, CSV, XLSX eller JSON. Lagre filen som en av dem, eller lim inn teksten.',
    'damaged-workbook': () => 'Regnearket er skadet eller ufullstendig. Lagre det på nytt.',
    'damaged-json': (cause) => `JSON-filen er skadet (${cause}).`,
    'foreign-json': () => 'JSON-filen er ikke en klubb som er lagret fra Stikk.',
    'later-version': (version) =>
      `Filen er versjon ${version} fra en nyere Stikk. Oppdater Stikk for å lese den.`,
    'no-results': () => 'Fant ingen resultater. Hvert må ha dato og vinner, f.eks. 28.03.2004 Åse.',
    'bad-json-result': (cause) => `Resultatet er ugyldig (${cause}).`,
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
    'row-per-player': () =>
      'Radene kan være alle som var med. Kall kolonnen Vinner hvis de vant, eller gi hver spiller en kolonne.',
    'unclear-column': (title) =>
      `Det er uklart om kolonnen «${title}» er poengene til en spiller. Fjern den, eller legg til kolonnen Vinner.`,
    'unclear-tally': () =>
      'Kolonnene er verken sluttpoeng eller ett merke for hver seier. Legg til kolonnen Vinner.',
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

import type { HistoryText } from './en.ts';

function matches(count: number): string {
  return count === 1 ? '1 parti' : `${count} partier`;
}

export const nb: HistoryText = {
  loading: 'Henter partiene dine…',
  empty: {
    title: 'Ingen ferdige partier ennå',
    about:
      'Hvert parti du spiller ferdig, blir lagret her, både mot roboter og med venner. Da kan du gå gjennom det og se hvordan du blir bedre.',
    play: 'Spill et parti',
  },
  keeping: {
    refused:
      'Nettleseren vil ikke lagre historikken din: Lageret er fullt eller slått av. Lagre en kopi nedenfor før du lukker siden.',
    newer:
      'Historikken din er lagret av en nyere Stikk, og er uskadd. Gå til forsiden og oppdater for å se alt.',
  },
  game: 'Kortspill',
  unassistedOnly: 'Utelat partier med tips eller angrede trekk',
  noneCounted: 'Det er brukt tips eller angret trekk i alle disse partiene.',
  wins: {
    title: (game) => `Resultatene dine i ${game}`,
    against: 'Mot',
    friends: 'Venner',
    matches: 'Partier',
    won: 'Vunnet',
    share: 'Andel',
    own: 'Dine poeng per spill',
    others: 'De andres poeng per spill',
    moons: 'Ganger du skjøt månen',
  },
  loss: {
    title: 'Utviklingen din',
    chart: 'Tapte poeng per spill, eldste først',
    note: 'Hva valgene dine kostet i forhold til trenerens i partiene som er gjennomgått. Lavere er bedre.',
    figures: 'Tallene',
    played: 'Dato',
    perDeal: 'Tap per spill',
    waiting: (count) => `Ikke gjennomgått ennå: ${matches(count)}.`,
    allDone: 'Alle partiene er gjennomgått.',
    start: 'Gå gjennom nå',
  },
  list: {
    title: 'Partiene dine',
    won: 'Vunnet',
    online: 'På nett',
    assisted: 'Med tips eller angrede trekk',
    review: 'Gå gjennom',
    notRemoved: 'Nettleseren ville ikke slette partiet. Prøv igjen.',
  },
  openDeal: { title: 'Åpne et spill', note: 'Fra en lenke eller en fil.' },
  copy: {
    title: 'Sikkerhetskopi',
    about:
      'Historikken din finnes bare i denne nettleseren. Med en kopi kan du få den tilbake eller flytte den til en annen enhet.',
    save: 'Lagre en kopi',
    load: 'Les inn en kopi',
    saved: (names) => `Lagret som ${names}.`,
    notSaved: 'Historikken kunne ikke leses, så det ble ikke laget noen kopi.',
    reading: 'Kontrollerer filen…',
    added: (count) => `La til ${matches(count)}.`,
    had: (count) => `${matches(count)} var her fra før.`,
    nothingAdded: 'Ingenting ble lagt til.',
  },
  faults: {
    'too-large': (megabytes) => `Filen er over grensen på ${megabytes} MB.`,
    newer: 'Filen er laget av en nyere Stikk. Gå til forsiden, oppdater, og prøv igjen.',
    'not-history':
      'Dette er ikke en kopi av en Stikk-historikk. Et enkelt spill åpnes under «Åpne et spill».',
    'cut-off': 'Filen er ufullstendig eller skadet. Prøv en annen kopi av den.',
    unreadable: 'Nettleseren kunne ikke lese filen.',
    'not-stored': 'Nettleseren vil ikke lagre partiene: Lageret er fullt eller slått av.',
    damaged: (match) => `Parti nr. ${match} i filen er skadet.`,
    'bad-deal': (deal) => `Spill ${deal} kan ikke spilles gjennom.`,
    'foreign-deal': (deal) => `Spill ${deal} har andre regler enn partiet.`,
    'wrong-length': 'Det har for få eller for mange spill.',
  },
};

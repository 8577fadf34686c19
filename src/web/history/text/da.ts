import type { HistoryText } from './en.ts';

export const da: HistoryText = {
  loading: 'Henter dine spil…',
  empty: {
    title: 'Ingen færdige spil endnu',
    about:
      'Hvert spil, du spiller færdigt, bliver gemt her, både mod robotter og med venner. Så kan du gennemgå det og se, hvordan du bliver bedre.',
    play: 'Tag et spil',
  },
  keeping: {
    refused:
      'Browseren vil ikke gemme din historik: Dens lager er fuldt eller slået fra. Gem en kopi nedenfor, før du lukker siden.',
    newer:
      'Din historik er gemt af en nyere Stikk og er uskadt. Gå til forsiden og opdater for at se det hele.',
  },
  game: 'Kortspil',
  unassistedOnly: 'Udelad spil med tip eller fortrudte træk',
  noneCounted: 'Der er brugt tip eller fortrudt træk i alle disse spil.',
  wins: {
    title: (game) => `Dine resultater i ${game}`,
    against: 'Mod',
    friends: 'Venner',
    matches: 'Spil',
    won: 'Vundet',
    share: 'Andel',
    own: 'Dine point pr. runde',
    others: 'De andres point pr. runde',
    moons: 'Gange, du skød månen',
  },
  loss: {
    title: 'Din udvikling',
    chart: 'Tabte point pr. runde, ældste først',
    note: 'Hvad dine valg kostede i forhold til trænerens i de spil, der er gennemgået. Lavere er bedre.',
    figures: 'Tallene',
    played: 'Dato',
    perDeal: 'Tab pr. runde',
    waiting: (count) => `Ikke gennemgået endnu: ${count} spil.`,
    allDone: 'Alle spillene er gennemgået.',
    start: 'Gennemgå nu',
  },
  list: {
    title: 'Dine spil',
    won: 'Vundet',
    online: 'Online',
    assisted: 'Med tip eller fortrudte træk',
    review: 'Gennemgå',
    notRemoved: 'Browseren ville ikke slette spillet. Prøv igen.',
  },
  openDeal: { title: 'Åbn en runde', note: 'Fra et link eller en fil.' },
  copy: {
    title: 'Sikkerhedskopi',
    about:
      'Din historik findes kun i denne browser. Med en kopi kan du få den tilbage eller flytte den til en anden enhed.',
    save: 'Gem en kopi',
    load: 'Indlæs en kopi',
    saved: (names) => `Gemt som ${names}.`,
    notSaved: 'Historikken kunne ikke læses, så der blev ikke lavet en kopi.',
    reading: 'Kontrollerer filen…',
    added: (count) => `${count} spil er tilføjet.`,
    had: (count) => `${count} spil var her i forvejen.`,
    nothingAdded: 'Intet blev tilføjet.',
  },
  faults: {
    'too-large': (megabytes) => `Filen er over grænsen på ${megabytes} MB.`,
    newer: 'Filen er lavet af en nyere Stikk. Gå til forsiden, opdater, og prøv igen.',
    'not-history':
      'Det er ikke en kopi af en Stikk-historik. En enkelt runde åbnes under »Åbn en runde«.',
    'cut-off': 'Filen er ufuldstændig eller beskadiget. Prøv en anden kopi af den.',
    unreadable: 'Browseren kunne ikke læse filen.',
    'not-stored': 'Browseren vil ikke gemme spillene: Dens lager er fuldt eller slået fra.',
    damaged: (match) => `Spil nr. ${match} i filen er beskadiget.`,
    'bad-deal': (deal) => `Runde ${deal} kan ikke spilles igennem.`,
    'foreign-deal': (deal) => `Runde ${deal} har andre regler end spillet.`,
    'wrong-length': 'Det har for få eller for mange runder.',
  },
};

import { type FileFault, LARGEST_COPY_MB, type MatchFault } from '../../../history/check.ts';
import { countOf } from '../../../words/language.ts';
import { useCatalogue } from '../../ui/text/useText.ts';

export const en = {
  loading: 'Fetching your matches…',
  empty: {
    title: 'No finished matches yet',
    about:
      'Each match that you finish is kept here, against bots or with friends. You can then review it, and see how your play improves.',
    play: 'Play a match',
  },
  keeping: {
    refused:
      'The browser will not store your history: its storage is full or turned off. Save a copy below before you close the page.',
    newer:
      'Your history was stored by a newer Stikk, and is unharmed. Go home and update to see all of it.',
  },
  game: 'Game',
  unassistedOnly: 'Leave out matches with undo or hints',
  noneCounted: 'Undo or hints were used in all of these matches.',
  wins: {
    title: (game: string) => `Your results in ${game}`,
    against: 'Against',
    friends: 'Friends',
    matches: 'Matches',
    won: 'Won',
    share: 'Win rate',
    own: 'Your points per deal',
    others: 'The others’ points per deal',
    moons: 'Times you shot the moon',
  },
  loss: {
    title: 'Your play over time',
    chart: 'Points lost per deal, oldest first',
    note: 'What your choices cost compared with the coach’s, in the reviewed matches. Lower is better.',
    figures: 'The figures',
    played: 'Date',
    perDeal: 'Lost per deal',
    waiting: (count: number) => `Not reviewed yet: ${countOf(count, 'match', 'matches')}.`,
    allDone: 'All the matches are reviewed.',
    start: 'Review now',
  },
  list: {
    title: 'Your matches',
    won: 'Won',
    online: 'Online',
    assisted: 'Undo or hints used',
    review: 'Review',
    notRemoved: 'The browser would not delete the match. Try again.',
  },
  openDeal: { title: 'Open a deal', note: 'From a link or a file.' },
  copy: {
    title: 'Keep a copy',
    about:
      'Your history is only in this browser. With a copy you can get it back, or move it to another device.',
    save: 'Save a copy',
    load: 'Load a copy',
    saved: (names: string) => `Saved as ${names}.`,
    notSaved: 'The history could not be read, so no copy was made.',
    reading: 'Checking the file…',
    added: (count: number) => `Added ${countOf(count, 'match', 'matches')}.`,
    had: (count: number) => `Already here: ${countOf(count, 'match', 'matches')}.`,
    nothingAdded: 'Nothing was added.',
  },
  faults: {
    'too-large': (megabytes: number) => `The file is over the limit of ${megabytes} MB.`,
    newer: 'The file was made by a newer Stikk. Go home and update, then try again.',
    'not-history':
      'This is not a copy of a Stikk history. A single deal opens under “Open a deal”.',
    'cut-off': 'The file is cut off or damaged. Try another copy of it.',
    unreadable: 'The browser could not read the file.',
    'not-stored': 'The browser will not store the matches: its storage is full or turned off.',
    damaged: (match: number) => `Match ${match} in the file is damaged.`,
    'bad-deal': (deal: number) => `Deal ${deal} cannot be played through.`,
    'foreign-deal': (deal: number) => `Deal ${deal} has other rules than the match.`,
    'wrong-length': 'It has too few deals, or too many.',
  },
};

type HistoryText = typeof en;

const da: HistoryText = {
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

const nb: HistoryText = {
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
    waiting: (count) => `Ikke gjennomgått ennå: ${countOf(count, 'parti', 'partier')}.`,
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
    added: (count) => `La til ${countOf(count, 'parti', 'partier')}.`,
    had: (count) => `${countOf(count, 'parti', 'partier')} var her fra før.`,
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

export function useHistoryText(): HistoryText {
  return useCatalogue({ da, nb, en });
}

type FaultText = HistoryText['faults'];

/** The details in brackets are the engine's own, which name the file's English fields. */
function describeMatch(fault: MatchFault, text: FaultText): string {
  switch (fault.code) {
    case 'bad-field':
      return `(${fault.detail})`;
    case 'bad-deal':
      return `${text['bad-deal'](fault.deal)} (${fault.refusal.message})`;
    case 'foreign-deal':
      return text['foreign-deal'](fault.deal);
    case 'wrong-length':
      return text['wrong-length'];
  }
}

export function describeFault(fault: FileFault, text: FaultText): string {
  if ('match' in fault) return `${text.damaged(fault.match)} ${describeMatch(fault, text)}`;
  return fault.code === 'too-large' ? text['too-large'](LARGEST_COPY_MB) : text[fault.code];
}

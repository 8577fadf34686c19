import { countOf } from '../../../words/language.ts';
import { useCatalogue } from '../../ui/text/useText.ts';

const en = {
  loading: 'Fetching your matches…',
  empty: {
    title: 'No finished matches yet',
    about:
      'Each match that you finish is kept here, against bots or with friends. You can then review it, and see how your play improves.',
    play: 'Play a match',
  },
  keeping: {
    refused:
      'The browser will not store your history: its storage is full or turned off. Save a file under “Move everything” before you close the page.',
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
    dated: (count: number) =>
      `Reviewed by an earlier coach: ${countOf(count, 'match', 'matches')}. A new review names the ideas, and may give other figures.`,
    allDone: 'All the matches are reviewed.',
    start: 'Review now',
  },
  ideas: {
    title: 'The ideas that cost you most',
    note: 'Choose an idea to practise it.',
    idea: 'Idea',
    points: 'Points lost',
    before: 'Before',
    lately: 'Lately',
    trend:
      'The figures are points lost in ten deals. “Before” is the first half of your reviewed matches, and “Lately” the second. They swing a lot at first.',
    noTrend: 'Once you have reviewed more matches, you can see whether you improve.',
  },
  list: {
    title: 'Your matches',
    won: 'Won',
    online: 'Online',
    assisted: 'Undo or hints used',
    again: 'Cards seen before',
    review: 'Review',
    notRemoved: 'The browser would not delete the match. Try again.',
  },
  openDeal: { title: 'Open a deal', note: 'From a link or a file.' },
  move: { title: 'Move everything', note: 'Save a copy of your history, or load one.' },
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
      'Browseren vil ikke gemme din historik: Dens lager er fuldt eller slået fra. Gem en fil under »Flyt alt«, før du lukker siden.',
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
    dated: (count) =>
      `Gennemgået af en tidligere træner: ${count} spil. En ny gennemgang sætter navn på idéerne og kan give andre tal.`,
    allDone: 'Alle spillene er gennemgået.',
    start: 'Gennemgå nu',
  },
  ideas: {
    title: 'De idéer, der koster dig mest',
    note: 'Vælg en idé for at øve den.',
    idea: 'Idé',
    points: 'Tabte point',
    before: 'Før',
    lately: 'Nu',
    trend:
      'Tallene er tabte point på ti runder. »Før« er første halvdel af dine gennemgåede spil, og »Nu« er anden. De svinger meget i starten.',
    noTrend: 'Når du har gennemgået flere spil, kan du se, om du bliver bedre.',
  },
  list: {
    title: 'Dine spil',
    won: 'Vundet',
    online: 'Online',
    assisted: 'Med tip eller fortrudte træk',
    again: 'Kortene set før',
    review: 'Gennemgå',
    notRemoved: 'Browseren ville ikke slette spillet. Prøv igen.',
  },
  openDeal: { title: 'Åbn en runde', note: 'Fra et link eller en fil.' },
  move: { title: 'Flyt alt', note: 'Gem en kopi af din historik, eller indlæs en.' },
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
      'Nettleseren vil ikke lagre historikken din: Lageret er fullt eller slått av. Lagre en fil under «Flytt alt» før du lukker siden.',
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
    dated: (count) =>
      `Gjennomgått av en tidligere trener: ${countOf(count, 'parti', 'partier')}. En ny gjennomgang setter navn på ideene og kan gi andre tall.`,
    allDone: 'Alle partiene er gjennomgått.',
    start: 'Gå gjennom nå',
  },
  ideas: {
    title: 'Ideene som koster deg mest',
    note: 'Velg en idé for å øve på den.',
    idea: 'Idé',
    points: 'Tapte poeng',
    before: 'Før',
    lately: 'Nå',
    trend:
      'Tallene er tapte poeng på ti spill. «Før» er første halvdel av partiene du har gått gjennom, og «Nå» er andre. De svinger mye i starten.',
    noTrend: 'Når du har gått gjennom flere partier, ser du om du blir bedre.',
  },
  list: {
    title: 'Partiene dine',
    won: 'Vunnet',
    online: 'På nett',
    assisted: 'Med tips eller angrede trekk',
    again: 'Kortene sett før',
    review: 'Gå gjennom',
    notRemoved: 'Nettleseren ville ikke slette partiet. Prøv igjen.',
  },
  openDeal: { title: 'Åpne et spill', note: 'Fra en lenke eller en fil.' },
  move: { title: 'Flytt alt', note: 'Lagre en kopi av historikken din, eller les inn en.' },
};

export function useHistoryText(): HistoryText {
  return useCatalogue({ da, nb, en });
}

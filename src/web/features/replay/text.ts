import type { Seat } from '../../../engine/seats.ts';
import { anyGame } from '../../../games/list.ts';
import type { RecordFault } from '../../../replay/record-file.ts';
import type { Words } from '../../../words/words.ts';
import type { Who } from '../../ui/text/grammar.ts';
import { useCatalogue } from '../../ui/text/useText.ts';

function points(count: number | string): string {
  return /^−?1$/.test(String(count)) ? `${count} point` : `${count} points`;
}

const en = {
  title: 'Replay',
  leave: 'Back',
  openAnother: 'Open',
  player: (seat: Seat) => `Player ${seat + 1}`,
  beforePlay: 'before play',
  trickOf: (trick: number, tricks: number) => `trick ${trick} of ${tricks}`,
  cards: (count: number) => (count === 1 ? '1 card' : `${count} cards`),
  points: (count: string) => points(count),
  leaving: 'goes next',
  lead: 'Lead',
  inTrick: 'In the trick',
  dealt: 'The cards are dealt.',
  toPlay: (who: Who) => (who ? `${who} is to play.` : 'Your turn.'),
  playFromHere: 'Play from here',
  inSeatOf: (name: string) => `as ${name}`,
  steps: {
    slider: 'Place in the deal',
    trickBack: 'Previous trick',
    back: 'Previous',
    next: 'Next',
    nextTrick: 'Next trick',
    keys: 'The arrow keys go a card at a time, and with Shift a trick.',
  },
  view: {
    label: 'Which cards to show',
    allOpen: 'All hands open',
    asSeen: (who: Who) => `As ${who ?? 'you'} saw it`,
  },
  share: {
    title: 'Share the deal',
    link: 'Link to the deal',
    linkHint: 'It opens at this place in the deal, and holds all the cards and the names.',
    fileHint: 'A file holds the cards and the play, but no names.',
    save: 'Save as a file',
  },
  line: {
    subtitle: 'Another try',
    better: (by: number) => `${points(by)} better this time!`,
    worse: (by: number) => `${points(by)} worse this time`,
    level: 'The same score this time',
    points: 'Points',
    before: 'First time',
    now: 'Now',
    untouched: 'This try does not count. The deal stands as it was first played.',
    again: 'Try again',
    back: 'Back to the replay',
  },
  open: {
    title: 'Open a deal',
    about: 'Step through a deal that someone has sent you, or one that you have saved.',
    choose: 'Choose a file of deals',
    limits: (deals: number, megabytes: number) => `Up to ${deals} deals and ${megabytes} MB.`,
    entry: (number: number) => `No. ${number}`,
    points: (list: string) => `points ${list}`,
    see: 'Replay',
    problems: {
      unreadable: 'The browser could not read the file. Choose it again.',
      'too-large': 'The file is too large. Split it into smaller files.',
      'too-many': 'The file holds too many deals. Split it into smaller files.',
      empty: 'The file is empty.',
      'not-records': 'This is not a file of deals from Stikk. Such a file’s name ends in .jsonl.',
      history: 'This file holds more than deals. Load it under “Move everything”.',
    },
  },
  faults: {
    'not-json': 'The text is cut off or garbled.',
    'not-a-deal': `This is not a deal of ${anyGame('en')}.`,
    newer: 'The deal was saved by a newer Stikk. Update Stikk to open it.',
    swap: 'A pass or an exchange breaks the rules.',
    'bad-rules': 'The house rules cannot be read.',
    'bad-opening':
      'Something is missing or wrong in how the cards were dealt, passed or exchanged.',
    'bad-plays': 'The list of the cards played is missing or cannot be read.',
    'card-twice': (card: string) => `The ${card} is dealt twice.`,
    'play-count': (found: number, wanted: number) =>
      `Cards played: ${found}. A whole deal has ${wanted}.`,
    'out-of-turn': (play: number) => `Card no. ${play} is played out of turn.`,
    'not-held': (play: number) => `Card no. ${play} is played by someone who does not hold it.`,
    illegal: (play: number) => `Card no. ${play} is played against the rules.`,
  },
};

export type ReplayText = typeof en;

const da: ReplayText = {
  title: 'Gensyn',
  leave: 'Tilbage',
  openAnother: 'Åbn',
  player: (seat) => `Spiller ${seat + 1}`,
  beforePlay: 'før udspil',
  trickOf: (trick, tricks) => `stik ${trick} af ${tricks}`,
  cards: (count) => `${count} kort`,
  points: (count) => `${count} point`,
  leaving: 'lægges nu',
  lead: 'Udspil',
  inTrick: 'I stikket',
  dealt: 'Kortene er givet.',
  toPlay: (who) => (who ? `${who} skal spille.` : 'Det er din tur.'),
  playFromHere: 'Spil herfra',
  inSeatOf: (name) => `som ${name}`,
  steps: {
    slider: 'Sted i runden',
    trickBack: 'Forrige stik',
    back: 'Forrige',
    next: 'Næste',
    nextTrick: 'Næste stik',
    keys: 'Piletasterne går ét kort ad gangen, og med Skift ét stik.',
  },
  view: {
    label: 'Hvilke kort der vises',
    allOpen: 'Alle kort åbne',
    asSeen: (who) => `Som ${who ?? 'du'} så det`,
  },
  share: {
    title: 'Del runden',
    link: 'Link til runden',
    linkHint: 'Det åbner på dette sted i runden og indeholder alle kort og navne.',
    fileHint: 'En fil indeholder hele runden, men ingen navne.',
    save: 'Gem som fil',
  },
  line: {
    subtitle: 'Nyt forsøg',
    better: (by) => `${by} point bedre denne gang!`,
    worse: (by) => `${by} point dårligere denne gang`,
    level: 'Lige så mange point denne gang',
    points: 'Point',
    before: 'Første gang',
    now: 'Nu',
    untouched: 'Forsøget tæller ikke. Runden står, som den blev spillet første gang.',
    again: 'Prøv igen',
    back: 'Tilbage til gensynet',
  },
  open: {
    title: 'Åbn en runde',
    about: 'Se en runde kort for kort: en, du har fået tilsendt, eller en, du selv har gemt.',
    choose: 'Vælg en fil med runder',
    limits: (deals, megabytes) => `Højst ${deals} runder og ${megabytes} MB.`,
    entry: (number) => `Nr. ${number}`,
    points: (list) => `point ${list}`,
    see: 'Se runden',
    problems: {
      unreadable: 'Browseren kunne ikke læse filen. Vælg den igen.',
      'too-large': 'Filen er for stor. Del den op i mindre filer.',
      'too-many': 'Der er for mange runder i filen. Del den op i mindre filer.',
      empty: 'Filen er tom.',
      'not-records':
        'Det er ikke en fil med runder fra Stikk. Filens navn plejer at ende på .jsonl.',
      history: 'Filen indeholder mere end runder. Indlæs den under »Flyt alt«.',
    },
  },
  faults: {
    'not-json': 'Teksten er klippet over eller ødelagt.',
    'not-a-deal': `Det er ikke en runde ${anyGame('da')}.`,
    newer: 'Runden er gemt af en nyere Stikk. Opdater Stikk for at åbne den.',
    swap: 'Et bytte er imod reglerne.',
    'bad-rules': 'Husreglerne kan ikke læses.',
    'bad-opening': 'Noget mangler eller er forkert i, hvordan kortene blev givet eller byttet.',
    'bad-plays': 'Listen over de spillede kort mangler eller kan ikke læses.',
    'card-twice': (card) => `Samme kort er givet to gange: ${card}.`,
    'play-count': (found, wanted) => `Der er spillet ${found} kort. En hel runde har ${wanted}.`,
    'out-of-turn': (play) => `Kort nr. ${play} er spillet uden for tur.`,
    'not-held': (play) => `Kort nr. ${play} er spillet af en, der ikke har det.`,
    illegal: (play) => `Kort nr. ${play} er spillet imod reglerne.`,
  },
};

const nb: ReplayText = {
  title: 'Reprise',
  leave: 'Tilbake',
  openAnother: 'Åpne',
  player: (seat) => `Spiller ${seat + 1}`,
  beforePlay: 'før utspill',
  trickOf: (trick, tricks) => `stikk ${trick} av ${tricks}`,
  cards: (count) => `${count} kort`,
  points: (count) => `${count} poeng`,
  leaving: 'legges nå',
  lead: 'Utspill',
  inTrick: 'I stikket',
  dealt: 'Kortene er delt ut.',
  toPlay: (who) => (who ? `${who} skal spille.` : 'Det er din tur.'),
  playFromHere: 'Spill herfra',
  inSeatOf: (name) => `som ${name}`,
  steps: {
    slider: 'Sted i spillet',
    trickBack: 'Forrige stikk',
    back: 'Forrige',
    next: 'Neste',
    nextTrick: 'Neste stikk',
    keys: 'Piltastene går ett kort om gangen, og med Skift ett stikk.',
  },
  view: {
    label: 'Hvilke kort som vises',
    allOpen: 'Alle kort åpne',
    asSeen: (who) => `Slik ${who ?? 'du'} så det`,
  },
  share: {
    title: 'Del spillet',
    link: 'Lenke til spillet',
    linkHint: 'Den åpner på dette stedet i spillet og inneholder alle kort og navn.',
    fileHint: 'En fil inneholder hele spillet, men ingen navn.',
    save: 'Lagre som fil',
  },
  line: {
    subtitle: 'Nytt forsøk',
    better: (by) => `${by} poeng bedre denne gangen!`,
    worse: (by) => `${by} poeng dårligere denne gangen`,
    level: 'Like mange poeng denne gangen',
    points: 'Poeng',
    before: 'Første gang',
    now: 'Nå',
    untouched: 'Forsøket teller ikke. Spillet står slik det ble spilt første gang.',
    again: 'Prøv igjen',
    back: 'Tilbake til reprisen',
  },
  open: {
    title: 'Åpne et spill',
    about: 'Se et spill kort for kort: et du har fått tilsendt, eller et du har lagret selv.',
    choose: 'Velg en fil med spill',
    limits: (deals, megabytes) => `Høyst ${deals} spill og ${megabytes} MB.`,
    entry: (number) => `Nr. ${number}`,
    points: (list) => `poeng ${list}`,
    see: 'Se spillet',
    problems: {
      unreadable: 'Nettleseren kunne ikke lese filen. Velg den på nytt.',
      'too-large': 'Filen er for stor. Del den opp i mindre filer.',
      'too-many': 'Det er for mange spill i filen. Del den opp i mindre filer.',
      empty: 'Filen er tom.',
      'not-records': 'Dette er ikke en fil med spill fra Stikk. Slike filnavn slutter på .jsonl.',
      history: 'Filen inneholder mer enn enkeltspill. Les den inn under «Flytt alt».',
    },
  },
  faults: {
    'not-json': 'Teksten er kuttet av eller ødelagt.',
    'not-a-deal': `Dette er ikke et spill ${anyGame('nb')}.`,
    newer: 'Spillet er lagret av en nyere Stikk. Oppdater Stikk for å åpne det.',
    swap: 'Et bytte er mot reglene.',
    'bad-rules': 'Husreglene kan ikke leses.',
    'bad-opening': 'Noe mangler eller er feil i hvordan kortene ble delt ut eller byttet.',
    'bad-plays': 'Listen over de spilte kortene mangler eller kan ikke leses.',
    'card-twice': (card) => `Samme kort er delt ut to ganger: ${card}.`,
    'play-count': (found, wanted) => `Det er spilt ${found} kort. Et helt spill har ${wanted}.`,
    'out-of-turn': (play) => `Kort nr. ${play} er spilt utenfor tur.`,
    'not-held': (play) => `Kort nr. ${play} er spilt av en som ikke har det.`,
    illegal: (play) => `Kort nr. ${play} er spilt mot reglene.`,
  },
};

export function describeRecord(fault: RecordFault, text: ReplayText, words: Words): string {
  const { faults } = text;
  if ('play' in fault) return faults[fault.kind](fault.play);
  if (fault.kind === 'card-twice') return faults['card-twice'](words.card(fault.card));
  if (fault.kind === 'play-count') return faults['play-count'](fault.found, fault.wanted);
  return faults[fault.kind];
}

export function useReplayText(): ReplayText {
  return useCatalogue({ da, nb, en });
}

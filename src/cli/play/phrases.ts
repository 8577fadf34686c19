import type { Language } from '../../words/language.ts';

export type Compass = 'south' | 'west' | 'north' | 'east';

const en = {
  you: 'You',
  places: { south: 'South', west: 'West', north: 'North', east: 'East' },
  randomLevel: 'Random',
  players: (names: string) => `At the table: ${names}.`,
  helpHint: 'Type a card such as qs or 10h. Type help for more.',
  help: [
    'A card is a rank and a suit, in either order: qs, 10h, h10, Q♠, queen of spades.',
    'Suits: c clubs ♣, d diamonds ♦, h hearts ♥, s spades ♠.',
    'The rank is enough when only one card fits: 7, king.',
    'Put spaces between several cards: qs ah kh.',
    '  undo    take back your last move in this deal',
    '  score   show the score sheet',
    '  quit    leave the match',
  ],

  deal: (number: number) => `Deal ${number}`,
  trick: (number: number, of: number) => `Trick ${number} of ${of}`,
  tookTrick: (name: string) => `${name} took the trick`,
  restIsPlayedOut: 'All the points are taken, so the rest of the deal plays itself.',

  labels: {
    hand: 'Your hand',
    legal: 'Playable',
    deal: 'Deal',
    total: 'Total',
  },
  askCard: 'Your card',
  askOnlyCard: (card: string) => `Your card (Enter for ${card})`,
  notACard: (text: string) =>
    `${text} is not a card. Type a rank and a suit, such as qs or 10h, or help.`,
  ambiguous: (text: string, cards: string) => `${text} fits ${cards}. Spell out the suit.`,
  notHeld: (card: string) => `You do not hold ${card}.`,
  namedTwice: (card: string) => `You named ${card} twice.`,
  oneCard: 'Play one card.',
  undone: 'Your last move is taken back.',
  nothingToUndo: 'There is nothing to undo in this deal.',

  youWon: 'You won the match. Well played!',
  won: (name: string) => `${name} won the match.`,
  sharedWin: (names: string) => `${names} share the win.`,
  assisted: 'Undo was used in this match.',
  stopped: 'The match was stopped. Thanks for playing.',
};

export type Phrases = typeof en;

const da: Phrases = {
  you: 'Du',
  places: { south: 'Syd', west: 'Vest', north: 'Nord', east: 'Øst' },
  randomLevel: 'Tilfældig',
  players: (names) => `Ved bordet: ${names}.`,
  helpHint: 'Skriv et kort, fx spar dame eller h10. Skriv hjælp for at se mere.',
  help: [
    'Et kort er kulør og værdi, i den rækkefølge du vil: spar dame, sd, h10, 10h, D♠.',
    'Kulører: k klør ♣, r ruder ♦, h hjerter ♥, s spar ♠.',
    'Værdien er nok, når kun ét kort passer: 7, konge.',
    'Sæt mellemrum mellem flere kort: sd he hk.',
    '  fortryd    tag dit sidste træk i runden tilbage',
    '  regnskab   vis regnskabet',
    '  afslut     forlad spillet',
  ],

  deal: (number) => `Runde ${number}`,
  trick: (number, of) => `Stik ${number} af ${of}`,
  tookTrick: (name) => `${name} tog stikket`,
  restIsPlayedOut: 'Alle point er taget, så resten af runden spiller sig selv.',

  labels: {
    hand: 'Din hånd',
    legal: 'Kan spilles',
    deal: 'Runde',
    total: 'I alt',
  },
  askCard: 'Dit kort',
  askOnlyCard: (card) => `Dit kort (Enter for ${card})`,

  notACard: (text) => `${text} er ikke et kort. Skriv kulør og værdi, fx spar dame, eller hjælp.`,
  ambiguous: (text, cards) => `${text} passer på ${cards}. Skriv kuløren helt ud.`,
  notHeld: (card) => `Du har ikke ${card}.`,
  namedTwice: (card) => `Du skrev ${card} to gange.`,
  oneCard: 'Spil ét kort.',
  undone: 'Dit sidste træk er taget tilbage.',
  nothingToUndo: 'Der er intet at fortryde i denne runde.',

  youWon: 'Du vandt spillet. Godt spillet!',
  won: (name) => `${name} vandt spillet.`,
  sharedWin: (names) => `${names} deler sejren.`,
  assisted: 'Der blev fortrudt undervejs.',
  stopped: 'Spillet blev afbrudt. Tak for spillet.',
};

const nb: Phrases = {
  you: 'Du',
  places: { south: 'Sør', west: 'Vest', north: 'Nord', east: 'Øst' },
  randomLevel: 'Tilfeldig',
  players: (names) => `Ved bordet: ${names}.`,
  helpHint: 'Skriv et kort, for eksempel spar dame eller h10. Skriv hjelp for å se mer.',
  help: [
    'Et kort er farge og verdi, i valgfri rekkefølge: spar dame, sq, h10, 10h, Q♠.',
    'Farger: k kløver ♣, r ruter ♦, h hjerter ♥, s spar ♠.',
    'Verdien er nok når bare ett kort passer: 7, konge.',
    'Sett mellomrom mellom flere kort: sq ha hk.',
    '  angre     ta tilbake det siste trekket ditt i dette spillet',
    '  poeng     vis poengtavlen',
    '  avslutt   forlat partiet',
  ],

  deal: (number) => `Spill ${number}`,
  trick: (number, of) => `Stikk ${number} av ${of}`,
  tookTrick: (name) => `${name} tok stikket`,
  restIsPlayedOut: 'Alle poengene er tatt, så resten av spillet går av seg selv.',

  labels: {
    hand: 'Din hånd',
    legal: 'Kan spilles',
    deal: 'Spill',
    total: 'Sum',
  },
  askCard: 'Ditt kort',
  askOnlyCard: (card) => `Ditt kort (Enter for ${card})`,

  notACard: (text) => `${text} er ikke et kort. Skriv farge og verdi, som spar dame, eller hjelp.`,
  ambiguous: (text, cards) => `${text} passer på ${cards}. Skriv fargen helt ut.`,
  notHeld: (card) => `Du har ikke ${card}.`,
  namedTwice: (card) => `Du skrev ${card} to ganger.`,
  oneCard: 'Spill ett kort.',
  undone: 'Det siste trekket ditt er tatt tilbake.',
  nothingToUndo: 'Det er ingenting å angre i dette spillet.',

  youWon: 'Du vant partiet. Godt spilt!',
  won: (name) => `${name} vant partiet.`,
  sharedWin: (names) => `${names} deler seieren.`,
  assisted: 'Det ble angret underveis.',
  stopped: 'Partiet ble avbrutt. Takk for spillet.',
};

export const TERMINAL_PHRASES: Record<Language, Phrases> = { da, nb, en };

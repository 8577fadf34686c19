import type { Phrases } from './phrases.ts';

function cardCount(count: number): string {
  return count === 1 ? '1 card' : `${count} cards`;
}

export const en: Phrases = {
  you: 'You',
  places: { south: 'South', west: 'West', north: 'North', east: 'East' },
  randomLevel: 'Random',
  players: (names) => `At the table: ${names}.`,
  heartsGoal: (target) => `Fewest points wins, once someone reaches ${target}.`,
  sproyteGoal: (deals) => `Most points after ${deals} deals wins.`,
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

  deal: (number) => `Deal ${number}`,
  noPass: 'No cards are passed in this deal.',
  dealtAndCut: (dealer, card) => `${dealer} dealt, and the cut was ${card}.`,
  aims: {
    nullo: () => 'a point for each trick fewer than four.',
    trumf: (trumps) => `${trumps}. A point for each trick more than four.`,
    grand: () => 'no trumps. A point for each trick more than four.',
  },
  aceIsLow: 'The ace is the lowest card.',
  received: (cards, giver) => `You got ${cards} from ${giver}.`,
  exchanged: (name, count) => `${name} exchanged ${count === 0 ? 'no cards' : cardCount(count)}.`,
  drew: (cards) => `You drew ${cards}.`,
  trick: (number, of) => `Trick ${number} of ${of}`,
  tookTrick: (name) => `${name} took the trick`,
  points: (count) => (count === 1 ? '1 point' : `${count} points`),
  heartsOpened: 'Hearts are broken.',
  restIsPlayedOut: 'All the points are taken, so the rest of the deal plays itself.',
  shotMoon: (name) => `${name} shot the moon!`,

  labels: {
    hand: 'Your hand',
    legal: 'Playable',
    points: 'Points',
    tricks: 'Tricks',
    deal: 'Deal',
    total: 'Total',
  },
  askPass: (direction, receiver) => `Pass three cards ${direction} (${receiver})`,
  askExchange: (limit) => `Exchange up to ${cardCount(limit)} (Enter for none)`,
  askCard: 'Your card',
  askOnlyCard: (card) => `Your card (Enter for ${card})`,

  notACard: (text) => `${text} is not a card. Type a rank and a suit, such as qs or 10h, or help.`,
  ambiguous: (text, cards) => `${text} fits ${cards}. Spell out the suit.`,
  notHeld: (card) => `You do not hold ${card}.`,
  namedTwice: (card) => `You named ${card} twice.`,
  oneCard: 'Play one card.',
  threeCards: (named) => `Pass exactly three cards; you named ${named}.`,
  tooManyDiscards: (limit) => `You may exchange at most ${cardCount(limit)}.`,
  undone: 'Your last move is taken back.',
  nothingToUndo: 'There is nothing to undo in this deal.',

  youWon: 'You won the match. Well played!',
  won: (name) => `${name} won the match.`,
  sharedWin: (names) => `${names} share the win.`,
  assisted: 'Undo was used in this match.',
  stopped: 'The match was stopped. Thanks for playing.',
};

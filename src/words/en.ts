import { rankOf, suitOf } from '../cards/card.ts';
import { listIn, NUMBER_RANKS, type Words } from './words.ts';

const ONE_OF_SUIT = { C: 'a club', D: 'a diamond', H: 'a heart', S: 'a spade' };

export const en: Words = {
  games: { hearts: 'Hearts', sproyte: 'Sprøyte' },
  levels: { easy: 'Easy', medium: 'Medium', hard: 'Hard', expert: 'Expert' },
  suits: { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' },
  ranks: { ...NUMBER_RANKS, J: 'jack', Q: 'queen', K: 'king', A: 'ace' },
  corners: { ...NUMBER_RANKS, J: 'J', Q: 'Q', K: 'K', A: 'A' },
  card: (card) => `${en.ranks[rankOf(card)]} of ${en.suits[suitOf(card)]}`,
  list: listIn('en-GB'),
  passes: { left: 'to the left', right: 'to the right', across: 'across', none: 'no pass' },
  modes: { nullo: 'Nullo', trumf: 'Trumps', grand: 'Grand' },
  refusals: {
    'must-lead-two-of-clubs': () => 'The first trick opens with the 2 of clubs.',
    'must-follow-suit': (led) => `You must follow suit: play ${ONE_OF_SUIT[led]}.`,
    'no-points-on-first-trick': () => 'No hearts or queen of spades in the first trick.',
    'hearts-not-broken': () => 'Hearts are not broken yet: lead another suit.',
  },
};

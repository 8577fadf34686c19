import { rankOf, suitOf } from '../cards/card.ts';
import { listIn, NUMBER_RANKS, type Words } from './words.ts';

export const nb: Words = {
  games: { hearts: 'Hjerter', sproyte: 'Sprøyte' },
  levels: { easy: 'Lett', medium: 'Middels', hard: 'Vanskelig', expert: 'Ekspert' },
  suits: { C: 'kløver', D: 'ruter', H: 'hjerter', S: 'spar' },
  ranks: { ...NUMBER_RANKS, J: 'knekt', Q: 'dame', K: 'konge', A: 'ess' },
  corners: { ...NUMBER_RANKS, J: 'J', Q: 'Q', K: 'K', A: 'A' },
  card: (card) => `${nb.suits[suitOf(card)]} ${nb.ranks[rankOf(card)]}`,
  list: listIn('nb'),
  passes: { left: 'til venstre', right: 'til høyre', across: 'tvers over', none: 'ingen bytting' },
  modes: { nullo: 'Nullo', trumf: 'Trumf', grand: 'Grand' },
  refusals: {
    'must-lead-two-of-clubs': () => 'Første stikk begynner med kløver 2.',
    'must-follow-suit': (led) => `Du må følge farge: spill en ${nb.suits[led]}.`,
    'no-points-on-first-trick': () => 'Ingen hjerter eller spar dame i første stikk.',
    'hearts-not-broken': () => 'Hjerter er ikke brutt ennå: spill ut en annen farge.',
  },
};

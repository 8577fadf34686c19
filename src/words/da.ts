import { rankOf, suitOf } from '../cards/card.ts';
import { listIn, NUMBER_RANKS, type Words } from './words.ts';

export const da: Words = {
  games: { hearts: 'Hjerterfri', sproyte: 'Sprøyte' },
  levels: { easy: 'Let', medium: 'Middel', hard: 'Svær', expert: 'Ekspert' },
  suits: { C: 'klør', D: 'ruder', H: 'hjerter', S: 'spar' },
  ranks: { ...NUMBER_RANKS, J: 'knægt', Q: 'dame', K: 'konge', A: 'es' },
  corners: { ...NUMBER_RANKS, J: 'B', Q: 'D', K: 'K', A: 'E' },
  card: (card) => `${da.suits[suitOf(card)]} ${da.ranks[rankOf(card)]}`,
  list: listIn('da'),
  passes: { left: 'til venstre', right: 'til højre', across: 'overfor', none: 'intet bytte' },
  modes: { nullo: 'Nolo', trumf: 'Trumf', grand: 'Grand' },
  refusals: {
    'must-lead-two-of-clubs': () => 'Første stik begynder med klør 2.',
    'must-follow-suit': (led) => `Du skal bekende kulør: spil en ${da.suits[led]}.`,
    'no-points-on-first-trick': () => 'Ingen hjerter eller spar dame i første stik.',
    'hearts-not-broken': () => 'Hjerter er ikke åbnet endnu: spil en anden kulør ud.',
  },
};

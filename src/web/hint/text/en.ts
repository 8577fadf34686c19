import type { HintText } from './catalogue.ts';

export const en: HintText = {
  play: (card) => `Play the ${card}`,
  pass: 'Pass the marked cards',
  exchange: (count) =>
    count === 1 ? 'Exchange the marked card' : `Exchange the ${count} marked cards`,
  keepAll: 'Keep every card',
  expected: 'Points',
  compare: 'Compare expected points',
  comparison: 'Expected points',
  columns: { choice: 'Cards', points: 'Your points', othersPoints: 'Each of the others' },
  noCards: 'None',
  best: 'best',
  asGood: 'may be as good',
  method: 'These are averages for this deal, over many ways that the hidden cards may lie.',
  fewestWins: 'The best choice gives you the fewest points compared with the others.',
  mostWins: 'The best choice gives you the most points compared with the others.',
};

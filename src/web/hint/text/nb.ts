import type { HintText } from './catalogue.ts';

export const nb: HintText = {
  play: (card) => `Spill ${card}`,
  pass: 'Send de merkede kortene',
  exchange: (count) =>
    count === 1 ? 'Bytt det merkede kortet' : `Bytt de ${count} merkede kortene`,
  keepAll: 'Behold alle kortene',
  expected: 'Poeng',
  compare: 'Sammenlign forventede poeng',
  comparison: 'Forventede poeng',
  columns: { choice: 'Kort', points: 'Dine poeng', othersPoints: 'Hver av de andre' },
  noCards: 'Ingen',
  best: 'best',
  asGood: 'kanskje like bra',
  method: 'Tallene er spillets poeng i snitt, når de skjulte kortene fordeles på mange måter.',
  fewestWins: 'Det beste valget gir deg færrest poeng i forhold til de andre.',
  mostWins: 'Det beste valget gir deg flest poeng i forhold til de andre.',
};

import type { HintText } from './catalogue.ts';

export const da: HintText = {
  play: (card) => `Spil ${card}`,
  pass: 'Giv de markerede kort væk',
  exchange: (count) => (count === 1 ? 'Byt det markerede kort' : `Byt de ${count} markerede kort`),
  keepAll: 'Behold alle kort',
  expected: 'Point',
  compare: 'Sammenlign forventede point',
  comparison: 'Forventede point',
  columns: { choice: 'Kort', points: 'Dine point', othersPoints: 'Hver af de andre' },
  noCards: 'Ingen',
  best: 'bedst',
  asGood: 'måske lige så godt',
  method: 'Tallene er rundens point i gennemsnit, når de skjulte kort fordeles på mange måder.',
  fewestWins: 'Det bedste valg giver dig færrest point i forhold til de andre.',
  mostWins: 'Det bedste valg giver dig flest point i forhold til de andre.',
};

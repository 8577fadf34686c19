import { useCatalogue } from '../../ui/text/useText.ts';

const en = {
  play: (card: string) => `Play the ${card}`,
  pass: 'Pass the marked cards',
  exchange: (count: number) =>
    count === 1 ? 'Exchange the marked card' : `Exchange the ${count} marked cards`,
  keepAll: 'Keep every card',
  expected: 'Points',
  compare: 'Compare expected points',
  comparison: 'Expected points',
  columns: ['Cards', 'Your points', 'Each of the others'],
  noCards: 'None',
  best: 'best',
  asGood: 'may be as good',
  method: 'These are averages for this deal, over many ways that the hidden cards may lie.',
  fewestWins: 'The best choice gives you the fewest points compared with the others.',
  mostWins: 'The best choice gives you the most points compared with the others.',
};

const da: typeof en = {
  play: (card) => `Spil ${card}`,
  pass: 'Giv de markerede kort væk',
  exchange: (count) => (count === 1 ? 'Byt det markerede kort' : `Byt de ${count} markerede kort`),
  keepAll: 'Behold alle kort',
  expected: 'Point',
  compare: 'Sammenlign forventede point',
  comparison: 'Forventede point',
  columns: ['Kort', 'Dine point', 'Hver af de andre'],
  noCards: 'Ingen',
  best: 'bedst',
  asGood: 'måske lige så godt',
  method: 'Tallene er rundens point i gennemsnit, når de skjulte kort fordeles på mange måder.',
  fewestWins: 'Det bedste valg giver dig færrest point i forhold til de andre.',
  mostWins: 'Det bedste valg giver dig flest point i forhold til de andre.',
};

const nb: typeof en = {
  play: (card) => `Spill ${card}`,
  pass: 'Send de merkede kortene',
  exchange: (count) =>
    count === 1 ? 'Bytt det merkede kortet' : `Bytt de ${count} merkede kortene`,
  keepAll: 'Behold alle kortene',
  expected: 'Poeng',
  compare: 'Sammenlign forventede poeng',
  comparison: 'Forventede poeng',
  columns: ['Kort', 'Dine poeng', 'Hver av de andre'],
  noCards: 'Ingen',
  best: 'best',
  asGood: 'kanskje like bra',
  method: 'Tallene er spillets poeng i snitt, når de skjulte kortene fordeles på mange måter.',
  fewestWins: 'Det beste valget gir deg færrest poeng i forhold til de andre.',
  mostWins: 'Det beste valget gir deg flest poeng i forhold til de andre.',
};

export function useHintText(): typeof en {
  return useCatalogue({ da, nb, en });
}

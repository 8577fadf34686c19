import { expect, it } from 'vitest';
import { advise, explain } from './explain.ts';

const TRICK = { kind: 'chance', of: 'takes-trick', rival: { card: '2S' } };

function told(figures, language = 'en') {
  return explain({ ...TRICK, ...figures }, { card: 'KS' }, 'sproyte', language);
}

it.each([
  [{ best: 1, other: 0, certain: ['best', 'other'] }, 'always take this trick', 'never happens'],
  [{ best: 0.98, other: 0.02 }, 'almost always take this trick', 'almost never happens'],
  [{ best: 0.72, other: 0.12 }, 'take this trick 7 times in 10', 'happens 1 time in 10'],
  [{ best: 0.34, other: 0.27 }, 'take this trick 34 times in 100', 'happens 27 times in 100'],
  [
    { best: 1, other: 0, certain: ['other'] },
    'take this trick in all of the coach’s tries',
    'never happens',
  ],
])('words the chances %o', (figures, first, second) => {
  expect(told(figures)).toBe(
    `If you play the king of spades, you ${first}; if you play the 2 of spades, it ${second}.`,
  );
});

it('puts "always" where Danish has it', () => {
  expect(told({ best: 1, other: 0, certain: ['best', 'other'] }, 'da')).toBe(
    'Hvis du spiller spar konge, får du altid dette stik; hvis du spiller spar 2, sker det aldrig.',
  );
});

it.each([
  [['2C', '3C'], 'if you keep 9♦,'],
  [['2C', '3C', '9D', 'KS'], 'if you also exchange K♠,'],
  [['2C', '3C', 'KS'], 'if you exchange K♠ and keep 9♦,'],
  [[], 'if you keep every card,'],
])('names only what sets the exchange of %j apart', (cards, condition) => {
  const reason = { kind: 'amount', of: 'tricks', rival: { cards }, best: 5, other: 4 };
  const sentence = explain(reason, { cards: ['2C', '3C', '9D'] }, 'sproyte', 'en');
  expect(sentence).toContain(condition);
  expect(sentence).not.toContain('♣');
});

it('claims nothing of the passes that were not tried', () => {
  expect(explain({ kind: 'even' }, { cards: ['QS', 'KS', 'AS'] }, 'hearts', 'en')).toBe(
    'None of the other choices that were tried is clearly better or worse.',
  );
});

it('has no advice for a saying that it does not know', () => {
  expect(advise({ code: 'new', saying: 'new' }, { kind: 'even' }, 'hearts', 'en')).toBe('');
});

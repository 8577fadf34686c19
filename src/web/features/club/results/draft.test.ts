import { expect, it } from 'vitest';
import { faultIn, formOf, leadersOf, resultIn, withDealPoints } from './draft.ts';

const RESULT = { date: '2020-01-01', game: 'hearts', winners: ['Bo'] };

const faultOf = (draft, start = formOf(RESULT)) => faultIn(draft, start, '2020-06-01');

function typed(points, game = 'hearts') {
  const seats = Object.entries(points).map(([name, text]) => ({ name, points: text }));
  return { ...formOf(RESULT), game, seats };
}

it.each([
  RESULT,
  { ...RESULT, withBots: true },
  { ...RESULT, players: ['Bo', 'Åse'], note: 'Jul' },
  { ...RESULT, players: ['Bo', 'Åse'], totals: [0, 26], deals: [{ points: [0, 26] }], rules: {} },
])('keeps a result whole through the form', (result) => {
  expect(faultOf(formOf(result))).toBeNull();
  expect(resultIn(formOf(result))).toEqual(result);
});

it('finds the winners by the game, a 0 and a tie included', () => {
  const points = { Bo: '0', Åse: '7', Kaj: '0' };
  expect(leadersOf(typed(points))).toEqual(['Bo', 'Kaj']);
  expect(leadersOf(typed(points, 'sproyte'))).toEqual(['Åse']);
});

it.each([
  [{ Bo: '' }, 'too-few-players'],
  [{ Åse: '', Kaj: '' }, 'too-few-players'],
  [{ Bo: '3', Åse: '' }, 'missing-points'],
  [{ Bo: '3', Åse: '4.5' }, 'missing-points'],
  [{ Bo: '3', Åse: '-10' }, 'wrong-winner'],
])('refuses the points %j', (points, fault) => {
  expect(faultOf(typed(points))).toBe(fault);
});

it('refuses a new date in the future', () => {
  expect(faultOf({ ...formOf(RESULT), date: '2062-01-01' })).toBe('future-date');
});

it('lets the note be changed on an imported result whose winner goes against the points', () => {
  const imported = typed({ Bo: '50', Åse: '10' });
  expect(faultOf({ ...imported, note: 'Jul' }, imported)).toBeNull();
});

it('corrects one deal, with the totals and the winner, and keeps the moon of another', () => {
  const deals = [{ points: [0, 26], moon: 0 }, { points: [20, 6] }];
  const draft = formOf({ ...RESULT, players: ['Bo', 'Åse'], totals: [20, 32], deals });
  expect(faultOf(withDealPoints(draft, 1, 0, ''))).toBe('missing-points');
  expect(resultIn(withDealPoints(draft, 1, 0, '40'))).toMatchObject({
    winners: ['Åse'],
    totals: [40, 32],
    deals: [deals[0], { points: [40, 6] }],
  });
});

it('keeps a year alone through the form', () => {
  const result = { date: '2004-01-01', yearOnly: true, game: 'hearts', winners: ['Bo'] };
  expect(resultIn(formOf(result))).toEqual(result);
});

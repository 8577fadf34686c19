import { expect, it } from 'vitest';
import { draftOf, faultIn, leadersOf, resultOf } from './draft.ts';

const RESULT = { date: '2020-01-01', game: 'hearts', winners: ['Bo'] };

function typed(points, game = 'hearts') {
  const seats = Object.entries(points).map(([name, text]) => ({ name, points: text }));
  return { ...draftOf(RESULT), game, seats };
}

it.each([
  RESULT,
  { ...RESULT, players: ['Bo', 'Åse'], note: 'Jul' },
  { ...RESULT, players: ['Bo', 'Åse'], totals: [0, 26], deals: [{ points: [0, 26] }], rules: {} },
])('keeps a result whole through the form', (result) => {
  expect(faultIn(draftOf(result))).toBeNull();
  expect(resultOf(draftOf(result))).toEqual(result);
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
  expect(faultIn(typed(points))).toBe(fault);
});

import { expect, it } from 'vitest';
import { isClear, leadOf, Tally } from './tally.ts';

function tallyOf(leads) {
  const tally = new Tally({ card: '2C' });
  tally.endings.push(...leads.map((lead) => ({ lead })));
  return tally;
}

it('measures a lead against the table, so that more is better in both games', () => {
  expect(leadOf('hearts', [0, 26, 26, 26], 0)).toBe(19.5);
  expect(leadOf('hearts', [13, 13, 0, 0], 1)).toBe(-6.5);
  expect(leadOf('sproyte', [3, 0, 0], 0)).toBe(2);
});

it.each([
  ['a steady loss, however the layouts swing', [9, -9, 9, -9], [8, -10, 8, -10], 1, 0, true],
  ['a large loss on one layout', [12, 0, 0, 0], [0, 0, 0, 0], 3, 3, false],
  ['a sure loss too small to matter', [0.25, 0.25], [0, 0], 0.25, 0, false],
])('judges %s', (_, best, chosen, mean, error, isMistake) => {
  const gain = tallyOf(best).gainOver(tallyOf(chosen), ({ lead }) => lead);
  expect([gain, isClear(gain, 0.5)]).toEqual([{ mean, error }, isMistake]);
});

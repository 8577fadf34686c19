import { describe, expect, it } from 'vitest';
import { scoreDeal, withRemainder } from './deal.ts';
import { blankDraft, giveCount } from './draft.ts';
import { newPad, told } from './testing/pads.ts';

function score(game, deal, rules = {}) {
  const pad = newPad(game, rules);
  return scoreDeal(pad, told(pad.next, deal));
}

describe('giving numbers', () => {
  const give = (...counts) => counts.reduce(giveCount, blankDraft('hearts'));

  it('fills in the last count, wherever it is', () => {
    expect(withRemainder([3, null, 0, 4], 13)).toEqual([3, 6, 0, 4]);
  });

  it('fills in zeros once all are taken, and nothing before that or beyond it', () => {
    expect(withRemainder([9, 4, null, null], 13)).toEqual([9, 4, 0, 0]);
    expect(withRemainder([9, 3, null, null], 13)).toEqual([9, 3, null, null]);
    expect(withRemainder([9, 3, 3, null], 13)).toEqual([9, 3, 3, null]);
  });

  it('takes 0 as a number, and moves on', () => {
    expect(give(0, 0, 5)).toMatchObject({ counts: [0, 0, 5, null], asked: 3 });
  });

  it('checks a fourth number instead of overwriting the third', () => {
    const draft = give(3, 4, 2, 5);
    expect(draft.counts).toEqual([3, 4, 2, 5]);
    expect(score('hearts', { counts: draft.counts }).fault).toEqual({ type: 'wrong-sum', sum: 14 });
  });

  it('comes back to a player who was skipped', () => {
    expect(giveCount({ ...give(1), asked: 3 }, 2).asked).toBe(1);
  });
});

describe('Hjerterfri', () => {
  it('counts hearts and the queen', () => {
    const { line } = score('hearts', { counts: [3, 0, 6, null], queen: 0 });
    expect(line).toEqual({ points: [16, 0, 6, 4] });
  });

  it('sees no moon in all the hearts without the queen', () => {
    const { line } = score('hearts', { counts: [13, null, null, null], queen: 1 });
    expect(line).toEqual({ points: [13, 13, 0, 0] });
  });

  it('scores a moon by the house rules, with the jack apart', () => {
    const moon = { counts: [0, 0, 13, 0], queen: 2 };
    expect(score('hearts', moon).line).toEqual({ points: [26, 26, 0, 26], moon: 2 });
    const rules = { moon: 'subtract', jackOfDiamonds: true };
    expect(score('hearts', { ...moon, jack: 0 }, rules).line.points).toEqual([-10, 0, -26, 0]);
  });

  it.each([
    [{ counts: [3, null, null, 4] }, { type: 'no-count', seat: 1 }],
    [{ counts: [9, 9, null, null] }, { type: 'wrong-sum', sum: 18 }],
    [{ counts: [3, 3, 3, 3] }, { type: 'wrong-sum', sum: 12 }],
    [{ counts: [3, 3, 3, 4] }, { type: 'no-mark', mark: 'queen' }],
    [
      { counts: [3, 3, 3, 4], queen: 0 },
      { type: 'no-mark', mark: 'jack' },
    ],
  ])('refuses %j', (deal, fault) => {
    expect(score('hearts', deal, { jackOfDiamonds: true })).toEqual({ fault });
  });
});

describe('Sprøyte', () => {
  it.each([
    ['nullo', false, [3, 2, 0]],
    ['trumf', false, [0, 0, 5]],
    ['grand', true, [-3, -2, 5]],
  ])('scores %s, with minus points %s', (mode, minusPoints, points) => {
    const { line } = score('sproyte', { counts: [1, 2, null], mode }, { minusPoints });
    expect(line).toEqual({ points, mode, tricks: [1, 2, 9] });
  });

  it('needs twelve tricks and a mode', () => {
    expect(score('sproyte', { counts: [4, 4, 5] }).fault).toEqual({ type: 'wrong-sum', sum: 13 });
    expect(score('sproyte', { counts: [4, 4, 4] }).fault).toEqual({
      type: 'no-mark',
      mark: 'mode',
    });
  });
});

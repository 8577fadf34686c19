import { describe, expect, it } from 'vitest';
import { resultSchema } from '../schema.ts';
import { giveCount } from './draft.ts';
import { beginCorrection, changeDraft, closeDraft, removeDeal, setStopped } from './editing.ts';
import { resultOf, standingOf } from './pad.ts';
import { nameFaults, unseated } from './seating.ts';
import { readPad } from './stored.ts';
import { newPad, withDeals } from './testing/pads.ts';

const ANNA_20 = { counts: [7, 1, 2, 3], queen: 0 };
const BO_14 = { counts: [7, 1, 2, 3], queen: 1 };
const CARL_15 = { counts: [7, 1, 2, 3], queen: 2 };
const TWO_CLEAR = { counts: [7, 0, 0, 6], queen: 0 };
const EVEN = { counts: [4, 4, 4], mode: 'grand' };
const BO_WINS = { counts: [3, 6, 3], mode: 'trumf' };

describe('the end', () => {
  it('comes when someone reaches the target, and gives a result that the club accepts', () => {
    const pad = withDeals(newPad('hearts', { target: 27 }), ANNA_20);
    expect(resultOf(pad)).toBeNull();
    const result = resultOf(withDeals(pad, BO_14));
    expect(result).toMatchObject({ date: '2025-01-11', winners: ['Carl'], totals: [27, 15, 4, 6] });
    expect(resultSchema.parse(result)).toEqual(result);
  });

  it('shares a tie, or plays it off', () => {
    const shared = withDeals(newPad('hearts', { target: 20 }), TWO_CLEAR);
    expect(resultOf(shared).winners).toEqual(['Bo', 'Carl']);
    const tied = withDeals(newPad('hearts', { target: 20, tie: 'play-on' }), TWO_CLEAR);
    expect(standingOf(tied)).toMatchObject({ winners: null, playingOff: true });
    expect(resultOf(withDeals(tied, ANNA_20)).winners).toEqual(['Bo']);
  });

  it('plays off a Sprøyte tie in whole rounds', () => {
    const tied = withDeals(newPad('sproyte', { rounds: 1, tie: 'play-on' }), EVEN, EVEN, EVEN);
    expect(resultOf(withDeals(tied, BO_WINS))).toBeNull();
    expect(resultOf(withDeals(tied, BO_WINS, EVEN, EVEN)).winners).toEqual(['Bo']);
  });

  it('can be called early, and taken back, but not before a deal', () => {
    const stopped = setStopped(withDeals(newPad('sproyte'), BO_WINS), true);
    expect(standingOf(stopped)).toMatchObject({ winners: [1], early: true });
    expect(resultOf(setStopped(stopped, false))).toBeNull();
    expect(resultOf(removeDeal(beginCorrection(stopped, 0)))).toBeNull();
    expect(resultOf(setStopped(newPad('sproyte'), true))).toBeNull();
  });
});

describe('a correction', () => {
  const pad = withDeals(newPad('hearts', { target: 40 }), ANNA_20, BO_14, CARL_15);

  it('keeps the later deals when it ends the match sooner, and counts them again if undone', () => {
    const sooner = withDeals(beginCorrection(pad, 1), ANNA_20);
    expect(sooner.deals).toHaveLength(3);
    expect(resultOf(sooner)).toMatchObject({ totals: [40, 2, 4, 6], deals: { length: 2 } });
    expect(withDeals(beginCorrection(sooner, 1), BO_14)).toEqual(pad);
  });

  it('reopens a finished match when a deal is removed', () => {
    const over = withDeals(pad, ANNA_20);
    expect(resultOf(over)).not.toBeNull();
    const standing = standingOf(removeDeal(beginCorrection(over, 0)));
    expect(standing).toMatchObject({ winners: null, totals: [34, 16, 19, 9] });
  });

  it('changes nothing unless it adds up', () => {
    const wrong = withDeals(beginCorrection(pad, 0), { counts: [8, 1, 2, 3] });
    expect(closeDraft(wrong)).toEqual(pad);
  });

  it('leaves a half-entered deal alone', () => {
    const half = changeDraft(pad, (draft) => giveCount(draft, 5));
    expect(withDeals(beginCorrection(half, 0), BO_14).next).toEqual(half.next);
  });
});

it('refuses names that are empty, too long, or the same but for case, padding or form', () => {
  const faults = nameFaults(['Åse', ' A\u030aSE ', '\u200b', 'x'.repeat(61)]);
  expect(faults).toEqual([null, 'repeated', 'empty', 'too-long']);
  expect(unseated(['Bo', 'Åse', 'BO', 'Carl'], ['åse', ''])).toEqual(['Bo', 'Carl']);
});

describe('a stored pad', () => {
  const pad = beginCorrection(withDeals(newPad('hearts'), ANNA_20), 0);

  it('reads back the same', () => {
    expect(readPad(JSON.parse(JSON.stringify(pad)))).toEqual(pad);
  });

  it.each([
    { game: 'whist' },
    { players: ['Anna'] },
    { rules: { target: 0 } },
    { deals: [] },
    { deals: [{ ...pad.deals[0], marks: { queen: null, jack: null } }] },
    { next: null },
    { next: { ...pad.next, asked: 4 } },
    { next: { ...pad.next, counts: [14, 0, 0, 0] } },
    { next: { ...pad.next, marks: { queen: 'Anna', jack: null } } },
    { players: 'Anna' },
    { date: 'today' },
  ])('is damaged with %j', (damage) => {
    expect(readPad({ ...pad, ...damage })).toBeNull();
  });
});

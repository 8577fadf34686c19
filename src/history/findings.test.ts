import { expect, it } from 'vitest';
import { REVIEW_VERSION } from '../coach/types.ts';
import { costliestFirst, findingsOf, isFullerThan, reviewedDeals } from './findings.ts';
import { headlineOf, sharesOf } from './shares.ts';

const WHY = { kind: 'sheds-queen' };
const MATCH = { records: [{ plays: ['2C'] }, { plays: ['3C'] }] };
const REVIEW = {
  decisions: [
    { loss: 1, mistake: WHY },
    { play: 0, loss: 3, mistake: WHY },
    { play: 6, loss: 4, mistake: null },
  ],
  account: { result: -5, hand: 1, luck: 2, play: -8, others: 3 },
};
const lossesIn = ({ mistakes }) => mistakes.map(({ loss }) => loss);

it('calls no loss within the noise a mistake, however large, but counts it as play', () => {
  const findings = findingsOf(REVIEW, MATCH, 0);
  expect(costliestFirst([findings]).map(({ rating }) => rating.loss)).toEqual([3, 1]);
  expect([findings.account.play, findings.standIn]).toEqual([-8, null]);
});

it('holds nothing against the person that a bot decided', () => {
  const stoodIn = [{ deal: 0 }, { deal: 1, play: 0 }, { deal: 1, play: 6 }];
  const deals = [0, 1].map((deal) => findingsOf(REVIEW, { ...MATCH, stoodIn }, deal));
  expect(deals.map(lossesIn)).toEqual([[3], [1]]);
  expect(sharesOf(deals)).toEqual({
    result: -10,
    hand: 2,
    luck: -2,
    others: 6,
    play: -8,
    standIn: -8,
  });
});

it('rounds the shares so that they still add up', () => {
  const account = { result: 1, hand: 0.66, luck: 0.68, play: -0.34 };
  const { result, hand, luck, play } = sharesOf([{ account, standIn: null }]);
  expect([result, hand, luck, play]).toEqual([1, 0.7, 0.6, -0.3]);
});

it.each([
  [{ hand: -4.7, luck: 6, play: -1, others: 30 }, 'better'],
  [{ hand: 20, luck: 20, play: -1, others: 9 }, 'better-good-cards'],
  [{ hand: -9, luck: -9, play: -1, others: 9 }, 'better-bad-cards'],
  [{ hand: 9, luck: -8, play: -9, others: 8 }, 'even'],
  [{ hand: -4, luck: -4, play: -9, others: 8 }, 'even-bad-cards'],
  [{ hand: 1, luck: 1, play: -20, others: 5 }, 'worse'],
  [{ hand: 9, luck: 9, play: -20, others: 5 }, 'worse-good-cards'],
  [{ hand: 9, luck: 9, play: -1, others: null }, null],
])('heads %o as %s', (shares, expected) => {
  expect(headlineOf(shares, 3)).toBe(expected);
});

it('prefers the longer review, and then the one by the later coach', () => {
  const [fresh, dated] = [{ account: { others: 0 } }, { account: {} }];
  expect(isFullerThan([dated, dated], [fresh])).toBe(true);
  expect([isFullerThan([fresh], [dated]), isFullerThan([dated], [fresh])]).toEqual([true, false]);
});

it('goes on from a kept review only if it is of a known version and these deals', () => {
  const kept = { version: REVIEW_VERSION, deals: [findingsOf(REVIEW, MATCH, 0)] };
  expect(reviewedDeals(MATCH, kept)).toEqual(kept.deals);
  expect(reviewedDeals(MATCH, { ...kept, version: REVIEW_VERSION + 1 })).toEqual([]);
  expect(reviewedDeals({ records: MATCH.records.toReversed() }, kept)).toEqual([]);
});
